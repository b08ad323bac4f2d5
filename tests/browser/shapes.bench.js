// `cargo xtask bench-shapes`: training on shapes and settings near the tuned ones, in Chromium and natively.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { binary, launchChromium, serve } from './programs.js';
import { clusters } from './samples.js';

const BINARY = binary('release');
const PAPER = { columns: 758, rows: 15853, hidden: [20] };
const HIERARCHY = { ...PAPER, widths: [567, 81, 81, 29], hidden: [5] };
const TARGET_NODE = { network: { activation: 'bipolar', output: 'bipolar' }, error: { target_node: { n: 2, m: 8 } } };
const SOFTMAX = { network: { activation: 'relu', output: 'softmax' }, error: 'cross_entropy' };

/** Each tuned shape, and what its neighbours change. */
const FAMILIES = {
  '758-20-2': [PAPER, {
    '757-19-3': { columns: 757, hidden: [19], classes: 3 },
    '301-23-2': { columns: 301, hidden: [23] },
    '758-20-20-20-20-2': { hidden: [20, 20, 20, 20] },
    '758-20-100, softmax': { classes: 100, ...SOFTMAX },
    'batch 3': { batch: 3 },
    'target node': TARGET_NODE,
    l2: { l2: 1e-4 },
    l1: { l1: 1e-5 },
    momentum: { optimizer: 'momentum' },
    Adam: { optimizer: 'adam' },
  }],
  '758-20-2, batch 32': [{ ...PAPER, batch: 32 }, {
    '757-19-3, batch 31': { columns: 757, hidden: [19], classes: 3, batch: 31 },
    'batch 100': { batch: 100 },
    'Adam and l2': { optimizer: 'adam', l2: 1e-4 },
  }],
  hierarchy: [HIERARCHY, {
    joint: { hierarchy: 'joint' },
    'six branches of 7': { widths: [301, 201, 101, 81, 45, 29], hidden: [7] },
    'two hidden layers': { hidden: [5, 5] },
    'target node and l2': { ...TARGET_NODE, l2: 1e-4 },
  }],
  '784-128-10, batch 64': [{ columns: 784, rows: 5000, hidden: [128], classes: 10, batch: 64 }, {
    '784-127-65-10, softmax': { hidden: [127, 65], ...SOFTMAX },
    Adam: { optimizer: 'adam' },
  }],
  '2-8-8-2, batch 10': [{ columns: 2, rows: 250, hidden: [8, 8], batch: 10 }, {
    '3-9-7-3, batch 7': { columns: 3, hidden: [9, 7], classes: 3, batch: 7 },
    'batch 1': { batch: 1 },
    Adam: { optimizer: 'adam' },
  }],
  '4-2-2': [{ columns: 4, rows: 105, hidden: [2] }, {
    '5-3-3, softmax': { columns: 5, hidden: [3], classes: 3, ...SOFTMAX },
    l2: { l2: 1e-4 },
    Adam: { optimizer: 'adam' },
  }],
};

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'mlp-lab-'));
const [server, address] = await serve(BINARY);
const browser = await launchChromium();

function experimentOf({ columns, rows, classes = 2, widths = [], hidden, network, ...training }) {
  const file = `${rows}-${columns}-${classes}.csv`;
  if (!fs.existsSync(path.join(folder, file))) fs.writeFileSync(path.join(folder, file), clusters(rows, columns, classes));
  let next = 0;
  const branches = widths.map((width, index) => ({ name: `part ${index}`, hidden, columns: Array.from({ length: width }, () => `x${next++}`) }));
  return {
    data: { file, target: 'label', scale: 'none' },
    split: { test_share: 0 },
    network: { branches, hidden, activation: 'sigmoid', output: 'sigmoid', ...network },
    training: { error: 'squared', rate: 0.002, shuffle: false, ...training },
  };
}

/** The median of five stretches of training, after one to warm up. */
async function inChromium(experiment) {
  const page = await browser.newPage();
  await page.route('**/table', (route) => route.fulfill({ path: path.join(folder, experiment.data.file) }));
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${address}blank`);
  const result = await page.evaluate(async (experiment) => {
    const { default: init, Lab } = await import('./pkg/engine.js');
    await init();
    const lab = new Lab(experiment, await (await fetch('table')).bytes());
    const { rows, networks } = lab.report();
    const rates = Array.from({ length: 6 }, () => {
      const [start, stride] = [performance.now(), Math.ceil(10_000 / rows.train)];
      let epochs = 0;
      for (; performance.now() - start < 200; epochs += stride) lab.step(stride);
      return (1000 * epochs * rows.train) / (performance.now() - start);
    });
    return { rate: rates.slice(1).sort((a, b) => a - b)[2], weights: networks.reduce((sum, { parameters }) => sum + parameters, 0) };
  }, experiment);
  await page.close();
  return result;
}

/** About a second and a half of training, less the time of a run of one epoch. */
function natively(experiment, epochs) {
  fs.writeFileSync(path.join(folder, 'experiment.json'), JSON.stringify(experiment));
  const [short, long] = [1, 1 + epochs].map((epochs) => {
    const start = performance.now();
    execFileSync(BINARY, ['run', 'experiment.json', '--epochs', String(epochs)], { cwd: folder, stdio: 'ignore' });
    return performance.now() - start;
  });
  return (1000 * epochs) / (long - short);
}

async function measure(shape) {
  const experiment = experimentOf(shape);
  const { rate, weights } = await inChromium(experiment);
  return { weights, rates: [rate, shape.rows * natively(experiment, Math.ceil((1.5 * rate) / shape.rows))] };
}

try {
  const results = {};
  for (const [family, [tuned, neighbours]] of Object.entries(FAMILIES)) {
    const base = await measure(tuned);
    const line = ({ weights, rates }) => Object.fromEntries(['Chromium', 'native'].flatMap((where, index) => [
      [`${where}, rows/s`, Number(rates[index].toPrecision(3))],
      [`${where}, per weight`, Number(((rates[index] * weights) / (base.rates[index] * base.weights)).toFixed(2))],
    ]));
    results[family] = line(base);
    for (const [name, change] of Object.entries(neighbours)) results[`${family}: ${name}`] = line(await measure({ ...tuned, ...change }));
  }
  console.table(results);
} finally {
  server.kill();
  await browser.close();
  fs.rmSync(folder, { recursive: true });
}
