// Regrouping columns, resizing layers and typing weights.
import assert from 'node:assert/strict';
import { PHONE, eventually, labTest, percentages, runNatively } from './harness.js';

labTest('columns move by dragging and by keyboard, and each G-Mean responds', async ({ page, chip, group, columns, shapes, scores, step }) => {
  await chip('bill depth').dragTo(group('Body'));
  await eventually(shapes, ['1-3-3', '3-3-3', '6-4-3']);
  await chip('island').press('1');
  await eventually(() => columns('Bill'), ['bill length', 'island']);
  assert.deepEqual(await shapes(), ['4-3-3', '3-3-3', '6-4-3'], 'three islands are three inputs');
  await eventually(() => page.evaluate(() => document.activeElement.textContent), 'island');
  await chip('flipper length').press('Shift+ArrowRight');
  await page.keyboard.press('0');
  await eventually(() => columns('Body'), ['bill depth']);
  await step(15);
  const branches = [{ name: 'a', columns: ['bill_length_mm', 'island'], hidden: [3] }, { name: 'b', columns: ['bill_depth_mm'], hidden: [3] }];
  assert.deepEqual(await scores(), percentages(runNatively({ data: { builtin: 'penguins' }, network: { branches, hidden: [4] }, training: { l2: 0.003 } }, 15)));
});

labTest('columns move by tapping on a phone', async ({ button, chip, group, columns }) => {
  await chip('island').tap();
  await chip('year').tap();
  await button('All between').tap();
  await button('Move here', group('Body')).tap();
  await eventually(() => columns('Body'), ['flipper length', 'body mass', 'island', 'sex', 'year']);
}, PHONE);

labTest('a range of the 649 columns becomes a sub-vector', async ({ page, button, chip, group, shapes, chooseTable }) => {
  await chooseTable('multiple-features');
  assert.match(await page.getByTestId('parameters').textContent(), /6,642 .* 649-48-10.* 31,690/);
  await button('+ 238 more', group('Pixels')).click();
  await chip('pix 31').click();
  await chip('pix 130').click({ modifiers: ['Shift'] });
  await page.getByText('100 selected').waitFor();
  await button('+ Sub-vector').click();
  await eventually(shapes, ['76-8-10', '216-8-10', '64-8-10', '140-8-10', '47-8-10', '6-8-10', '100-8-10', '70-12-10']);
});

labTest('every edit can be undone and redone', async ({ page, button, card, chip, field, group, type, shapes, chooseTable }) => {
  const act = async (name, action) => {
    await button(`Actions for ${name}`).click();
    await button(action, group(name)).click();
  };
  const edits = [
    [() => type('Name of sub-vector 1', '<b>Beak</b>'), '<b>Beak</b> Body Top: 2-3-3 2-3-3 6-4-3'],
    [() => act('Body', 'Split in two'), '<b>Beak</b> Body Part 3 Top: 2-3-3 1-3-3 1-3-3 9-4-3'],
    [() => button('+ Sub-vector').click(), '<b>Beak</b> Body Part 3 Part 4 Top: 2-3-3 1-3-3 1-3-3 9-4-3'],
    [() => chip('sex').press('4'), '<b>Beak</b> Body Part 3 Part 4 Top: 2-3-3 1-3-3 1-3-3 2-3-3 12-4-3'],
    [() => act('Part 4', 'Merge into Body'), '<b>Beak</b> Body Part 3 Top: 2-3-3 3-3-3 1-3-3 9-4-3'],
    [() => act('<b>Beak</b>', 'Remove'), 'Body Part 3 Top: 3-3-3 1-3-3 6-4-3'],
    [() => button('Add a hidden layer', card('Body')).click(), 'Body Part 3 Top: 3-3-3-3 1-3-3 6-4-3'],
    [() => type('Neurons in hidden layer 1', '40', card('Body')), 'Body Part 3 Top: 3-40-3-3 1-3-3 6-4-3'],
    [() => button('Remove a hidden layer', card('Top')).click(), 'Body Part 3 Top: 3-40-3-3 1-3-3 6-3'],
    [() => page.getByRole('switch', { name: 'Part 3' }).click(), 'Body Part 3 Top: 3-40-3-3 3-3'],
    [() => button('Go flat').click(), 'Flat: 3-40-3'],
    [() => chooseTable('iris'), 'Sepal Petal Top: 2-3-3 2-3-3 6-4-3'],
  ];
  const state = async () => `${(await page.locator('.card h3').allTextContents()).join(' ')}: ${(await shapes()).join(' ')}`;
  const states = [await state(), ...edits.map(([, after]) => after)];
  for (const [edit, after] of edits) {
    await edit();
    await eventually(state, after);
  }
  for (const before of states.toReversed().slice(1)) {
    await button('Undo').click();
    await eventually(state, before);
  }
  assert.equal(await button('Undo').isEnabled(), false);
  assert.equal(await field('Name of sub-vector 1').inputValue(), 'Bill');
  for (const after of states.slice(1)) {
    await page.keyboard.press('Control+Shift+Z');
    await eventually(state, after);
  }
});

