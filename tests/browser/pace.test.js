// Play under strain: the largest lesson, a slow painter, a slow epoch, and many edits. Nothing here is timed.
import assert from 'node:assert/strict';
import { editAndSwitch, footprint } from './footprint.js';
import { eventually, labTest, percentages, runNatively } from './harness.js';

const PROTEIN_SHAPES = ['567-5-2', '81-5-2', '81-5-2', '29-5-2', '8-5-2'];

labTest('the protein lesson opens paused, and holds up under Play', async ({ button, epoch, scores, shapes, type }) => {
  assert.deepEqual([await epoch(), await shapes()], [0, PROTEIN_SHAPES]);
  await type('Last epoch', '300');
  await button('Play').click();
  await eventually(epoch, 300);
  const expected = runNatively({ data: { builtin: 'protein' }, training: { rate: 0.003, l2: 0.001 } }, 300);
  assert.deepEqual(await scores(), percentages(expected));
  assert.ok(expected.networks.at(-1).test.g_mean > 0.7, "with the paper's own settings the top is near 0.6 by now");
}, { fragment: '#lesson=protein' });

labTest('a lesson typed into the address opens, and an unknown one changes nothing', async ({ page, tab, shapes }) => {
  assert.deepEqual(await shapes(), ['2-3-3', '2-3-3', '6-4-3']);
  await tab('Walkthrough');
  await page.evaluate(() => (window.location.hash = '#lang=en&lesson=protein'));
  await eventually(shapes, PROTEIN_SHAPES);
}, { fragment: '#lesson=none' });

labTest('a slow painter skips epochs without holding up the run, and ends on the last', async ({ page, button, epoch, type, chooseTable, picture }) => {
  const pictures = () => Promise.all(['.sheet canvas', '.plot canvas >> nth=0', '.plot canvas >> nth=1'].map(picture));
  const painter = page.workers().find((worker) => worker.url().endsWith('paint.js'));
  await chooseTable('digits');
  const untrained = await pictures();
  await painter.evaluate(() => {
    const paint = self.onmessage;
    self.held = [];
    self.onmessage = (order) => self.held.push(order);
    self.release = () => self.held.forEach((self.onmessage = paint));
  });
  await button('Play').click();
  await eventually(epoch, (now) => now > 20);
  await button('Pause').click();
  await page.waitForTimeout(500);
  assert.equal(await painter.evaluate(() => self.held.length), 1);
  await painter.evaluate(() => self.release());
  const [paused, atPause] = [await epoch(), await pictures()];
  assert.deepEqual(atPause.map((one, index) => one === untrained[index]), [false, false, false]);

  await button('Replay').click();
  await eventually(epoch, 0);
  await type('Last epoch', String(paused));
  await button('Play').click();
  await eventually(epoch, paused);
  // Not the charts, which now have the first run as a ghost.
  assert.ok((await picture()) === atPause[0]);
});

labTest('a painter that fails stops Play, and says so', async ({ page, button, alert }) => {
  await page.workers().find((worker) => worker.url().endsWith('paint.js')).evaluate(() => {
    self.onmessage = () => { throw new Error('no memory'); };
  });
  await button('Play').click();
  await eventually(alert, /stopped/);
  await button('Play').click();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.equal(await button('Pause').count(), 0);
}, { expectedFault: /no memory/ });

labTest('a slow epoch shows its progress, and Pause stops within it', async ({ page, button, card, epoch, shapes }) => {
  const size = card('Amino acids').getByRole('textbox');
  await size.fill('1000');
  await size.press('Enter');
  await eventually(async () => (await shapes())[0], '567-1000-2');
  // In the page, as a locator's click could take longer than the epoch.
  await page.evaluate(async () => {
    const [play, bar] = [document.querySelector('.play'), document.querySelector('.progress')];
    play.click();
    while (bar.getBoundingClientRect().width === 0) await new Promise(requestAnimationFrame);
    play.click();
  });
  await button('Play').waitFor();
  await page.waitForTimeout(1000);
  const progress = () => page.locator('.progress').getAttribute('style');
  const paused = await progress();
  await page.waitForTimeout(500);
  assert.deepEqual([await epoch(), await progress()], [0, paused]);
}, { fragment: '#lesson=protein' });

labTest('a hundred edits and table switches leave no element, listener or table behind', async ({ page, button }) => {
  await button('Play').click();
  // Until Undo holds all the edits that it keeps.
  await editAndSwitch(page, 10);
  const before = await footprint(page);
  await editAndSwitch(page, 5);
  const after = await footprint(page);
  assert.deepEqual([after.nodes, after.listeners], [before.nodes, before.listeners]);
  // A heap needs some slack. Two kilobytes an edit in the page, or the tables in the worker, would exceed it.
  for (const [memory, slack] of [['heap', 1e6], ['pageWasm', 2e5], ['painterWasm', 2e5], ['workerWasm', 6e6]]) {
    assert.ok(after[memory] - before[memory] < slack, `${memory} grew from ${before[memory]} to ${after[memory]}`);
  }
});
