// The Walkthrough view's numbers, and moving through it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import axe from 'axe-core';
import { PHONE, ROOT, eventually, labTest, percentages, runNatively } from './harness.js';
import { assertLinesWorkOut, assertNear, openWalkthrough, read } from './walker.js';

async function configure({ page, button, field, type }, settings) {
  await button('More…').click();
  for (const [name, value] of Object.entries(settings)) {
    if (typeof value === 'number') await type(name, String(value));
    else await field(name).selectOption(value);
  }
  await page.keyboard.press('Escape');
  assert.equal(await page.getByRole('alert').count(), 0);
}

/** Runs in the page. */
function overlappingLabels() {
  const boxes = [...document.querySelectorAll('.diagram :is(.mark rect, .neuron rect, .note, .title)')].map((label) => [label, label.getBoundingClientRect()]);
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const name = (label) => (label.localName === 'text' ? label : label.parentNode).textContent;
  return boxes.flatMap(([one, a], index) => boxes.slice(0, index).filter(([, b]) => meet(a, b)).map(([other]) => `${name(one)} / ${name(other)}`));
}

/** Checks the arithmetic, the colours and the layout of every stage. Returns the kinds of line seen. */
async function checkEveryStage({ page }, walk) {
  const seen = new Set();
  for await (const stage of walk.everyStage()) {
    const lines = await walk.lines();
    assertLinesWorkOut(lines, stage);
    lines.filter((line) => line.arithmetic).forEach(({ key }) => seen.add(key));
    assert.deepEqual(await page.evaluate(overlappingLabels), [], stage);
    if (!stage.startsWith('Backward')) continue;
    assert.match(await page.getByTestId('verdict').textContent(), /agrees/, stage);
    assert.equal(await page.getByTestId('gradient').textContent(), lines.at(-1).value);
    const marks = await page.locator('.mark circle').evaluateAll((all) => all.map((one) => `${one.nextSibling.textContent} ${getComputedStyle(one).fill}`));
    assert.deepEqual(new Set(marks), new Set(lines.filter((line) => line.factor).map(({ factor, colour }) => `${factor} ${colour}`)), stage);
  }
  return seen;
}

labTest('the printed terms work out in a network with three hidden layers, whose gradients vanish', async (lab) => {
  await lab.chooseTable('circle');
  await lab.field('Activation').selectOption('Sigmoid');
  for (let layer = 1; layer < 3; layer++) await lab.button('Add a hidden layer').click();
  await eventually(lab.shapes, ['2-5-5-5-2']);
  await lab.step(2);
  const walk = await openWalkthrough(lab);
  assert.equal((await walk.stages()).length, 11);
  const seen = await checkEveryStage(lab, walk);
  for (const key of ['sum', 'output', 'error', 'received', 'slope', 'delta', 'gradient', 'change', 'new']) assert.ok(seen.has(key), key);
  await walk.goTo('Update');
  const sizes = (await lab.page.locator('.size-value').allTextContents()).map(read);
  assert.ok(sizes.length === 4 && sizes[0] < sizes[3] / 10, String(sizes));
  await walk.pin('0 1 3 2');
  await checkEveryStage(lab, walk);
});

labTest('the printed terms work out in a joint hierarchy, with every term of the update', async (lab) => {
  await configure(lab, { 'How it is trained': 'Joint', Optimiser: 'Adam', 'Batch size': 8, 'L1 decay': 0.001 });
  await lab.step(2);
  const walk = await openWalkthrough(lab);
  assert.match(await lab.page.getByTestId('flow').textContent(), /flows down/);
  const seen = await checkEveryStage(lab, walk);
  for (const key of ['share', 'own', 'mean', 'batch', 'decay', 'adam-mean', 'adam-square', 'adam-direction']) assert.ok(seen.has(key), key);
  await walk.settle(() => lab.page.locator('.network-chip', { hasText: 'Body' }).click());
  await walk.pin('1 1 2 1');
  await checkEveryStage(lab, walk);
  await walk.goTo('Error: Body');
  assert.equal(await lab.page.locator('.network-chip span').nth(1).textContent(), `E = ${(await walk.values()).error}`);
});

