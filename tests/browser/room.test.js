// The page in a classroom: on a projector, in a course page, by keyboard, zoomed, and with a screen reader.
import assert from 'node:assert/strict';
import path from 'node:path';
import { PHONE, ROOT, eventually, labTest } from './harness.js';

const sideways = (page) => page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** Calls `look` in every view and dialog. */
async function tour({ page, button, step }, look) {
  await look('the lesson\'s question');
  await page.locator('.question button').first().click();
  await page.locator('.sheet canvas').press('ArrowRight');
  await step(2);
  await page.locator('[data-part=more] > button').click();
  await page.locator('.more').waitFor();
  await look('Train');
  await page.locator('[data-part=more] > button').click();
  for (const [view, ready] of [['walkthrough', '.side .panel'], ['compare', '#compare[aria-busy=false] .result'], ['data', '#data[aria-busy=false] .plan']]) {
    await page.locator(`#${view}-tab`).click();
    await page.locator(ready).first().waitFor();
    await look(view);
  }
  for (const [dialog, ready] of [['Lessons', 'li'], ['Terms', 'dl'], ['Share', '.qr'], ['Export', 'li']]) {
    await button(dialog).click();
    await page.locator(`dialog ${ready}`).first().waitFor();
    if (dialog === 'Share') await page.locator('summary').click();
    await look(dialog);
    await page.keyboard.press('Escape');
  }
}

const screens = {
  'a laptop': {},
  'a dark projector': { fragment: '#theme=dark&present' },
  'a phone': { ...PHONE, colorScheme: 'dark' },
  'a laptop at 200 % zoom': { viewport: { width: 683, height: 384 }, deviceScaleFactor: 2 },
};
for (const [screen, options] of Object.entries(screens)) {
  labTest(`on ${screen}, every view and dialog fits, and axe-core finds nothing`, (lab) => tour(lab, async (place) => {
    assert.deepEqual([await lab.axeFindings(), await sideways(lab.page)], [[], 0], place);
  }), options);
}

labTest('presentation mode enlarges the page, and clicks and pictures keep up', async ({ page, button, field, type }) => {
  await button('Close the lesson').click();
  const height = async () => (await button('Play').boundingBox()).height;
  const before = await height();
  await button('Presentation mode').click();
  await eventually(height, (now) => now > 1.25 * before);
  const canvas = page.locator('.sheet canvas');
  await eventually(() => canvas.evaluate((it) => Math.abs(it.width - it.getBoundingClientRect().width)), (gap) => gap <= 1);
  // A layer's size control is centred over its neurons.
  const [control, card] = await Promise.all([field('Neurons in hidden layer 1').last().boundingBox(), page.locator('.card').last().boundingBox()]);
  for (let y = control.y + 60; y < card.y + card.height && !await page.locator('.inspector.pinned').count(); y += 10) {
    await page.mouse.click(control.x + control.width / 2, y);
  }
  assert.match(await page.locator('.inspector .about strong').textContent(), /^Top · layer 1, neuron/);
  await type('Learning rate', '0');
  const [box, notice] = [await field('Learning rate').boundingBox(), await page.getByRole('alert').boundingBox()];
  assert.ok(Math.abs(notice.x - box.x) < 60 && Math.abs(notice.y - box.y) < 160);
  await eventually(() => page.url(), /[#&]present/);
});

labTest('a link embeds the lab, and hides and locks its controls', async ({ page, button, field, chip, shapes, step, axeFindings }) => {
  assert.equal(await page.getByRole('tab').count(), 0);
  assert.deepEqual([await field('Activation').isVisible(), await button('More…').count()], [false, 0]);
  assert.deepEqual(await Promise.all([field('Learning rate'), chip('sex'), button('Step')].map((it) => it.isDisabled())), [true, true, false]);
  await page.getByRole('switch', { name: 'Bill' }).click();
  await eventually(shapes, ['2-3-3', '3-4-3']);
  await page.keyboard.press('Control+z');
  await step(1);
  assert.deepEqual(await shapes(), ['2-3-3', '3-4-3']);
  await eventually(() => page.url(), /embed&hide=activation,more&lock=rate,partition,undo&run=/);
  assert.equal(await page.evaluate(() => history.length), 2, 'Back leaves the course page');
  assert.deepEqual(await axeFindings(), []);
}, { fragment: '#embed&hide=activation,more&lock=rate,partition,undo' });

for (const locale of ['en-GB', 'ko-KR']) {
  labTest(`each labelled setting, and each choice in Train's menus, has its sentence in ${locale}`, async ({ page, drop }) => {
    const words = new Set();
    const collect = async (selector) => (await page.locator(selector).allTextContents()).forEach((word) => words.add(word));
    await page.locator('[data-part=more] > button').click();
    await page.locator('[data-part=error] select').selectOption({ index: 2 });
    await page.locator('.more select').nth(2).selectOption({ index: 2 });
    await eventually(() => page.locator('.more .field').count(), 15);
    await collect('.term, [data-part=activation] option, [data-part=error] option');
    await page.keyboard.press('Escape');
    await page.locator('#compare-tab').dispatchEvent('click');
    await page.locator('#compare .term').first().waitFor();
    await collect('.term');
    await drop(path.join(ROOT, 'tests/released/model-1.csv'));
    await page.locator('.reading .term').first().waitFor();
    await collect('.term');
    await page.locator('.term').first().click();
    assert.ok(words.size > 40);
    for (const word of words) {
      await page.getByRole('searchbox').last().fill(word);
      await page.locator('dialog dd').first().waitFor({ timeout: 3000 }).catch(() => assert.fail(word));
    }
  }, { locale });
}

labTest('a label leads to its sentence, and to those of its choices', async ({ page }) => {
  await page.locator('.term', { hasText: 'Class balance' }).click();
  await eventually(() => page.locator('dt').allInnerTexts(), ['Class balance', 'Class weights', 'Oversample', 'Undersample']);
});

labTest('the keyboard alone does a lesson\'s step and shares it', async ({ page, epoch }) => {
  const reach = async (name) => {
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    for (let presses = 0; await focused() !== name; presses++) {
      assert.ok(presses < 150, `${name} is out of reach`);
      await page.keyboard.press('Tab');
    }
  };
  for (const name of ['The bill', 'Show me']) {
    await reach(name);
    await page.keyboard.press('Enter');
  }
  await page.locator('.finding').waitFor();
  await reach('Timeline');
  await page.keyboard.press('ArrowLeft');
  await eventually(epoch, 99);
  await reach('Share');
  await page.keyboard.press('Enter');
  await reach('Copy');
  await page.keyboard.press('Escape');
  assert.equal(await page.evaluate(() => document.activeElement.textContent), 'Share');
});

labTest('the canvases say what they show', async ({ page, step, scores }) => {
  await step(3);
  const [bill, body, top] = await scores();
  const descriptions = () => page.locator('canvas').evaluateAll((all) => all.map((canvas) => canvas.ariaDescription));
  const [graph, score, loss] = await eventually(descriptions, (all) => all.every((one) => one.startsWith('At epoch 3: ')));
  assert.equal(graph, 'At epoch 3: Bill 2-3-3, Body 2-3-3, Top 6-4-3');
  assert.equal(score, `At epoch 3: Bill G-Mean ${bill}, Body G-Mean ${body}, Top G-Mean ${top}`);
  assert.match(loss, /train [\d.]+, test [\d.]+$/);
});
