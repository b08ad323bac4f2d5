// The Export dialog and the Predict page, against the command line.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { eventually, labTest, mlpLab, runNatively, scratch } from './harness.js';
import { houses } from './samples.js';

const read = (file) => fs.readFileSync(file, 'utf8');
const BIRDS = 'body_mass_g;flipper_length_mm;bill_depth_mm;bill_length_mm;이름\n5200;220;14,5;47;=가\n3400;185;18,5;37;나\n';

function savePenguins(epochs) {
  mlpLab('run', scratch('penguins.json', '{"data": {"builtin": "penguins"}}'), '--epochs', String(epochs), '--save', 'native-model.json', '--history', 'native-history.csv');
  return scratch('native-model.json');
}

labTest('the page saves the files that the command line does', async ({ button, step, save }) => {
  await step(5);
  await button('Export').click();
  const model = savePenguins(5);
  assert.equal(read(await save('Model file, JSON')), read(model));
  for (const [name, out] of [['ONNX model, ONNX', 'native.onnx'], ['NumPy script, Python', 'native.py']]) {
    mlpLab('export', model, out);
    assert.deepEqual(fs.readFileSync(await save(name)), fs.readFileSync(scratch(out)));
  }
  assert.equal(read(await save('History, CSV')), `\ufeff${read(scratch('native-history.csv'))}`);

  const [header, ...rows] = read(await save('Predictions, CSV')).trimEnd().split('\n').map((line) => line.split(','));
  const tested = rows.filter((row) => row[header.indexOf('set')] === 'test');
  const right = tested.filter((row) => row[header.indexOf('prediction')] === row[header.indexOf('species')]);
  const { confusion } = runNatively({ data: { builtin: 'penguins' } }, 5).networks.at(-1).test;
  assert.deepEqual([header[0], rows.length, tested.length, right.length], ['\ufeffline', 342, 102, confusion[0][0] + confusion[1][1] + confusion[2][2]]);
});

labTest('a model file predicts a typed row and a table, and goes on training', async ({ page, button, field, drop, save, alert, scores }) => {
  const model = savePenguins(30);
  const native = mlpLab('predict', model, scratch('birds.csv', BIRDS));
  const [, prediction, ...rest] = native.split('\n')[1].split(',');
  await drop(model);
  await eventually(() => page.getByTestId('model').textContent(), 'native-model.json');
  for (const [name, value] of [['bill length', '47'], ['bill depth', '14,5'], ['flipper length', '220'], ['body mass', '5200']]) await field(name).fill(value);
  await eventually(() => page.locator('.answer .size').allTextContents(), rest.slice(0, 3).map((output) => Number(output).toFixed(3)));
  assert.deepEqual(await page.getByTestId('vote').allTextContents(), [...rest.slice(3, 5), prediction]);
  await field('body mass').fill('heavy');
  await eventually(alert, /Type a number/);
  assert.equal(await page.getByTestId('vote').count(), 0);
  await field('body mass').fill('');

  await drop(scratch('short.csv', 'bill_length_mm,bill_depth_mm\n40,18\n'));
  await eventually(alert, /lacks: "flipper_length_mm", "body_mass_g"/);
  await drop(scratch('birds.csv'));
  assert.equal(read(await save('Save as CSV')), native);
  assert.match(native, /^\ufeff[^]*'=가/);

  await button('Continue training this model').click();
  const trained = runNatively({ data: { builtin: 'penguins' } }, 30).networks;
  await eventually(scores, trained.map(({ test }) => (100 * test.g_mean).toFixed(1)));
});

labTest('Predict follows the run, and names a category that it has never seen', async ({ page, button, drop, tab, alert, epoch }) => {
  await drop(scratch('houses.csv', houses()));
  await button('Start training').click();
  await eventually(epoch, (now) => now > 5);
  await button('Pause').click();
  await tab('Data');
  await button('Predict').click();
  await eventually(() => page.locator('.predict-page').textContent(), /Predicts price from 5 columns/);
  await drop(scratch('more.csv', houses(20).replace('Daegu', 'Ulsan')));
  await eventually(alert, /"Ulsan" in the column "town".*It knows "=부산", "Daegu", "서울"/);
  await page.getByRole('button', { name: /^Leave out line/ }).click();
  await eventually(() => page.locator('.predictions').textContent(), /19 rows predicted.*is left out/);
  await page.getByLabel('Last row on line').fill('11');
  await page.keyboard.press('Enter');
  await eventually(() => page.locator('.predictions').textContent(), /(9|10) rows predicted/);
});

/** The texts of an SVG file, which must be well-formed and hold nothing that could run or load. */
const textsOf = (page, file) => page.evaluate((svg) => {
  const parsed = new DOMParser().parseFromString(svg, 'image/svg+xml');
  if (parsed.querySelector('parsererror, script, foreignObject, b') || /NaN|href=/.test(svg.replace(/href="data:image\/png;base64,[^"]+"/g, ''))) throw new Error('not a clean SVG');
  return [...parsed.querySelectorAll('text')].map((text) => text.textContent.trim());
}, read(file));

/** The share of a PNG's pixels that are neither white nor grey, after checking that it is opaque. */
const colouredShare = (page, file) => page.evaluate(async (base64) => {
  const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  let coloured = 0;
  for (let index = 0; index < data.length; index += 4) coloured += Math.abs(data[index] - data[index + 2]) > 20;
  return data[3] === 255 && image.width > 1000 ? coloured / (data.length / 4) : 0;
}, fs.readFileSync(file, 'base64'));

labTest('each figure is an SVG and a PNG with its legend and the run\'s numbers, on white', async ({ page, button, type, step, scores, save, chooseTable }) => {
  const name = '<b>&"Bill"</b>';
  await type('Name of sub-vector 1', name);
  await step(4);
  const [bill, , top] = await scores();
  const confusion = await page.locator('.confusion td:not(.recall)').allTextContents();
  await button('Export').click();
  for (const [figure, wanted] of Object.entries({
    Network: [name, `G-Mean ${bill}`, 'bill length', 'negative', 'Gentoo'],
    'G-Mean': [name, 'Body', `Top ${top}`, 'epoch'],
    'Loss · Top': ['train', 'test'],
    'Confusion · Top': ['Chinstrap', 'recall', ...confusion],
  })) {
    const texts = await textsOf(page, await save(`${figure}, SVG`));
    assert.deepEqual([figure, 'Palmer penguins · Epoch 4 · Seed 1', ...wanted].filter((text) => !texts.includes(text)), [], figure);
    assert.ok(await colouredShare(page, await save(`${figure}, PNG`)) > 0.001, figure);
  }
  await button('Close').click();
  await chooseTable('hills');
  await button('Export').click();
  for (const figure of ['Network', 'R²', 'Predicted against true']) {
    assert.ok((await textsOf(page, await save(`${figure}, SVG`))).some((text) => text.includes('(simulated)')), figure);
  }
}, { colorScheme: 'dark' });
