// `cargo xtask bench-tables`: seconds to read, prepare and predict simulated tables through each interface.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import init, { Lab, Model } from '../../pkg/engine.js';
import { LAPTOP, binary, launchChromium, serve, wake } from './programs.js';
import { measurements } from './samples.js';

const BINARY = binary('release');
const REPEATS = 3;
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'mlp-lab-'));
const [server, address] = await serve(BINARY);
const browser = await launchChromium();
await init();

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function inThePage(file) {
  const page = await browser.newPage(LAPTOP);
  // This looks on every frame; a locator would look only twice a second.
  const until = (selector) => page.waitForFunction((selector) => document.querySelector(selector), selector, { timeout: 120_000 });
  await page.goto(address);
  await wake(page);
  await page.getByRole('tab', { name: 'Data' }).click();
  await until('#data[aria-busy=false] .start');
  const preview = await seconds(() => page.locator('input[type=file]').setInputFiles(file).then(() => until('.reading')));
  const start = await seconds(() => page.locator('.start').dispatchEvent('click').then(() => until('#train')));
  await page.close();
  return { 'page: preview': preview, 'page: start': start };
}

async function elsewhere(file) {
  const experiment = { data: { file: path.basename(file) } };
  const native = (...args) => seconds(() => execFileSync(BINARY, args, { cwd: folder, stdio: 'ignore' }));
  fs.writeFileSync(path.join(folder, 'experiment.json'), JSON.stringify(experiment));
  const bytes = fs.readFileSync(file);
  let lab;
  const times = {
    'Node: new Lab': await seconds(() => (lab = new Lab(experiment, bytes))),
    'Node: predictCsv': await seconds(() => new Model(lab.save()).predictCsv(bytes)),
  };
  fs.writeFileSync(path.join(folder, 'model.json'), lab.save());
  lab.free();
  return { ...times, inspect: await native('inspect', file), predict: await native('predict', 'model.json', file) };
}

try {
  const results = {};
  for (const [rows, decimals] of [[1000, 4], [100_000, 4], [100_000, 0], [1_000_000, 0]]) {
    const file = path.join(folder, 'table.csv');
    fs.writeFileSync(file, measurements(rows, decimals));
    const runs = [];
    while (runs.length < REPEATS) runs.push({ ...(await inThePage(file)), ...(await elsewhere(file)) });
    const median = (key) => [key, Number(runs.map((run) => run[key]).sort((a, b) => a - b)[REPEATS >> 1].toFixed(2))];
    results[`${rows} × 50, ${(fs.statSync(file).size / 1e6).toFixed(1)} MB`] = Object.fromEntries(Object.keys(runs[0]).map(median));
  }
  console.table(results);
} finally {
  server.kill();
  await browser.close();
  fs.rmSync(folder, { recursive: true });
}
