// Every table, both languages, and the page's fit.
import assert from 'node:assert/strict';
import { PHONE, eventually, labTest, percentages, runNatively } from './harness.js';

const overflow = (page, selector) => page.locator(selector).evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);
const otherTables = (page) => page.locator('.data option').evaluateAll((options) => options.slice(1).map(({ value }) => value));

labTest('every built-in table trains, shows its own numbers and fits 1366 × 768', async ({ page, scores, chooseTable, step }) => {
  const tables = await otherTables(page);
  assert.equal(tables.length, 15);
  for (const builtin of [...tables, 'penguins']) {
    await chooseTable(builtin);
    await step(2);
    const report = runNatively({ data: { builtin } }, 2);
    const { test } = report.networks.at(-1);
    if (report.classes) {
      assert.deepEqual(await scores(), percentages(report), builtin);
      assert.deepEqual((await page.locator('.confusion td:not(.recall)').allTextContents()).map(Number), test.confusion.flat());
      const recalls = (await page.locator('.confusion td.recall').allTextContents()).map(parseFloat);
      test.recall.forEach((recall, k) => assert.ok(Math.abs(recalls[k] - 100 * recall) <= 0.5, builtin));
    } else {
      assert.equal(await page.getByTestId('r2').textContent(), test.r2.toFixed(3).replace('-', '−'));
      await page.getByRole('img', { name: 'Predicted against true' }).waitFor();
    }
    for (const box of ['html', '.graph']) assert.deepEqual(await overflow(page, box), [0, 0], `${builtin}: ${box}`);
  }
});

labTest('the majority baseline and any network\'s confusion are shown', async ({ page, field, chooseTable, step }) => {
  await chooseTable('hypothyroid');
  // 30 % of 151 and of 3,012 patients are 45 and 904; 904 / 949 = 95.3 %.
  assert.match(await page.getByTestId('majority').textContent(), /negative.*95\.3.*G-Mean 0\.0/);
  await step(3);
  await field('Network shown').selectOption('Patient');
  const { confusion } = runNatively({ data: { builtin: 'hypothyroid' } }, 3).networks[1].test;
  await eventually(() => page.locator('.confusion td:not(.recall)').allTextContents(), confusion.flat().map(String));
});

labTest('a plane is labelled simulated, and follows its sliders and derived inputs', async ({ page, button, field, shapes, scores, chooseTable, step }) => {
  await chooseTable('circle');
  assert.match(await page.locator('.data option:checked').textContent(), /simulated/);
  await field('Noise').fill('40');
  await field('Share of B').fill('10');
  await button('x²', page.locator('.data')).click();
  await eventually(shapes, ['3-5-2']);
  assert.deepEqual(await page.locator('.classes .size').allTextContents(), ['360', '40']);
  await step(5);
  const data = { builtin: 'circle', plane: { noise: 0.4, share: 0.1 }, ignore: ['y²', 'xy', 'sin x', 'sin y'] };
  assert.deepEqual(await scores(), percentages(runNatively({ data }, 5)));
});

labTest('a failed download leaves the run as it was', async ({ page, epoch, alert, step }) => {
  await step(2);
  await page.route('**/digits.csv.gz', (route) => route.abort());
  await page.locator('.data select').selectOption('digits');
  await eventually(alert, /could not be downloaded/);
  await eventually(() => page.locator('.data select').inputValue(), 'penguins');
  assert.equal(await epoch(), 2);
});

labTest('a chart reads out the epoch under the pointer', async ({ page, picture, step }) => {
  await step(6);
  const before = await picture('.plot canvas >> nth=1');
  await page.locator('.plot canvas').first().hover({ position: { x: 60, y: 50 } });
  await eventually(() => picture('.plot canvas >> nth=1'), (now) => now !== before);
});

labTest('Korean covers the page, and the language changes in mid-run', async ({ page, button, type, epoch, alert }) => {
  assert.equal(await page.locator('html').getAttribute('lang'), 'ko');
  await type('학습률', '0');
  await eventually(alert, /0보다 큰/);
  await button('더 보기…').click();
  const names = await page.locator('main [aria-label], main [title]').evaluateAll((all) => all.map((one) => `${one.ariaLabel ?? ''} ${one.title}`));
  const latinWords = new Set(`${await page.locator('main').innerText()} ${names}`.match(/[A-Za-z]{3,}/g));
  const namesKeptInKorean = ['Mean', 'MLP', 'tanh', 'ReLU', 'SGD', 'Adam', 'Xavier', 'XOR', 'Shift', 'Enter'];
  assert.deepEqual([...latinWords].filter((word) => !namesKeptInKorean.includes(word)), []);
  await button('더 보기…').click();
  await button('재생').click();
  const before = await eventually(epoch, (now) => now > 20);
  await button('English').click();
  await button('Pause').waitFor();
  assert.ok(await epoch() >= before);
}, { fragment: '#lang=ko' });

labTest('on a phone the panels stack, and Play stays in reach', async ({ page, button, chooseTable }) => {
  for (const builtin of await otherTables(page)) {
    await chooseTable(builtin);
    for (const box of ['html', '.graph']) assert.equal((await overflow(page, box))[0], 0, `${builtin}: ${box}`);
  }
  await button('More…').scrollIntoViewIfNeeded();
  const play = await button('Play').boundingBox();
  assert.ok(play.y >= 0 && play.y < 100);
  await page.evaluate(() => window.untilPainted());
  assert.ok(await page.locator('.sheet canvas').evaluate((canvas) => canvas.width === 2 * canvas.clientWidth), 'sharp at pixel ratio 2');
}, PHONE);

for (const colorScheme of ['light', 'dark']) {
  labTest(`axe-core finds nothing while columns are picked, in the ${colorScheme} theme`, async ({ chip, axeFindings }) => {
    await chip('sex').click();
    assert.deepEqual(await axeFindings(), []);
  }, { colorScheme });
}