for (const [builtin, settings] of [
  ['penguins', { Activation: 'Bipolar', 'Error function': 'Target node', 'How it is trained': 'Joint', Optimiser: 'Momentum' }],
  ['penguins', { Activation: 'ReLU', 'Error function': 'Squared', 'How it is trained': 'Joint' }],
  ['iris', { Activation: 'Linear', 'Output layer': 'Tanh', 'How it is trained': 'Joint' }],
  ['hypothyroid', { 'Output layer': 'Sigmoid', 'Class balance': 'Oversample' }],
  ['moons', { 'Error function': 'Squared', 'Batch size': 100 }],
  ['hills', { 'Error function': 'Cross-entropy' }],
  ['digits', { 'Error function': 'Target node' }],
]) {
  labTest(`the printed terms work out on ${builtin} with ${Object.values(settings).join(', ')}`, async (lab) => {
    if (builtin !== 'penguins') await lab.chooseTable(builtin);
    await configure(lab, settings);
    await lab.step(1);
    assert.ok((await checkEveryStage(lab, await openWalkthrough(lab))).has('gradient'));
  });
}

labTest('staged training shows which network is held still', async (lab) => {
  await configure(lab, { 'How it is trained': 'Staged' });
  const walk = await openWalkthrough(lab);
  assert.match(await lab.page.getByTestId('flow').textContent(), /only the branches learn/);
  await walk.goTo('Update');
  assert.ok('change' in await walk.values());
  await walk.settle(() => lab.page.locator('.network-chip', { hasText: 'Top' }).click());
  assert.deepEqual(Object.keys(await walk.values()), ['gradient', 'new']);
  assert.match(await lab.page.locator('.sentence').textContent(), /holds the top still until epoch 50/);
});

// The expected values are the tutorial's own rules, worked here in f64 from the reference run's files.
labTest('the first step of the Iris regression matches an independent calculation', async (lab) => {
  const folder = `${ROOT}/tests/reference/iris-regression`;
  const { split, network } = JSON.parse(fs.readFileSync(`${folder}/experiment.json`));
  const cells = fs.readFileSync(`${folder}/data.csv`, 'utf8').split('\n')[1 + split.train_rows[0]].split(',').map(Number);
  const [x, t] = [cells.slice(0, 4), (cells[4] - 1) / 5.9];
  const layer = ({ w, b }, inputs) => w.map((row, j) => 1 / (1 + Math.exp(-row.reduce((sum, weight, i) => sum + weight * inputs[i], b[j]))));
  const [hidden, output] = network.weights[0];
  const h = layer(hidden, x);
  const [y] = layer(output, h);
  const outputDelta = (y - t) * y * (1 - y);
  const deltas = [h.map((value, j) => outputDelta * output.w[0][j] * value * (1 - value)), [outputDelta]];
  const updated = [hidden, output].map(({ w, b }, l) => ({
    w: w.map((row, j) => row.map((weight, i) => weight - 0.7 * deltas[l][j] * [x, h][l][i])),
    b: b.map((bias, j) => bias - 0.7 * deltas[l][j]),
  }));

  await lab.chooseTable('iris-regression');
  const walk = await openWalkthrough(lab);
  assert.match(await lab.page.getByTestId('row').textContent(), /^Row 82 · petal length: 3.7/);
  assert.equal(await lab.page.locator('#working-title').textContent(), 'What h₂ outputs', 'h₁ is saturated');
  await walk.goTo('Forward: Output');
  assertNear((await walk.values()).output, y);
  await walk.goTo('Error');
  assertNear((await walk.values()).error, (t - y) ** 2 / 2);
  await walk.goTo('Update');
  for (const [l, { w, b }] of updated.entries()) {
    for (const [j, row] of w.entries()) {
      for (const [i, weight] of [...row, b[j]].entries()) {
        await walk.pin(`0 ${l} ${j} ${i < row.length ? i : ''}`);
        const [{ gradient, new: after }, expected] = [await walk.values(), deltas[l][j] * ([x, h][l][i] ?? 1)];
        // An f32 near 1 is good to 2⁻²³, and so is the 1 − h of a slope. That matters here: h₁ is 0.9999995.
        const rounding = l === 0 ? 2 ** -23 / (1 - h[j]) : 0;
        assert.ok(Math.abs(read(gradient) / expected - 1) < 0.0005 + rounding, `${gradient} for ${expected}`);
        assertNear(after, weight);
      }
    }
  }
  await walk.pin('0 0 0 0');
  await walk.goTo('Backward: Hidden');
  assertNear(await lab.page.getByTestId('measured').textContent(), deltas[0][0] * x[0]);
  assert.equal(await lab.page.getByTestId('verdict').textContent(), 'agrees within rounding');
  await walk.goTo('Error again');
  assertNear((await walk.values()).error, (t - layer(updated[1], layer(updated[0], x))[0]) ** 2 / 2);
});

