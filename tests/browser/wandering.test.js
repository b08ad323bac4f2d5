// A seeded user who presses things at random, while the network trains.
import assert from 'node:assert/strict';
import { eventually, labTest } from './harness.js';

async function wander([seed, actions]) {
  const below = (count) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * count);
  const oneOf = (items) => items[below(items.length)];
  const areas = ['.transport', '.settings', '.data', '.partition', '.partition', '.network', '.network', '.scores', '.masthead'];
  for (let action = 0; action < actions; action++) {
    const control = oneOf(document.querySelector(oneOf(areas)).querySelectorAll('button, select, input, canvas'));
    if (control.matches('select')) control.selectedIndex = below(control.length);
    if (control.matches('[type=text], [type=range]')) control.value = oneOf(['0', '1', '2', '5', '20', '0.3', '0.01', '300', '-4', '1e30', '', '가']);
    const press = (key) => control.dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey: below(3) === 0, bubbles: true }));
    if (control.matches('canvas, .chip') && below(3)) press(oneOf(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'End', '0', '1', '2']));
    else if (control.matches('button, canvas, [type=checkbox]')) control.click();
    else control.dispatchEvent(new Event('change', { bubbles: true }));
    if (below(3)) await new Promise(requestAnimationFrame);
  }
}

for (const seed of [1, 2]) {
  labTest(`400 random actions break nothing (seed ${seed})`, async ({ page, button, epoch, shapes, step }) => {
    await page.evaluate(wander, [seed, 400]);
    if (await button('English').count()) await button('English').click();
    await button('Replay').click();
    await page.locator('.data select').selectOption('iris-regression');
    await eventually(shapes, ['4-2-1']);
    assert.equal(await epoch(), 0);
    await step(1);
  });
}
