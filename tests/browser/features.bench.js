// `cargo xtask bench-features`: milliseconds to train, trace, report, export, open and predict with a small and a large model, through each interface.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import init, { Lab, Model } from '../../pkg/engine.js';
import { LAPTOP, binary, launchChromium, serve } from './programs.js';
import { clusters } from './samples.js';

const BINARY = binary('release');
const MODELS = { '9-8-3': [9, [8], 3], '758-20-2': [758, [20], 2], '784-1024-10': [784, [1024], 10] };
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'mlp-lab-'));
const native = (...args) => execFileSync(BINARY, args, { cwd: folder, stdio: 'ignore' });
const experiments = Object.entries(MODELS).map(([name, [columns, hidden, classes]]) => {
  const experiment = { data: { file: `${name}.csv`, target: 'label' }, network: { hidden } };
  fs.writeFileSync(path.join(folder, `${name}.csv`), clusters(2000, columns, classes));
  fs.writeFileSync(path.join(folder, `${name}.json`), JSON.stringify(experiment));
  return [name, experiment];
});
const [server, address] = await serve(BINARY, '--data', folder);
const browser = await launchChromium();
await init();

/** The median of three for each of `works`. `before` is not timed. */
async function milliseconds(works, before = () => {}) {
  const times = {};
  for (const [name, work] of Object.entries(works)) {
    const runs = [];
    while (runs.length < 3) {
      await before();
      const start = performance.now();
      await work();
      runs.push(performance.now() - start);
    }
    times[name] = Number(runs.sort((a, b) => a - b)[1].toPrecision(2));
  }
  return times;
}

async function inThePage(name) {
  const page = await browser.newPage(LAPTOP);
  const until = (selector) => page.waitForFunction((selector) => document.querySelector(selector), selector, { timeout: 120_000 });
  const press = (selector, then) => page.locator(selector).dispatchEvent('click').then(() => until(then));
  const save = (label) => () => Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: label }).dispatchEvent('click')]);
  const times = await milliseconds({ 'page: first screen': () => page.goto(address).then(() => until('.card .shape')) }, () => page.goto('about:blank'));
  await page.locator('.data select').selectOption({ label: name });
  await page.waitForFunction((name) => document.querySelector('.card .shape').textContent.startsWith(name), name);
  const fiveSteps = () => page.evaluate(async () => {
    const [counter, step] = [document.querySelector('[data-testid=epoch]'), document.querySelector('[aria-label=Step]')];
    const last = Number(counter.textContent) + 5;
    for (let click = 0; click < 5; click++) step.click();
    while (Number(counter.textContent) < last) await new Promise(requestAnimationFrame);
  });
  Object.assign(times, await milliseconds({ 'page: 5 epochs': fiveSteps }));
  Object.assign(times, await milliseconds({ 'page: walkthrough': () => press('#walkthrough-tab', '.walk-graph svg') }, () => press('#train-tab', '#train')));
  await press('#train-tab', '#train');
  await press('[data-part=export] button', 'dialog[open] li');
  Object.assign(times, await milliseconds({ 'page: model file': save(/^Model/), 'page: ONNX': save(/^ONNX/), 'page: NumPy': save(/NumPy/) }));
  const openPredict = async () => {
    await page.goto(address);
    await until('#data-tab');
    await press('#data-tab', '#data');
    await page.locator('input[type=file]').first().setInputFiles(path.join(folder, 'model.json'));
    await until('.predict-page');
  };
  const predict = () => page.locator('.new-rows input[type=file]').setInputFiles(path.join(folder, `${name}.csv`)).then(() => until('.predictions table'));
  Object.assign(times, await milliseconds({ 'page: predict': predict }, openPredict));
  await page.close();
  return times;
}

async function elsewhere(name, experiment) {
  const table = fs.readFileSync(path.join(folder, experiment.data.file));
  const lab = new Lab(experiment, table);
  const text = lab.save();
  const model = new Model(text);
  fs.writeFileSync(path.join(folder, 'model.json'), text);
  return milliseconds({
    'Node: 5 epochs': () => lab.step(5),
    'Node: trace': () => lab.trace(0),
    'Node: report': () => lab.report(),
    'Node: save': () => lab.save(),
    'Node: new Model': () => new Model(text).free(),
    'Node: predict': () => model.predict(table),
    'Node: toOnnx': () => model.toOnnx(),
    'Node: toNumpy': () => model.toNumpy(),
    'run --epochs 0 --save': () => native('run', `${name}.json`, '--epochs', '0', '--save', 'model.json'),
    'run --epochs 5': () => native('run', `${name}.json`, '--epochs', '5'),
    predict: () => native('predict', 'model.json', experiment.data.file),
    'export ONNX': () => native('export', 'model.json', 'model.onnx'),
    'export NumPy': () => native('export', 'model.json', 'model.py'),
  });
}

try {
  const results = {};
  for (const [name, experiment] of experiments) {
    for (const [feature, time] of Object.entries({ ...(await elsewhere(name, experiment)), ...(await inThePage(name)) })) (results[feature] ??= {})[name] = time;
  }
  console.table(results);
} finally {
  server.kill();
  await browser.close();
  fs.rmSync(folder, { recursive: true });
}
