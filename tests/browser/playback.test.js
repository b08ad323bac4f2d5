// Play and its neighbours. Expected scores come from the native binary's run of the same experiment.
import assert from 'node:assert/strict';
import { eventually, labTest, percentages, runNatively } from './harness.js';

const PENGUINS = { data: { builtin: 'penguins' } };

labTest('opens paused on the penguins, loads no other table, and learns them', async ({ page, button, epoch, scores, shapes, picture, requests }) => {
  assert.deepEqual([await epoch(), await shapes()], [0, ['2-3-3', '2-3-3', '6-4-3']]);
  await eventually(() => requests.filter((url) => url.includes('/data/')).map((url) => url.split('/').at(-1)), ['index', 'penguins.csv.gz']);
  const pictures = () => Promise.all(['.sheet canvas', '.plot canvas >> nth=0', '.plot canvas >> nth=1'].map(picture));
  const untrained = await pictures();
  await button('Play').click();
  await eventually(epoch, (now) => now >= 30);
  assert.ok(Number((await scores()).at(-1)) > 93);
  (await pictures()).forEach((trained, index) => assert.notEqual(trained, untrained[index]));
  await button('Pause').click();
  await page.waitForTimeout(300);
  const paused = await epoch();
  await page.waitForTimeout(300);
  assert.equal(await epoch(), paused);
  assert.deepEqual(await scores(), percentages(runNatively(PENGUINS, paused)));
});

labTest('no click on Step is dropped; Replay repeats the run and New start does not', async ({ button, epoch, scores, picture, step }) => {
  await button('Step').evaluate((step) => { for (let click = 0; click < 12; click++) step.click(); });
  await eventually(epoch, 12);
  assert.deepEqual(await scores(), percentages(runNatively(PENGUINS, 12)));
  const first = await picture();
  await button('Play').click();
  await button('Replay').click();
  await eventually(epoch, 0);
  await button('Play').waitFor();
  await step(12);
  assert.equal(await picture(), first);
  await button('New start').click();
  await eventually(epoch, 0);
  await step(12);
  assert.notEqual(await picture(), first);
});

labTest('every speed stops at the chosen epoch with the same result', async ({ page, button, field, type, epoch, scores }) => {
  for (const [speed, stop] of [['32 rows a frame', 3], ['1 epoch a frame', 13], ['10 epochs a frame', 37], ['As fast as possible', 700]]) {
    await field('Speed').selectOption(speed);
    await type('Last epoch', String(stop));
    await button('Play').click();
    await eventually(epoch, stop);
    await button('Play').waitFor();
    assert.deepEqual(await scores(), percentages(runNatively(PENGUINS, stop)));
  }
  await field('Speed').selectOption('1 row a frame');
  await button('Play').click();
  await eventually(() => page.locator('.progress').evaluate((bar) => bar.getBoundingClientRect().width), (width) => width > 0);
  assert.equal(await epoch(), 700);
});

labTest('a new rate takes effect in mid-run, and a new layer size restarts and keeps playing', async ({ page, button, card, type, epoch, shapes, picture, step }) => {
  await step(6);
  const unchanged = await picture();
  await button('Replay').click();
  await eventually(epoch, 0);
  await step(5);
  await type('Learning rate', '0,3');
  await step(1);
  assert.equal(await epoch(), 6);
  assert.notEqual(await picture(), unchanged);

  await button('Play').click();
  await eventually(epoch, (now) => now > 200);
  await button('Add a neuron to hidden layer 1', card('Body')).click();
  await eventually(shapes, ['2-3-3', '2-4-3', '6-4-3']);
  const restarted = await epoch();
  assert.ok(restarted < 200);
  await eventually(epoch, (now) => now > restarted);
  await page.getByTestId('ghost').waitFor();
});

labTest('divergence pauses, explains itself, and offers the last good epoch', async ({ page, button, field, type, epoch, alert, chooseTable, step }) => {
  await chooseTable('hills');
  await step(4);
  const good = await page.getByTestId('r2').textContent();
  await type('Learning rate', '10');
  await button('Play').click();
  await eventually(alert, /diverged in epoch 5/);
  await button('Play').waitFor();
  assert.doesNotMatch(await page.locator('main').innerText(), /NaN|inf\b/);
  await button('Go back to epoch 4 with rate 0.03').click();
  await eventually(() => field('Learning rate').inputValue(), '0.03');
  assert.deepEqual([await epoch(), await page.getByTestId('r2').textContent()], [4, good]);
  await step(3);
  assert.equal(await page.getByRole('alert').count(), 0);

  await type('Learning rate', '10');
  await button('Step').click();
  await eventually(alert, /diverged in epoch 8/);
  await type('Learning rate', '0.02');
  await eventually(epoch, 7);
  await step(1);
});

labTest('an impossible setting is explained at its control and leaves the run intact', async ({ page, button, card, field, type, epoch, scores, step }) => {
  await button('More…').click();
  await field('Output layer').selectOption('Softmax');
  await button('More…').click();
  await step(8);
  const before = await scores();
  const refused = async (control, message, shown) => {
    await eventually(() => page.locator('.field, .size').filter({ has: control }).getByRole('alert').first().textContent(), message);
    await eventually(() => control.first().inputValue(), shown);
  };
  await type('Learning rate', '-1');
  await refused(field('Learning rate'), /above 0/, '0.01');
  await type('Learning rate', 'fast');
  await refused(field('Learning rate'), /Type a number/, '0.01');
  await type('Neurons in hidden layer 1', '5,000', card('Bill'));
  await refused(field('Neurons in hidden layer 1'), /5000 neurons.*1024/, '3');
  await field('Error function').selectOption('Target node');
  await refused(field('Error function'), /needs bipolar outputs/, '1');
  assert.deepEqual([await epoch(), await scores()], [8, before]);
});

labTest('the settings reach the engine', async ({ button, field, type, scores, step }) => {
  await field('Activation').selectOption('Bipolar');
  await field('Error function').selectOption('Target node');
  await field('Class balance').selectOption('Oversample');
  await button('More…').click();
  await field('Optimiser').selectOption('Adam');
  await field('How it is trained').selectOption('Staged');
  await field('Starting weights').selectOption('Uniform');
  await field('Input scaling').selectOption('0 to 1');
  await field('Order of rows').selectOption('Fixed');
  const typed = { 'Batch size': 4, 'Epochs for the branches': 6, 'Within ±': 0.5, Seed: 9, 'L1 decay': 0.001, 'L2 decay': 0, 'Order m, largest class': 4, 'Test share (0 to 0.9)': 0.4 };
  for (const [name, value] of Object.entries(typed)) await type(name, String(value));
  await button('More…').click();
  await step(10);
  const branch = (name, ...columns) => ({ name, columns, hidden: [3] });
  assert.deepEqual(await scores(), percentages(runNatively({
    data: { builtin: 'penguins', scale: 'minmax' },
    split: { test_share: 0.4 },
    network: {
      branches: [branch('a', 'bill_length_mm', 'bill_depth_mm'), branch('b', 'flipper_length_mm', 'body_mass_g')],
      hidden: [4], activation: 'bipolar', init: { uniform: 0.5 },
    },
    training: {
      error: { target_node: { n: 2, m: 4 } }, balance: 'oversample', optimizer: 'adam', hierarchy: 'staged',
      branch_epochs: 6, batch: 4, l1: 0.001, shuffle: false,
    },
    seed: 9,
  }, 10)));
});
