// A seeded user who presses things at random, in every view, while the network trains.
import assert from 'node:assert/strict';
import { eventually, labTest, mlpLab, scratch } from './harness.js';
import { houses } from './samples.js';

async function wander([seed, actions, areas]) {
  const below = (count) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * count);
  const oneOf = (items) => items[below(items.length)];
  for (let action = 0; action < actions; action++) {
    const control = oneOf(document.querySelectorAll(`${oneOf(areas)} :is(button, select, input, canvas, [data-at])`));
    if (!control || control.type === 'file' || control.textContent.match(/^(Print|인쇄)$|^Reload|새로 고침/)) continue;
    if (control.matches('select')) control.selectedIndex = below(control.length);
    if (control.matches('[type=text], [type=range]')) control.value = oneOf(['0', '1', '2', '5', '20', '0.3', '0.01', '300', '-4', '1e30', '', '가']);
    const press = (key) => control.dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey: below(3) === 0, bubbles: true }));
    if (control.matches('canvas, .chip') && below(3)) press(oneOf(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'End', '0', '1', '2']));
    else if (control.matches('button, canvas, [type=checkbox], [data-at]')) control.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));
    else ['input', 'change'].forEach((kind) => control.dispatchEvent(new Event(kind, { bubbles: true })));
    if (below(3)) await new Promise(requestAnimationFrame);
  }
}

const TRAIN = ['.transport', '.settings', '.data', '.partition', '.partition', '.network', '.network', '.scores', '.tools >'];
const WALKTHROUGH = ['.turns', '.stages', '.stages', '.extras', '.sheet-bar', '.subject', '.walk-graph', '.side', '.side'];
const COMPARE = ['.compare-bar', '.setup', '.setup', '.contenders', '.findings', '.masthead [role=tablist]', '#train'];
const DATA = ['.data-bar', '.source', '.reading', '.contents', '.contents', '.learn .choices', '#data', '.answers', '.masthead', 'dialog', '#train'];

for (const seed of [1, 2]) {
  labTest(`1,000 random actions break nothing (seed ${seed})`, async ({ page, button, epoch, shapes, step }) => {
    for (let round = 0; round < 4; round++) {
      await page.evaluate(wander, [seed + 10 * round, 100, TRAIN]);
      await page.keyboard.press('Escape');
      await page.locator('#walkthrough-tab').click();
      await page.locator('.walk-bar').waitFor();
      await page.evaluate(wander, [seed + 10 * round, 150, WALKTHROUGH]);
      await page.locator('#train-tab').click();
    }
    if (await button('English').count()) await button('English').click();
    await button('Replay').click();
    await page.locator('.data select').selectOption('iris-regression');
    await eventually(shapes, ['4-2-1']);
    assert.equal(await epoch(), 0);
    await step(1);
  });
}

labTest('900 random actions among dropped files break nothing', async ({ page, button, drop, tab, epoch }) => {
  const table = scratch('houses.csv', houses());
  const experiment = scratch('houses.json', '{"data": {"file": "houses.csv", "target": "band", "ignore": ["age"]}}');
  mlpLab('run', experiment, '--epochs', '2', '--save', 'model.json');
  const drops = [[table], [scratch('model.json'), table], [scratch('ragged.csv', 'a;b\n1;x\n2\n3;y\n')], [experiment, table], [scratch('tiny.txt', '1 2\n3 4\n')]];
  for (let round = 0; round < 15; round++) {
    await drop(...drops[round % drops.length]);
    await page.evaluate(wander, [100 + round, 60, DATA]);
  }
  await page.keyboard.press('Escape');
  if (await button('English').count()) await button('English').click();
  // Turning away tells a Start that is still under way to leave the view alone.
  await tab('Train');
  await tab('Data');
  await page.locator('#data[aria-busy="false"]').waitFor();
  await button('Table').click();
  await drop(table);
  await button('Start training').click();
  await page.getByTestId('r2').first().waitFor();
  await eventually(epoch, (now) => now > 0);
});

labTest('600 random actions around a comparison break nothing', async ({ page, button, tab, chooseTable, type }) => {
  for (let round = 0; round < 10; round++) {
    await page.locator('#compare-tab').click();
    await page.evaluate(wander, [200 + round, 60, COMPARE]);
  }
  await tab('Compare');
  await page.evaluate(() => [...document.querySelectorAll('.compare-bar button')].find((one) => one.textContent === 'Cancel')?.click());
  await tab('Train');
  await chooseTable('iris-regression');
  await tab('Compare');
  await type('Epochs', '3');
  await button('Start').click();
  await eventually(() => page.getByTestId('verdict').textContent(), /the flat network scores/);
});

const CLASSROOM = ['.lesson', '.lesson', '.lesson', '.timeline', '.transport', '.settings', '.network', '.partition', '.tools', 'dialog', '.masthead', '.turns', '.banner'];

labTest('1,200 random actions among lessons, links and the browser\'s history break nothing', async ({ page, button, epoch, scores, share, visit }) => {
  for (let round = 0; round < 12; round++) {
    await page.evaluate((lesson) => (location.hash = `lesson=${lesson}`), ['xor', 'by-hand', 'partition', 'learning-rate'][round % 4]);
    await page.evaluate(wander, [300 + round, 70, CLASSROOM]);
    await page.evaluate((steps) => history.go(steps), round % 3 ? -1 : 1);
    await page.evaluate(wander, [400 + round, 30, CLASSROOM]);
  }
  await page.evaluate(() => (location.hash = 'lesson=penguins&lang=en'));
  await button('The bill').click();
  await button('Show me').click();
  await page.locator('.finding').waitFor();
  const other = await visit(await share());
  await eventually(async () => [await other.epoch(), await other.scores()], [await epoch(), await scores()]);
});
