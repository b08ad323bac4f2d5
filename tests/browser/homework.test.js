// Networks typed by hand, the quiz, and worksheets.
import assert from 'node:assert/strict';
import { eventually, labTest } from './harness.js';
import { assertLinesWorkOut, assertNear, openWalkthrough, read } from './walker.js';

const sigmoid = (z) => 1 / (1 + Math.exp(-z));

/** The textbook rules for a 2-2-2 sigmoid network, in f64. A neuron is [weight, weight, bias]. */
function byTheBook({ x, t, hidden, output, rate }) {
  const sums = (layer, inputs) => layer.map(([a, b, bias]) => a * inputs[0] + b * inputs[1] + bias);
  const h = sums(hidden, x).map(sigmoid);
  const y = sums(output, h).map(sigmoid);
  const outputDeltas = y.map((value, k) => (value - t[k]) * value * (1 - value));
  const back = (weights, deltas = outputDeltas) => h.map((_, j) => deltas[0] * weights[0][j] + deltas[1] * weights[1][j]);
  const hiddenDeltas = back(output).map((signal, j) => signal * h[j] * (1 - h[j]));
  const gradients = [hiddenDeltas.map((delta) => [...x, 1].map((input) => delta * input)), outputDeltas.map((delta) => [...h, 1].map((input) => delta * input))];
  const updated = [hidden, output].map((layer, l) => layer.map((neuron, j) => neuron.map((weight, i) => weight - rate * gradients[l][j][i])));
  const error = ((t[0] - y[0]) ** 2 + (t[1] - y[1]) ** 2) / 2;
  return { h, y, error, back, hiddenDeltas, outputDeltas, gradients, updated };
}

const EXAMPLE = { x: [0.6, 1 / 3], t: [0, 1], hidden: [[0.3, -0.5, 0.1], [1.25, 0.4, -0.2]], output: [[0.7, -0.4, 0.05], [-0.6, 0.9, 0.1]], rate: 0.5 };

async function typeExample(lab) {
  const walk = await openWalkthrough(lab);
  await lab.button('By hand').click();
  const typed = { 'Input x₁': '0,6', 'Input x₂': ' 1 / 3 ', 'Target t₁': '0', 'Target t₂': '1', 'Learning rate': '1/2' };
  for (const [layer, from, to] of [[EXAMPLE.hidden, 'x', 'h'], [EXAMPLE.output, 'h', 'y']]) {
    layer.forEach(([a, b, bias], j) => Object.assign(typed, {
      [`the weight from ${from}₁ to ${to}${'₁₂'[j]}`]: a.toFixed(3).replace('.', ',').replace('-', '−'),
      [`the weight from ${from}₂ to ${to}${'₁₂'[j]}`]: String(b),
      [`the bias of ${to}${'₁₂'[j]}`]: String(bias),
    }));
  }
  for (const [name, text] of Object.entries(typed)) await lab.type(name, text);
  await eventually(() => lab.field('the bias of y₂').inputValue(), '0.1');
  return walk;
}

labTest('a typed network matches the textbook rules, survives a reload, and leaves the live run alone', async (lab) => {
  await lab.step(4);
  const [scores, book] = [await lab.scores(), byTheBook(EXAMPLE)];
  let walk = await typeExample(lab);
  for (const [bad, message] of [['1/0', /Type a number/], ['1/2/3', /Type a number/], ['1e9', /1000000/]]) {
    await lab.type('Input x₁', bad);
    await eventually(lab.alert, message);
    assert.equal(await lab.field('Input x₁').inputValue(), '0.6');
  }
  await lab.button('Done').click();
  for await (const stage of walk.everyStage()) assertLinesWorkOut(await walk.lines(), stage);
  const second = byTheBook({ ...EXAMPLE, hidden: book.updated[0], output: book.updated[1] });
  assertNear((await walk.values()).error, second.error);
  await walk.settle(() => lab.button('Apply this step').click());
  await walk.goTo('Backward: Hidden');
  assertNear((await walk.values()).gradient, second.gradients[0][0][0]);
  await lab.page.getByRole('tab', { name: 'Train' }).click();
  assert.deepEqual([await lab.epoch(), await lab.scores()], [4, scores]);

  await lab.page.reload();
  walk = await openWalkthrough(lab);
  await walk.settle(() => lab.button('By hand').click());
  await lab.button('Done').click();
  await walk.goTo('Backward: Hidden');
  assertNear((await walk.values()).gradient, book.gradients[0][0][0]);
});

labTest('a typed network changes shape and undoes it, and Check it explains a ReLU kink', async (lab) => {
  const walk = await typeExample(lab);
  await walk.settle(() => lab.button('Hidden: one fewer').click());
  assert.equal(await lab.field('the bias of h₂').count(), 0);
  await walk.settle(() => lab.button('Undo').click());
  assert.equal(await lab.field('the weight from x₁ to h₂').inputValue(), '1.25');
  await lab.field('Activation').selectOption('ReLU');
  for (const [name, text] of [['Input x₁', '1'], ['Input x₂', '1'], ['the weight from x₁ to h₁', '1/4'], ['the bias of h₁', '1/4']]) await lab.type(name, text);
  await lab.button('Done').click();
  await walk.goTo('Backward: Hidden');
  await eventually(() => lab.page.locator('.check').textContent(), /Gradient 0.*at a kink.*The slope is 0 to the left and 0\.\d+ to the right/);
});

