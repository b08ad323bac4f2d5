// Windows and groups in the page, and the real protein tables where they are at hand.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import init, { Lab } from '../../pkg/engine.js';
import { PROTEINS, eventually, labTest, mlpLab, percentages, runNatively, scratch } from './harness.js';

const { memory } = await init();
const skip = !PROTEINS && 'MLP_LAB_PROTEINS names no folder of real protein tables';
const PAPER_SHAPES = ['567-5-2', '81-5-2', '81-5-2', '29-5-2', '8-5-2'];

/** Simulated: a row is a peak if the signal two rows before it is high, which only a window can see. */
function walks(count = 20, length = 40, extra = 0) {
  let seed = 1;
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 24;
  const more = (cell) => Array.from({ length: extra }, (_, column) => `${cell(column)},`).join('');
  const lines = [`walk,signal,noise,${more((column) => `f${column}`)}kind`];
  for (let walk = 0; walk < count; walk++) {
    const signal = Array.from({ length }, random);
    lines.push(...signal.map((value, row) => `w${walk},${value},${random()},${more(random)}${signal[row - 2] > 200 ? 'peak' : 'level'}`));
  }
  return `${lines.join('\n')}\n`;
}

test('windows take no memory of their own', () => {
  const columns = Array.from({ length: 28 }, (_, column) => `f${column}`);
  const lab = new Lab({ data: { file: 'walks.csv', group_by: 'walk', window: { width: 27, columns } } }, Buffer.from(walks(720, 300, 28)));
  lab.stepBatches(1000);
  const { inputs, rows } = lab.report();
  assert.deepEqual([inputs, rows.train + rows.test], [758, 216_000]);
  // Written out, the inputs alone would take 655 MB.
  assert.ok(memory.buffer.byteLength < 150e6, `${memory.buffer.byteLength} bytes`);
  lab.free();
});

labTest('the simulated proteins have weight maps and a track that follows the run', async ({ page, chooseTable, shapes, step, picture, button, field, save, tab }) => {
  await chooseTable('protein');
  await eventually(shapes, PAPER_SHAPES);
  const [before, first] = [await picture('.track canvas'), await field('Sequence').inputValue()];
  await step(4);
  const trained = await picture('.track canvas');
  await button('Next sequence').click();
  await eventually(() => picture('.track canvas'), (now) => now !== trained);
  const followed = await field('Sequence').inputValue();
  assert.ok(before !== trained && followed !== first);

  // In the top left map, the first rows of the first position.
  const card = await page.locator('.card').first().boundingBox();
  await page.mouse.click(card.x + 90.5, card.y + 36);
  assert.match(await field('Bias or weight').evaluate((menu) => menu.selectedOptions[0].text), /^Weight from profile [ARND] \[−13\]$/);
  const input = Number(await field('Bias or weight').inputValue()) - 1;
  const { w } = runNatively({ data: { builtin: 'protein' } }, 4).networks[0].weights[0];
  assert.ok(Math.abs(Number((await page.getByTestId('pinned-value').textContent()).replace('−', '-')) / w[0][input] - 1) < 1e-3);

  await button('Export').click();
  const figure = await save('Along one sequence, SVG');
  assert.equal(path.basename(figure), 'protein-simulated-sequence.svg');
  assert.match(fs.readFileSync(figure, 'utf8'), /truly disordered[^]*Simulated proteins/);
  await page.keyboard.press('Escape');
  await button('Replay').click();
  await eventually(() => page.getByTestId('epoch').textContent(), '0');
  assert.equal(await field('Sequence').inputValue(), followed);
  await tab('Walkthrough');
  await page.locator('.walk-bar').waitFor();
});

labTest('the Data view groups any table and gives it a window', async ({ page, drop, button, field, shapes, scores, tab, save }) => {
  const table = scratch('walks.csv', walks());
  await drop(table);
  await button('Keep them together').click();
  await page.getByText('20 groups. Each trains or tests as a whole.').waitFor();
  await field('Window').selectOption({ label: '5 rows' });
  await page.getByText('which makes 10 inputs').waitFor();
  await field('in the window', page.getByRole('group', { name: 'noise' })).uncheck();
  await page.getByText('which makes 6 inputs').waitFor();
  await button('Start training').click();
  await eventually(shapes, (all) => all[0]?.startsWith('6-'));
  await eventually(scores, ([score]) => Number(score) > 95);
  assert.equal(await field('Sequence').locator('option').count(), 6);

  await tab('Data');
  await button('Predict').click();
  await page.getByText('predicts whole sequences').waitFor();
  await drop(table);
  const saved = await save(await page.locator('.predictions .panel-head .button').textContent());
  await button('Export').click();
  assert.equal(fs.readFileSync(saved, 'utf8'), `\ufeff${mlpLab('predict', await save('Model file, JSON'), table)}`);
});

const ADDED = { data: { file: 'walks 100%.csv', group_by: 'walk', window: { width: 3, columns: ['signal'] } } };
fs.mkdirSync(scratch('added'));
scratch('added/walks 100%.csv', walks());
scratch('added/Walks.json', JSON.stringify(ADDED));

labTest('a table added to the site is in the menu, and leaves the user\'s own alone', async ({ page, drop, chooseTable, shapes, step, scores, tab }) => {
  await drop(scratch('mine.csv', walks(12)), scratch('mine.json', '{"data": {"file": "mine.csv", "ignore": ["walk"]}}'));
  await eventually(shapes, ['2-16-2']);
  await chooseTable({ label: 'Walks' });
  await step(2);
  assert.deepEqual(await scores(), percentages(JSON.parse(mlpLab('run', 'added/Walks.json', '--epochs', '2', '--json'))));
  await tab('Compare');
  await eventually(() => page.locator('.result').textContent(), /walks 100%.csv: 5 folds/);
  await page.reload();
  await eventually(() => page.locator('.result').textContent(), /walks 100%.csv: 5 folds/);
  await tab('Train');
  await page.locator('.data option', { hasText: 'mine.csv' }).waitFor({ state: 'attached' });
  await chooseTable('own');
  await eventually(shapes, ['2-16-2']);
}, { flags: ['--data', scratch('added')] });

labTest('a real table opens when it is dropped with its experiment', async ({ drop, shapes, step, scores }) => {
  await drop(path.join(PROTEINS, 'casp10.tsv.gz'), path.join(PROTEINS, 'casp10.json'));
  await eventually(shapes, PAPER_SHAPES);
  await step(8);
  assert.deepEqual(await scores(), percentages(JSON.parse(mlpLab('run', path.join(PROTEINS, 'casp10.json'), '--epochs', '8', '--json'))));
}, { skip });

// The ranges are an independent implementation's over a few draws of the folds, as docs/paper.md lists them.
test('casp10 scores within two points of an independent implementation', { skip }, () => {
  const { networks } = JSON.parse(mlpLab('compare', path.join(PROTEINS, 'casp10.json'), '--starts', '1', '--json'));
  [[71, 74], [71, 72], [75, 77], [70, 72], [74.6, 75.7], [74.3, 76.4]].forEach(([low, high], index) => {
    const { name, best } = networks[index];
    assert.ok(100 * best.g_mean > low - 2 && 100 * best.g_mean < high + 2, `${name}: ${best.g_mean}`);
  });
});