labTest('Next and Back work by button and key, and Back restores exactly, applied steps too', async (lab) => {
  const { page, button } = lab;
  await lab.step(3);
  const walk = await openWalkthrough(lab);
  const content = () => page.locator('#walkthrough').evaluate((view) => [view.innerText, ...[...view.querySelectorAll('.diagram, .lines')].map((part) => part.innerHTML)].join());
  const move = (ways, turn) => walk.settle(() => (turn % 3 ? page.keyboard.press(ways[turn % 3]) : button(ways[0]).click()));
  const shown = [];
  for (let step = 0; step < 2; step++) {
    while (await walk.stage() !== 'Error again') await move(['Next', 'ArrowRight', 'PageDown'], shown.push(await content()));
    await walk.settle(() => page.keyboard.press('PageDown'));
    shown.push(await content());
    await walk.settle(() => button('Apply this step').click());
  }
  assert.equal(shown.length, 24);
  assert.equal(new Set(shown).size, 24);
  while (shown.length) {
    await move(['Back', 'ArrowLeft', 'PageUp'], shown.length);
    await eventually(content, shown.pop());
  }
  assert.equal(await button('Back').getAttribute('aria-disabled'), 'true');

  // One step stays applied, and it is the very step that training would have made.
  await walk.goTo('Error again');
  await walk.settle(() => button('Apply this step').click());
  await page.keyboard.press('Control+z');
  await page.getByRole('tab', { name: 'Train' }).click();
  await lab.step(2);
  assert.deepEqual(await lab.scores(), percentages(runNatively({ data: { builtin: 'penguins' } }, 5)));
});

labTest('opening pauses the run on the weight selected in Train, and signals travel', async (lab) => {
  await lab.page.locator('.sheet canvas').press('ArrowRight');
  await lab.field('Bias or weight').selectOption('Weight from bill depth');
  await lab.button('Play').click();
  await eventually(lab.epoch, (epoch) => epoch > 5);
  const walk = await openWalkthrough(lab);
  assert.ok(await lab.page.evaluate(() => document.getAnimations().length) > 0);
  const [epoch, stage] = [await lab.epoch(), await walk.stage()];
  await eventually(() => lab.page.evaluate(() => document.getAnimations().length), 0);
  assert.equal(await walk.stage(), stage);
  await lab.button('Skip to its gradient').click();
  await eventually(() => lab.page.locator('#working-title').textContent(), 'The chain rule for the weight from x₂ to h₁');
  await walk.settle(() => lab.page.getByRole('img', { name: /Network graph/ }).press('ArrowDown'));
  assert.match(await lab.page.locator('#working-title').textContent(), /x₂ to h₂/);
  await lab.page.getByRole('tab', { name: 'Train' }).click();
  await lab.button('Play').waitFor();
  assert.equal(await lab.epoch(), epoch);
});

labTest('nothing moves for a user who prefers reduced motion', async (lab) => {
  const walk = await openWalkthrough(lab);
  for await (const stage of walk.everyStage()) assert.equal(await lab.page.evaluate(() => document.getAnimations().length), 0, stage);
}, { reducedMotion: 'reduce' });

labTest('a row is picked from the list, the plot, by number or as the worst; a test row is never applied', async (lab) => {
  const { page, button } = lab;
  await lab.field('Class balance').selectOption('None');
  await lab.step(5);
  const walk = await openWalkthrough(lab);
  await walk.goTo('Error: Top');
  const row = page.getByTestId('row');
  const pick = (action) => row.click().then(() => walk.settle(action));
  await row.click();
  await page.locator('[data-row]').first().waitFor();
  const listed = await page.locator('[data-row]').evaluateAll((all) => all.map((line) => [...line.cells].map((cell) => cell.textContent)));
  const errors = listed.map((cells) => read(cells[4]));
  assert.deepEqual(errors, errors.toSorted((a, b) => b - a));
  await lab.type('Row number', '345');
  await eventually(lab.alert, /No training or test row has that number/);
  await walk.settle(() => button('Worst predicted').click());
  const worst = listed.find((cells) => cells[1] === 'train');
  assert.equal(await row.textContent(), `Row ${worst[0]} · species: ${worst[2]}▾`);
  assert.equal((await walk.values()).error, worst[4]);

  await pick(() => lab.type('Row number', '1'));
  assert.match(await row.textContent(), /ow 1 · species: Adelie/);
  // Adelie penguins come first in the table, and Chinstraps last.
  await pick(() => page.locator('.rows canvas').click({ position: { x: 485, y: 60 } }));
  assert.match(await row.textContent(), /Chinstrap/);
  await pick(() => button(listed.find((cells) => cells[1] === 'test')[0]).click());
  assert.match(await row.textContent(), /^Test row/);
  await walk.goTo('Error again');
  assert.ok(await button('Apply this step').isDisabled());
});

