// Links, the browser's history, and the timeline.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { deflateSync } from 'node:zlib';
import jsQR from 'jsqr';
import { PHONE, ROOT, eventually, labTest, mlpLab, percentages, runNatively, scratch } from './harness.js';
import { houses } from './samples.js';

const pinned = (page) => page.getByTestId('pinned-value').textContent();
const recomputed = (link, ...flags) => JSON.parse(mlpLab('run', link, '--json', ...flags));

labTest('a link reproduces a run with its edits, in another browser and on the command line', async (lab) => {
  const { page, button, field, type, step, epoch, scores } = lab;
  await button('New start').click();
  await button('Add a neuron to hidden layer 1', lab.card('Bill')).click();
  await step(3);
  await button('Replay').click();
  await button('Play').click();
  await eventually(epoch, (now) => now > 10);
  await type('Learning rate', '0.05');
  await page.locator('.sheet canvas').press('ArrowRight');
  await type('New value', '2.5');
  await field('Speed').selectOption('32 rows a frame');
  await field('Network shown').selectOption('Body');
  await button('Pause').click();
  await lab.tab('Walkthrough');
  await button('Error again').click();
  await button('Apply this step').click();
  await page.getByText('1 step applied').waitFor();
  await lab.tab('Train');
  const link = await lab.share();
  await eventually(() => page.url(), link);

  const seen = async (at) => [await at.epoch(), await at.scores(), await pinned(at.page), await at.field('Learning rate').inputValue()];
  const other = await lab.visit(link);
  await eventually(() => seen(other), await seen(lab));
  assert.equal(await other.field('Network shown').inputValue(), '1');
  assert.equal(await other.share(), link);
  assert.deepEqual(percentages(recomputed(link)), await scores());
  await Promise.all([step(2), other.step(2)]);
  assert.equal(await pinned(other.page), await pinned(page));
});

labTest('a link opens the walkthrough at its stage, live or by hand, and Compare with its choices', async ({ page, button, field, tab, type, step, share, visit }) => {
  const working = (at) => at.locator('.side').textContent();
  await step(2);
  await tab('Walkthrough');
  await button('Update').click();
  for (const byHand of [false, true]) {
    if (byHand) {
      await button('By hand').click();
      await button('Next').click();
      await button('Error again').click();
      await button('Apply this step').click();
      await page.getByText('1 step applied').waitFor();
    }
    const other = await visit(await share());
    await eventually(() => working(other.page), await working(page));
  }
  await tab('Compare');
  await type('Folds', '3');
  await field('Each branch left out in turn').check();
  const other = await visit(await share());
  assert.deepEqual([await other.field('Folds').inputValue(), await other.field('Each branch left out in turn').isChecked()], ['3', true]);
});

labTest('Back, Forward and a reload each return to the run as it was left', async ({ page, button, step, epoch, scores, shapes, chooseTable }) => {
  const written = async () => eventually(() => recomputed(page.url()).epoch, await epoch());
  await step(4);
  await eventually(() => page.url(), /run=/);
  await written();
  const penguins = await scores();
  await chooseTable('iris');
  await step(2);
  await written();
  await button('Dark theme').click();
  await page.goBack();
  await eventually(async () => [await epoch(), await scores()], [4, penguins]);
  assert.equal(await page.locator('.lesson').count(), 1);
  await page.goForward();
  await eventually(epoch, 2);
  await page.reload();
  assert.deepEqual([await epoch(), await shapes()], [2, ['2-3-3', '2-3-3', '6-4-3']]);
  assert.equal(await page.locator('html').getAttribute('data-theme'), 'dark');
});

labTest('the timeline rewinds to the same digits, and passes the edits again', async ({ page, button, field, type, step, epoch, scores }) => {
  await step(5);
  await type('Learning rate', '0.1');
  await step(7);
  const last = await scores();
  await field('Timeline').fill('3');
  await eventually(scores, percentages(runNatively({ data: { builtin: 'penguins' } }, 3)));
  assert.deepEqual([await epoch(), await field('Learning rate').inputValue()], [3, '0.01']);
  await field('Timeline').press('ArrowRight');
  await eventually(epoch, 4);
  await step(8);
  assert.deepEqual([await scores(), await field('Learning rate').inputValue()], [last, '0.1']);
  await field('Timeline').press('Home');
  await eventually(epoch, 0);
  await button('Lower the rate').click();
  await eventually(() => field('Timeline').isDisabled(), true);
  assert.equal(await page.locator('.timeline span').count(), 0);
});

