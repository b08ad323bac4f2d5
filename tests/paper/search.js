// The search of docs/paper.md: tunes the hierarchy and a flat network alike on one table, then compares the two
// winners on another. Usage: node tests/paper/search.js MLP_LAB TUNE.json REPORT.json
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const [program, tuneOn, reportOn] = process.argv.slice(2);
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'mlp-lab-search-'));
const EPOCHS = 60;

const staged = (stop_branches, teach_top) => ({
  training: { hierarchy: 'staged', branch_epochs: 40, holdout: { share: 0.25, stop_branches, teach_top } },
});
const flat = (units, slower = 1) => ({ network: { branches: [], hidden: [units] }, slower });
/** The first of each is the paper's shape. */
const VARIANTS = {
  hierarchy: {
    separate: {},
    joint: { training: { hierarchy: 'joint' } },
    'branches stopped early': staged(true, false),
    'top on unseen rows': staged(false, true),
    'both': staged(true, true),
  },
  flat: {
    '20 neurons': flat(20),
    '5 neurons': flat(5),
    '10 neurons': flat(10),
    '40 neurons': flat(40),
    '20 neurons at a third of the rate': flat(20, 3),
  },
};

/** Writes the paper's experiment on a table with a candidate's settings, and returns the file. */
function write(table, { side, variant, scale, rate, l2 }) {
  const paper = JSON.parse(fs.readFileSync(table, 'utf8'));
  const { network, training, slower = 1 } = VARIANTS[side][variant];
  const file = path.join(folder, `${side}, ${variant}, scale ${scale}, rate ${rate}, l2 ${l2}.json`);
  fs.writeFileSync(file, JSON.stringify({
    ...paper,
    data: { ...paper.data, file: path.resolve(path.dirname(table), paper.data.file), scale },
    network: { ...paper.network, init: { uniform: 0.05 }, ...network },
    training: { ...paper.training, rate: rate / slower, l2, epochs: EPOCHS, ...training },
  }));
  return file;
}

/** The first candidate must be flat, so that no twin or branch joins the rows. */
function compare(table, candidates, ...flags) {
  const [first, ...others] = candidates.map((candidate) => write(table, candidate));
  return execFileSync(program, ['compare', first, ...flags, '--with', ...others], { encoding: 'utf8', maxBuffer: 1e8 });
}

/** Scores each candidate's last epoch on the tuning table. */
function score(candidates) {
  const { networks } = JSON.parse(compare(tuneOn, candidates, '--starts', '2', '--json'));
  const scored = candidates.map((candidate, index) => ({ ...candidate, g_mean: 100 * (networks[index].final?.g_mean ?? 0) }));
  console.table(scored);
  return scored;
}

const SIDES = ['flat', 'hierarchy'];
const best = (scored, side) => scored.filter((one) => one.side === side).reduce((one, other) => (other.g_mean > one.g_mean ? other : one));

const grid = score(SIDES.flatMap((side) => ['none', 'standard'].flatMap((scale) => [0.001, 0.003].flatMap((rate) =>
  [0, 0.001, 0.01].map((l2) => ({ side, variant: Object.keys(VARIANTS[side])[0], scale, rate, l2 }))))));

const refined = score(SIDES.flatMap((side) => {
  const winner = best(grid, side);
  const decays = winner.l2 === 0 ? [0, 0.0001, 0.0003] : [0.3, 1, 3].map((factor) => Number((factor * winner.l2).toPrecision(1)));
  return Object.keys(VARIANTS[side]).flatMap((variant) => decays.map((l2) => ({ ...winner, variant, l2 })));
}));

console.log(compare(reportOn, SIDES.map((side) => best(refined, side)), '--starts', '9', '--markdown'));

// A second look, at the best of each kind of hierarchy. How many epochs a network needs depends on the table,
// so here each run chooses that on its own training rows.
const ofEachKind = Object.keys(VARIANTS.hierarchy).map((kind) => best(refined.filter(({ variant }) => variant === kind), 'hierarchy'));
console.log(compare(reportOn, [best(refined, 'flat'), ...ofEachKind], '--starts', '9', '--epochs', '150', '--validation', '0.2', '--markdown'));
fs.rmSync(folder, { recursive: true });
