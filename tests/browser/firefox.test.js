// The main flows in Firefox, against the native binary's digits.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, mlpLab, percentages, scratch } from './harness.js';
import { host, launchFirefox } from './programs.js';
import { houses } from './samples.js';

test('in Firefox: a lesson, edits, the timeline, a link, every view, a table of one\'s own, and offline', async (t) => {
  mlpLab('site', scratch('site'));
  const [site, browser] = [await host(scratch('site')), await launchFirefox()];
  t.after(() => browser.close().then(site.close));
  const [page, faults] = [await browser.newPage(), []];
  page.on('pageerror', (fault) => faults.push(fault.message));
  const press = (name) => page.locator(`::-p-xpath(//button[@aria-label="${name}" or normalize-space()="${name}"])`).click();
  const texts = (selector) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
  const shows = (words) => eventually(() => page.evaluate(() => document.body.innerText), (all) => all.includes(words));
  const [epoch, scores] = [async () => Number((await texts('[data-testid=epoch]'))[0]), () => texts('[data-testid=g-mean]')];
  const type = async (name, text) => {
    await page.locator(`[aria-label="${name}"]`).click({ count: 3 });
    await page.keyboard.type(`${text}\n`);
  };
  await page.setViewport({ width: 1366, height: 768 });
  await page.goto(`${site.address}#lang=en`);

  await press('The bill');
  await press('Play');
  await shows('As you predicted.');
  await press('Add a neuron to hidden layer 1');
  await shows('2-4-3');
  await type('Learning rate', '0.03');
  await eventually(epoch, (now) => now > 30);
  await press('Pause');
  await press('Step');
  await page.mouse.click(700, 104);
  await eventually(() => page.$eval('.timeline input', ({ value, max }) => max - value), (gap) => gap > 5);
  await press('Share');
  const link = await page.locator('.copyable input').map(({ value }) => value).wait();
  const shown = await eventually(scores, percentages(JSON.parse(mlpLab('run', link, '--json'))));

  await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state), 'activated');
  site.fails = () => true;
  await page.goto('about:blank');
  await page.goto(link);
  await eventually(scores, shown);
  await eventually(() => page.$eval('.sheet canvas', (canvas) => canvas.toDataURL().length), (length) => length > 30_000);

  for (const name of ['Walkthrough', 'Error again', 'Apply this step']) await press(name);
  await shows('1 step applied');
  await press('Compare');
  await type('Epochs', '5');
  await press('Start');
  await shows('All 90 runs are done.');
  await press('Data');
  await (await page.waitForSelector('.intake input')).uploadFile(scratch('houses.csv', houses()));
  await shows('size_area');
  await press('Start training');
  await eventually(epoch, (now) => now > 3);
  assert.notDeepEqual(await texts('[data-testid=r2]'), []);
  assert.deepEqual(faults, []);
});