labTest('the 649-input table opens as a few neurons and the other N, in a hierarchy and flat', async (lab) => {
  await lab.chooseTable('multiple-features');
  await checkEveryStage(lab, await openWalkthrough(lab));
  await lab.page.getByRole('tab', { name: 'Train' }).click();
  await lab.button('Go flat').click();
  await eventually(lab.shapes, (shapes) => shapes.length === 1);
  const walk = await openWalkthrough(lab);
  await walk.goTo('Forward: Hidden');
  await walk.settle(() => lab.field('Bias or weight').selectOption({ index: 648 }));
  assert.match(await lab.page.locator('[data-line=sum]').textContent(), /649.*the other 645/);
  // A stall would come from drawing every weight: 31,000 of them.
  assert.ok(await lab.page.locator('.diagram *').count() < 400);
  await checkEveryStage(lab, walk);
});

labTest('names that users typed stay text', async (lab) => {
  const name = '<img src=x>\'"&';
  await lab.type('Name of sub-vector 1', name);
  await lab.card(name).waitFor();
  const walk = await openWalkthrough(lab);
  await walk.goTo('Forward · Top: Hidden');
  assert.match(await lab.page.locator('.diagram').textContent(), /<img src=x>'"&/);
  await lab.button('Worksheet').click();
  await lab.page.locator('.paper').waitFor();
  assert.equal(await lab.page.locator('img').count(), 0);
});

labTest('a diverged run says so', async (lab) => {
  await lab.chooseTable('slope');
  await lab.type('Learning rate', '1e9');
  await lab.button('Step').click();
  await eventually(lab.alert, /diverged/);
  const walk = await openWalkthrough(lab);
  for await (const stage of walk.everyStage()) assert.match(await lab.alert(), /diverged/, stage);
});

/** Shows every part of the view in turn, and calls `look` at each. */
async function tour(lab, look) {
  const { page } = lab;
  const walk = await openWalkthrough(lab);
  const click = async (selector, appears) => {
    await page.locator(selector).click();
    await page.locator(appears).first().waitFor();
    await look(selector);
  };
  for await (const stage of walk.everyStage()) await look(stage);
  await click('[data-testid=row]', '.rows');
  await page.keyboard.press('Escape');
  await click('.extras button >> nth=0', '.quiz');
  await click('.extras button >> nth=1', '.paper');
  await click('.sheet-bar .segments button >> nth=1', '.paper .rules');
  await page.locator('.sheet-bar > button').first().click();
  await walk.settle(() => page.locator('.subject .segments button').last().click());
  if (!await page.locator('.by-hand').count()) await page.locator('.subject > button').click();
  await look('by hand');
}

labTest('Korean covers the Walkthrough', (lab) => tour(lab, async (part) => {
  const names = await lab.page.locator('main [aria-label], main [title]').evaluateAll((all) => all.map((one) => `${one.ariaLabel ?? ''} ${one.title}`));
  const words = `${await lab.page.locator('main').evaluate((main) => main.innerHTML.replace(/<[^>]*>/g, ' '))} ${names}`.match(/[A-Za-z]{3,}/g);
  const kept = ['tanh', 'exp', 'ReLU', 'SGD', 'Adam', 'Shift', 'PageDown', 'PageUp'];
  assert.deepEqual(words.filter((word) => !kept.includes(word)), [], part);
}), { fragment: '#lang=ko' });

for (const colorScheme of ['light', 'dark']) {
  labTest(`axe-core finds nothing in the Walkthrough's ${colorScheme} theme, which fits 1366 × 768`, async (lab) => {
    await lab.page.evaluate(axe.source);
    await tour(lab, async (part) => {
      const { violations } = await lab.page.evaluate(() => window.axe.run());
      assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), [], part);
      const scrolling = await lab.page.locator('html, .side, .stages, .stage-frame > div').evaluateAll(
        (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight).map((box) => box.className));
      assert.deepEqual(scrolling, [], part);
    });
  }, { colorScheme });
}

labTest('on a phone the Walkthrough stacks, and Next stays in reach', async (lab) => {
  await tour(lab, async (part) => assert.equal(await lab.page.evaluate(() => document.documentElement.scrollWidth), 390, part));
  await lab.field('Neuron').scrollIntoViewIfNeeded();
  const { y } = await lab.button('Next').boundingBox();
  assert.ok(y >= 0 && y < 100);
}, PHONE);
