// MLP Lab, through its public JavaScript API.
import init, { Lab } from '../../../pkg/engine.js';
import wasmUrl from '../../../pkg/engine_bg.wasm';
import { chunks } from '../lib/workloads.js';

export async function create({ nets, y, outputs, rows, batch, rate, activation }) {
  await init({ module_or_path: wasmUrl });
  // The workloads drop a short last batch, which the lab would train on.
  const used = rows - (rows % batch);
  const lower = nets.filter(({ x }) => x);
  const width = lower.reduce((sum, { sizes }) => sum + sizes[0], 0);
  const inputs = new Float32Array(used * width);
  let left = 0;
  const branches = lower.map(({ x, sizes }, index) => {
    chunks(x, sizes[0]).slice(0, used).forEach((row, r) => inputs.set(row, r * width + left));
    const columns = Array.from({ length: sizes[0] }, () => `x${++left}`);
    return { name: `branch ${index + 1}`, columns, hidden: sizes.slice(1, -1) };
  });
  const weights = nets.map(({ layers }) =>
    layers.map(({ w, b, nIn }) => ({ w: chunks(w, nIn).map((row) => [...row]), b: [...b] })));
  const lab = Lab.fromArrays({
    network: {
      branches: nets.length > 1 ? branches : [], hidden: nets.at(-1).sizes.slice(1, -1),
      activation, output: activation, weights,
    },
    training: { error: 'squared', rate, batch, shuffle: false },
  }, inputs, y.subarray(0, used * outputs), used);
  return {
    // The harness asks for the batches in order, so the lab's own place in the epoch is `from`.
    train: (from, to) => lab.stepBatches(to - from),
    weights: () => lab.report().networks.map((net) => net.weights.map(({ w, b }) => ({ w: w.flat(), b }))),
  };
}
