// The JavaScript API, in Node and in Chromium.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import init, { Lab } from '../../pkg/engine.js';
import { ROOT, labTest, runNatively } from './harness.js';

await init();
const read = (...parts) => fs.readFileSync(path.join(ROOT, ...parts));
const numbers = (layers) => layers.flatMap(({ w, b }) => [...w.flat(), ...b]);
const near = (found, expected, tolerance) => {
  assert.equal(found.length, expected.length);
  found.forEach((value, index) => assert.ok(Math.abs(value - expected[index]) <= tolerance, `${value} is not ${expected[index]}`));
};

// Each expected.json was computed independently, in float64.
for (const name of fs.readdirSync(path.join(ROOT, 'tests/reference')).filter((name) => name !== 'README.md')) {
  test(`wasm matches the reference run ${name}`, () => {
    const [experiment, expected] = ['experiment', 'expected'].map((file) => JSON.parse(read('tests/reference', name, `${file}.json`)));
    const lab = new Lab(experiment, read('tests/reference', name, 'data.csv'));
    lab.step(experiment.training.epochs);
    const report = lab.report();
    assert.deepEqual({ ...report, networks: report.networks.length }, { ...expected, networks: expected.networks.length });
    expected.networks.forEach(({ parameters, weights, train, test }, index) => {
      const found = report.networks[index];
      assert.equal(found.parameters, parameters);
      near(numbers(found.weights), numbers(weights), 1e-3);
      near([found.train.loss / train.loss, found.test.loss / test.loss], [1, 1], 1e-3);
      if (test.recall) near([...found.test.recall, found.test.g_mean], [...test.recall, test.g_mean], 1e-8);
    });
  });
}

const penguinParts = [
  { name: 'a', columns: ['bill_length_mm', 'sex', 'island'], hidden: [7, 3] },
  { name: 'b', columns: ['body_mass_g'], hidden: [] },
];
const MIXTURES = [
  ...['penguins', 'iris-regression', 'multiple-features', 'hypothyroid', 'spiral', 'hills'].map((builtin) => ({ data: { builtin } })),
  ...['sigmoid', 'tanh', 'bipolar', 'relu', 'linear'].flatMap((activation, a) =>
    ['squared', 'cross_entropy', { target_node: { n: 2, m: 8 } }].map((error, e) => ({
      data: { builtin: 'penguins' },
      network: {
        branches: penguinParts, hidden: [9], activation,
        output: error === 'cross_entropy' && a % 2 ? 'sigmoid' : undefined,
        init: ['xavier', 'he', 'normal', { uniform: 0.0001 }][(a + e) % 4],
      },
      training: {
        error, rate: 0.004, batch: [1, 7, 100][(a + 2 * e) % 3], l1: e * 1e-4, l2: (a % 2) * 1e-3, branch_epochs: 2,
        optimizer: ['sgd', 'momentum', 'adam'][(a + e) % 3],
        balance: ['none', 'weights', 'oversample', 'undersample'][(a + 3 * e) % 4],
        hierarchy: ['separate', 'joint', 'staged'][a % 3],
      },
      seed: 4_000_000_000 + a,
    }))),
];

labTest('the same experiment gives the same bits in Chromium and natively', async ({ page }) => {
  for (const experiment of MIXTURES) {
    const inBrowser = await page.evaluate(async (experiment) => {
      const { default: init, Lab } = await import('./pkg/engine.js');
      await init();
      const table = await fetch(`data/${experiment.data.builtin}.csv.gz`);
      const lab = new Lab(experiment, table.ok ? new Uint8Array(await table.arrayBuffer()) : undefined);
      lab.step(4);
      return lab.report();
    }, experiment);
    assert.deepEqual(inBrowser, runNatively(experiment, 4), JSON.stringify(experiment));
  }
});