labTest('the QR code holds the link, as jsQR reads it', async ({ page, button, field, step }) => {
  await step(1);
  await button('Share').click();
  await page.getByText('Lock or hide controls').click();
  await field('Learning rate', page.getByRole('dialog')).selectOption('Locked');
  const link = await eventually(() => page.getByRole('textbox', { name: 'Link' }).inputValue(), /&lock=rate&run=/);
  const shot = await page.getByRole('img', { name: 'QR code' }).screenshot();
  const [pixels, width, height] = await page.evaluate(async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    context.drawImage(picture, 0, 0);
    return [new Uint8Array(context.getImageData(0, 0, picture.width, picture.height).data).toBase64(), picture.width, picture.height];
  }, shot.toString('base64'));
  assert.equal(jsQR(new Uint8ClampedArray(Buffer.from(pixels, 'base64')), width, height).data, link);
  await button('Copy').click();
  await button('Copied').waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);
  await field('The lesson, from the start of this part').check();
  await field('Sub-vectors', page.getByRole('dialog')).selectOption('Hidden');
  await eventually(() => page.getByRole('textbox', { name: 'Link' }).inputValue(), /#lesson=penguins&hide=partition&lock=rate$/);
  await page.getByText('The lesson asks for this').waitFor();
}, { permissions: ['clipboard-read', 'clipboard-write'], ...PHONE });

labTest('a link on a user\'s table asks for the file, and takes only the same one', async ({ button, drop, epoch, share, visit, page }) => {
  const table = scratch('houses.csv', houses());
  await drop(table);
  await button('Start training').click();
  await eventually(() => button('Pause').count(), 1);
  await eventually(epoch, (now) => now > 3);
  await button('Pause').click();
  await button('Step').click();
  const link = await share();
  const [reached, scores] = [recomputed(link).epoch, (at) => at.getByTestId('r2').allTextContents()];
  assert.ok(link.length < 700);

  const other = await visit(link);
  assert.match(await other.alert(), /made on the table houses\.csv/);
  await other.drop(scratch('changed.csv', houses().replace(/7/, '8')));
  await eventually(other.alert, /not the table/);
  await other.page.getByRole('alert').locator('input').setInputFiles(scratch('renamed.csv', houses()));
  await eventually(other.epoch, reached);
  assert.deepEqual(await scores(other.page), await scores(page));
  assert.throws(() => recomputed(link, '--table', 'changed.csv'), /not the table/);
});

labTest('a damaged link says what is wrong, stays in the address, and leaves a lab that works', async ({ step, share, visit }) => {
  await step(1);
  const link = await share();
  for (const [damaged, message] of [
    [link.slice(0, -9), /cut short/],
    [link.replace(/.{4}(.{8})$/, 'AAAA$1'), /changed/],
    [link.replace('run=1', 'run=7'), /newer|later/],
    ['#lesson=xor&step=9', /no such lesson/],
    ['#hide=rate,colour', /“colour”, which is not a part/],
  ]) {
    const other = await visit(damaged);
    assert.match(await other.alert(), message);
    await other.step(1);
    assert.ok(other.page.url().endsWith(damaged));
  }
});

labTest('a long way to a link\'s epoch can be cut short', async ({ button, epoch, type, step }) => {
  await button('Stop here').click();
  await type('Learning rate', '0.02');
  assert.ok(await epoch() < 4e9);
  await step(1);
}, { fragment: `#run=${pack({ experiment: { data: { builtin: 'penguins' } }, position: { epoch: 4e9 } })}` });

/** As docs/links.md describes the format. */
function pack(changes) {
  const data = deflateSync(JSON.stringify(changes)).toString('base64url');
  return `1.${data.length}.${data}`;
}

labTest('the released links open with the scores that they were made with', async ({ visit }) => {
  for (const line of fs.readFileSync(path.join(ROOT, 'tests/released/links-1.txt'), 'utf8').trim().split('\n')) {
    const [link, ...shown] = line.split(' ').reverse();
    const { page, drop, tab } = await visit(new URL(link).hash);
    if (await page.getByRole('alert').count()) await drop(path.join(ROOT, 'tests/released/link-table-1.csv'));
    await eventually(async () => {
      await tab('Train');
      return page.locator('[data-testid=epoch], [data-testid=g-mean]').allTextContents();
    }, shown.reverse());
  }
});
