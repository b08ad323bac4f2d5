// The main flows in Firefox, against the native binary's digits.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, helpers, mlpLab, percentages, scratch } from './harness.js';
import { host, launchFirefox } from './programs.js';
import { houses } from './samples.js';

test('in Firefox: a lesson, Play, edits, the timeline, a link, every view, and a table of one\'s own', async (t) => {
  mlpLab('site', scratch('site'));
  const [site, browser] = [await host(scratch('site')), await launchFirefox()];
  t.after(() => browser.close().then(site.close));
  const [page, faults] = [await browser.newPage({ viewport: { width: 1366, height: 768 } }), []];
  page.on('pageerror', (fault) => faults.push(fault.message));
  const { button, field, type, tab, epoch, scores, shapes, share, card } = helpers(page);
  await page.goto(`${site.address}#lang=en`);

  await button('The bill').click();
  await button('Play').click();
  await page.getByText('As you predicted.').waitFor();
  await button('Add a neuron to hidden layer 1', card('Body')).click();
  await eventually(shapes, ['2-3-3', '2-4-3', '6-4-3']);
  await type('Learning rate', '0.03');
  await eventually(epoch, (now) => now > 30);
  await button('Pause').click();
  await field('Timeline').fill('25');
  await eventually(epoch, 25);
  const [link, shown] = [await share(), await scores()];
  assert.deepEqual(shown, percentages(JSON.parse(mlpLab('run', link, '--json'))));
  await page.goto('about:blank');
  await page.goto(link);
  await eventually(scores, shown);
  await eventually(() => page.locator('.sheet canvas').evaluate((canvas) => canvas.toDataURL().length), (length) => length > 30_000);

  await tab('Walkthrough');
  await button('Error again').click();
  await button('Apply this step').click();
  await page.getByText('1 step applied').waitFor();
  await tab('Compare');
  await type('Epochs', '5');
  await button('Start').click();
  await page.getByText('All 90 runs are done.').waitFor();
  await tab('Data');
  await page.locator('.intake input').setInputFiles(scratch('houses.csv', houses()));
  await page.getByText('houses.csv').first().waitFor();
  await button('Start training').click();
  await page.getByTestId('r2').first().waitFor();
  await eventually(epoch, (now) => now > 3);
  assert.deepEqual(faults, []);
});