test('typed arrays and batches train like typed rows and epochs', () => {
  const [inputs, targets] = [[[0, 0], [0, 1], [1, 0], [1, 1], [2, 2]], [[0], [1], [1], [0], [1]]];
  const training = { batch: 2, rate: 0.1 };
  const byRows = new Lab({ data: { inline: { inputs, targets } }, training });
  const byArrays = Lab.fromArrays({ training }, new Float32Array(inputs.flat()), new Float32Array(targets.flat()), 5);
  byRows.step(4);
  byArrays.stepBatches(5);
  byArrays.stepBatches(7);
  assert.deepEqual(byArrays.report(), byRows.report());
  assert.equal(byRows.report().networks[0].test, null);
});

test('trace, stepRow, setWeight and setRate agree with a calculation by hand', () => {
  // y = 0.5·2 + 1 = 2 against 3: E = ½, ∂E/∂b = −1, ∂E/∂w = −2.
  const lab = new Lab({ data: { inline: { inputs: [[2]], targets: [[3]] } }, network: { hidden: [] } });
  lab.setWeight({ network: 0, layer: 0, unit: 0, input: 0 }, 0.5);
  lab.setWeight({ network: 0, layer: 0, unit: 0 }, 1);
  assert.deepEqual(lab.trace(0), {
    class_weight: 1,
    targets: [3],
    networks: [{
      name: 'flat', inputs: [2], outputs: [2], error: 0.5, error_terms: [0.5], error_signals: [-1], own_deltas: [-1],
      layers: [{ sums: [2], outputs: [2], received: null, slopes: [1], deltas: [-1] }],
      gradients: [{ w: [[-2]], b: [-1] }],
    }],
  });
  lab.setRate(0.125);
  lab.stepRow(0);
  assert.deepEqual(lab.report().networks[0].weights, [{ w: [[0.75]], b: [1.125] }]);
});

test('bad input throws an Error that names the cause, and the run goes on', () => {
  const data = { builtin: 'xor' };
  const lab = new Lab({ data }, null);
  for (const [call, message] of [
    [() => new Lab({ data, training: { rat: 1 } }), /training\.rat/],
    [() => new Lab({ data, training: { rate: NaN } }), /training\.rate/],
    [() => new Lab({ data: { builtin: 'iris' } }), /iris\.csv\.gz/],
    [() => new Lab({ data: { file: 'a.csv' } }, 'x,y\n1,2'), /Uint8Array/],
    [() => new Lab(undefined), /plain object/],
    [() => new Lab('penguins'), /experiment object/],
    [() => Lab.fromArrays({}, new Float32Array(5), new Float32Array(2), 2), /same number of rows/],
    [() => lab.step(-1), /epochs/],
    [() => lab.stepBatches(0.5), /batches/],
    [() => lab.trace(400), /400 rows/],
    [() => lab.stepRow(400), /400 rows/],
    [() => lab.setRate(-1), /training\.rate/],
    [() => lab.setWeight({ network: 0, layer: 0, unit: 0, inptu: 0 }, 1), /no such weight/],
  ]) assert.throws(call, (error) => error instanceof Error && message.test(error.message), String(call));
  lab.step(1);
  assert.equal(lab.report().epoch, 1);
});

test('pkg holds no local path', () => {
  for (const file of fs.readdirSync(path.join(ROOT, 'pkg'))) {
    assert.doesNotMatch(read('pkg', file).toString('latin1'), /\/(root|home|Users|work)\/|registry\/src|\.tools\//, file);
  }
});

test('the examples in the docs run', () => {
  const example = (page, language) => read('docs', page).toString().match(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 's'))[1];
  const printed = execFileSync(process.execPath, ['--input-type=module'], { cwd: ROOT, input: example('javascript.md', 'js') });
  assert.match(String(printed), /^Bill 0\.9\d+, Body 0\.\d+, top 0\.9\d+$/m);
  assert.deepEqual(runNatively(JSON.parse(example('experiment.md', 'json')), 1).networks.map(({ name }) => name), ['Bill', 'Place', 'top']);
});