labTest('the quiz hides each value, takes answers and names the usual slips', async (lab) => {
  const { page, button } = lab;
  const [walk, book] = [await typeExample(lab), byTheBook(EXAMPLE)];
  await button('Done').click();
  await walk.goTo('Backward: Hidden');
  const answers = Object.entries(await walk.values()).filter(([key]) => key !== 'input').map(([, value]) => value.replace('−', ''));
  await button('Quiz me').click();
  await page.locator('.asked').waitFor();
  const visible = await page.locator('#walkthrough').textContent();
  assert.deepEqual(answers.filter((answer) => visible.includes(answer)), []);
  const answer = async (value, feedback) => {
    await lab.type('Your answer', typeof value === 'number' ? value.toPrecision(4) : value);
    await eventually(() => page.locator('.feedback').textContent(), feedback);
  };
  const [[signal], [delta], gradient] = [book.back(EXAMPLE.output), book.hiddenDeltas, book.gradients[0][0][0]];
  await answer(-signal, /not the sign/);
  await answer(book.back(book.updated[1])[0], /already updated/);
  await answer(book.back(EXAMPLE.output, book.y.map((y, k) => y - EXAMPLE.t[k]))[0], /next layer's slopes are missing/);
  await answer(signal * 1.5, /Not right.*Hint/);
  await answer(signal * 0.98, /more digits/);
  await answer('half', /Type a number/);
  await answer(signal.toPrecision(3).replace('.', ','), /Right/);
  await page.keyboard.press('PageDown');
  await eventually(() => page.locator('.asked').getAttribute('data-line'), 'delta');
  await answer(signal, /slope is missing/);
  await answer(delta, /Right/);
  assert.equal(await page.locator('.asked .numbers').count(), 0);
  await button('Hint').click();
  await page.locator('.asked .numbers').waitFor();
  await answer(delta, /That is δ/);
  await answer(gradient, /Right.*stage is done/);

  await walk.settle(() => button('Next').click());
  await answer(0.5 * gradient, /uphill/);
  await answer(-gradient, /rate is missing/);
  await answer(-0.5 * gradient, /Right/);
  await answer('0.3', /Not right/);
  await answer(0.3 + 0.5 * gradient, /uphill/);
  await answer(book.updated[0][0][0], /Right/);

  // Working ahead to the gradient counts.
  await walk.goTo('Backward: Hidden');
  await answer(gradient, /Right.*stage is done/);
});

const pages = async (page, format) => (await page.pdf({ format })).toString('latin1').match(/\/Type\s*\/Page\b/g).length;

labTest('each seed gives a one-page worksheet, and its key follows from the printed numbers', async (lab) => {
  const { page, button } = lab;
  await openWalkthrough(lab);
  await button('Worksheet').click();
  await button('A network for each student').click();
  await lab.type('First seed', '41');
  await lab.type('Students', '3');
  await eventually(() => page.locator('.paper h2 + span').allTextContents(), ['Seed 41', 'Seed 42', 'Seed 43']);
  assert.equal((await page.locator('.answer').allTextContents()).join(''), '');
  assert.deepEqual([await pages(page, 'A4'), await pages(page, 'Letter')], [3, 3]);
  await lab.field('With answers').check();
  await eventually(() => page.locator('.paper h2').first().textContent(), 'Answer key');
  const networks = new Set();
  for (const paper of await page.locator('.paper').all()) {
    const cells = await paper.locator('.halves td').allTextContents();
    const column = (offset) => cells.filter((_, index) => index % 3 === offset);
    const neurons = [0, 3, 6, 9].map((first) => column(0).slice(first, first + 3).map(read));
    const x = (await paper.locator('.neuron .value').allTextContents()).slice(0, 2).map(read);
    const t = (await paper.locator('.target').allTextContents()).map((text) => read(text.slice(4)));
    const book = byTheBook({ x, t, hidden: neurons.slice(0, 2), output: neurons.slice(2), rate: 0.5 });
    book.gradients.flat(2).forEach((gradient, index) => assertNear(column(1)[index], gradient));
    book.updated.flat(2).forEach((weight, index) => assertNear(column(2)[index], weight));
    networks.add(String(neurons));
  }
  assert.equal(networks.size, 3);
});

labTest('the worksheet of any step gives no answer away, and takes at most two pages', async (lab) => {
  const { page, button, field } = lab;
  const check = async () => {
    await button('Worksheet').click();
    const blank = await page.locator('.paper').evaluate((paper) => paper.innerHTML.split(/<[^>]*>/));
    assert.ok(await pages(page, 'Letter') <= 2);
    await field('With answers').check();
    await eventually(() => page.locator('.paper h2').textContent(), 'Answer key');
    const answers = (await page.locator('.question .value, .answer').allTextContents()).filter((answer) => answer.length > 5);
    assert.ok(answers.length > 10);
    assert.deepEqual(answers.filter((answer) => blank.includes(answer)), []);
    assert.ok(await pages(page, 'Letter') <= 2);
    await button('← Walkthrough').click();
  };
  await lab.chooseTable('multiple-features');
  await button('More…').click();
  await field('How it is trained').selectOption('Joint');
  await field('Optimiser').selectOption('Adam');
  await field('Error function').selectOption('Squared');
  await lab.type('Batch size', '16');
  await page.keyboard.press('Escape');
  await lab.step(1);
  const walk = await openWalkthrough(lab);
  await check();
  // The largest network that still gets tables: 2-6-3, with 39 parameters.
  await walk.settle(() => button('By hand').click());
  for (const name of ['Hidden', 'Hidden', 'Hidden', 'Hidden', 'Output']) await walk.settle(() => button(`${name}: one more`).click());
  await check();
});