labTest('the last branch cannot be switched off, nor two named alike', async ({ page, field, type, shapes, alert }) => {
  await page.getByRole('switch', { name: 'Bill' }).click();
  await page.getByRole('switch', { name: 'Body' }).click();
  await eventually(alert, /one branch must stay on/);
  assert.deepEqual(await shapes(), ['2-3-3', '3-4-3']);
  await type('Name of sub-vector 2', 'Bill');
  await eventually(alert, /Two sub-vectors/);
  await eventually(() => field('Name of sub-vector 2').inputValue(), 'Body');
});

labTest('a pinned weight is live, and a typed one takes effect in mid-run', async ({ page, button, type, epoch, scores, step }) => {
  const pinned = async () => Number((await page.getByTestId('pinned-value').textContent()).replace('−', '-'));
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown', 'Shift+ArrowDown']) await page.locator('.sheet canvas').press(key);
  await page.getByText('Bill · output Chinstrap').waitFor();
  await step(9);
  const trained = Number(runNatively({ data: { builtin: 'penguins' } }, 9).networks[0].weights[1].w[1][0].toPrecision(4));
  assert.equal(await pinned(), trained);

  const before = await scores();
  await type('New value', '−25');
  await eventually(pinned, -25);
  assert.equal(await epoch(), 9);
  assert.notEqual((await scores())[0], before[0]);
  await button('Undo').click();
  await eventually(pinned, trained);
  assert.deepEqual([await epoch(), await scores()], [9, before]);

  await button('Replay').click();
  await eventually(epoch, 0);
  await type('New value', '2');
  await step(2);
  await button('Replay').click();
  await eventually(pinned, 2);
});

labTest('a click selects a neuron, an edge or a cell of a matrix', async ({ page, button, card, field, chooseTable, picture }) => {
  const selected = () => field('Bias or weight').evaluate((menu) => `${document.querySelector('.inspector strong').textContent}: ${menu.selectedOptions[0].textContent}`);
  // The first hidden neuron is under its layer's size control.
  const clickUnderStepper = async (name, right, down) => {
    const stepper = await field('Neurons in hidden layer 1', card(name)).boundingBox();
    await page.mouse.click(stepper.x + stepper.width / 2 + right, stepper.y + stepper.height + down);
  };
  await button('Close the lesson').click();
  await picture();
  await clickUnderStepper('Body', 0, 38);
  await eventually(selected, 'Body · layer 1, neuron 1: Bias');
  await clickUnderStepper('Body', 50, 38);
  await eventually(selected, 'Body · output Adelie: Weight from layer 1, neuron 1');
  await button('Unpin').click();
  await chooseTable('breast-cancer');
  const frame = await card('Error').boundingBox();
  await page.mouse.click(frame.x + 16, frame.y + 72);
  await eventually(selected, 'Error · layer 1, neuron 1: Weight from radius error');
});
