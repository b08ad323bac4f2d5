// The written site on a static host, under a sub-path: its size, offline use, updates, and what can fail.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { ROOT, eventually, helpers, mlpLab, newContext, percentages, runNatively, scratch } from './harness.js';
import { host } from './programs.js';

/** `prepare` comes before the first visit. */
function siteTest(name, body, { prepare, fragment = '', ...options } = {}) {
  test(name, async (t) => {
    const folder = scratch('site');
    mlpLab('site', folder);
    const [site, context] = [await host(folder), await newContext(options)];
    t.after(() => context.close().then(site.close));
    const page = await context.newPage();
    await prepare?.({ site, page });
    await page.goto(site.address + fragment);
    await body({ ...helpers(page), site, folder });
  });
}

const isControlled = (page) => eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state), 'activated');

for (const fragment of ['', '#lesson=protein&lang=ko']) {
  siteTest(`the first screen of "${fragment}" takes at most 600 kB gzipped`, async ({ page, site, picture }) => {
    await page.getByTestId('epoch').waitFor();
    await picture();
    const bytes = [...new Set(site.sent)].reduce((sum, file) => sum + gzipSync(fs.readFileSync(file)).length, 0);
    assert.ok(bytes <= 600_000, `${bytes} bytes`);
  }, { fragment, prepare: ({ site }) => (site.fails = (url) => /engine_bg|page_rest/.test(url)) });
}

siteTest('another address opens even if it is the first thing that happens', async ({ page, shapes }) => {
  await page.getByTestId('epoch').waitFor();
  await page.evaluate(() => (location.hash = 'lesson=iris'));
  await eventually(shapes, ['4-2-1']);
});

siteTest('after one visit, what was never opened works offline too', async ({ page, site, button, tab, drop, step, scores, chooseTable }) => {
  await isControlled(page);
  site.close();
  await page.goto('about:blank');
  await page.goto(`${site.address}?from=slides#lesson=xor`);
  await chooseTable('digits');
  await step(1);
  assert.deepEqual(await scores(), percentages(runNatively({ data: { builtin: 'digits' } }, 1)));
  await tab('Walkthrough');
  await button('Next').click();
  await drop(path.join(ROOT, 'tests/released/model-1.csv'));
  await button('Start training').waitFor();
}, { serviceWorkers: 'allow' });

siteTest('an update never mixes two releases, even if it breaks off', async ({ page, site, folder, button, chooseTable, step }) => {
  await isControlled(page);
  const releasesUsed = (at) => at.evaluate(() => [...new Set(performance.getEntriesByType('resource').map(({ name }) => name.match(/release-\w+/)[0]))]);
  const [before] = await releasesUsed(page);
  fs.mkdirSync(scratch('lessons'));
  fs.copyFileSync(path.join(ROOT, 'tests/released/lesson-1.json'), scratch('lessons/new.json'));
  mlpLab('site', folder, '--lessons', scratch('lessons'));
  const visit = async () => {
    const other = await page.context().newPage();
    await other.goto(site.address);
    await helpers(other).step(1);
    return other;
  };

  site.fails = (url) => url.includes('digits');
  const updated = await visit();
  const [now, ...more] = await releasesUsed(updated);
  assert.deepEqual([now === before, more], [false, []]);
  // The host no longer has the files of the page that is still open.
  await chooseTable('digits');
  await step(1);
  await button('Lessons').click();
  await eventually(() => page.locator('.lessons li').count(), 9);
  site.fails = () => true;
  assert.deepEqual(await releasesUsed(await visit()), [before], 'offline, the last whole release opens');

  site.fails = () => false;
  await updated.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await eventually(() => updated.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state), 'installed');
  const outside = await page.context().newPage();
  await Promise.all(page.context().pages().filter((one) => one !== outside).map((one) => one.close()));
  await eventually(async () => {
    await outside.goto(`${site.address}pkg/engine.js`).catch(() => {});
    const kept = await outside.evaluate(() => caches.keys());
    await outside.goto('about:blank');
    return kept;
  }, [`${site.address}${now}/`]);
  site.fails = () => true;
  assert.deepEqual(await releasesUsed(await visit()), [now]);
}, { serviceWorkers: 'allow' });

siteTest('a browser without SIMD is told so', async ({ alert }) => {
  assert.match(await alert(), /needs WebAssembly with SIMD.*지원하지 않습니다/s);
}, { prepare: ({ page }) => page.addInitScript(() => (WebAssembly.validate = (bytes) => !bytes.includes(0xfd))) });

for (const [file, wayBack] of [['page.js', /^Reload/], ['page_bg.wasm', /^Reload/], ['split_page_rest.wasm', 'Try again'], ['engine_bg.wasm', 'Try again']]) {
  siteTest(`a failed download of ${file} is explained, and the link opens after it`, async ({ page, site, alert, epoch }) => {
    assert.match(await alert(), /could not be downloaded/);
    site.fails = () => false;
    await page.getByRole('button', { name: wayBack }).click();
    await eventually(epoch, 500);
  }, { fragment: '#lesson=overfitting&step=2', prepare: ({ site }) => (site.fails = (url) => url.endsWith(`/${file}`)) });
}

for (const script of ['worker.js', 'paint.js']) {
  siteTest(`after a crash of ${script} the run comes back, with its edits`, async ({ page, button, alert, type, step, epoch, scores, picture }) => {
    await step(3);
    await type('Learning rate', '0.1');
    await step(3);
    const before = [await epoch(), await scores(), await picture()];
    await page.workers().find((worker) => worker.url().endsWith(script)).evaluate(() => {
      self.onmessage = () => { throw new Error('out of memory'); };
    });
    await page.setViewportSize({ width: 1300, height: 768 });
    if (script === 'worker.js') await button('Step').click();
    assert.match(await alert(), /has stopped.*Your work is kept/);
    await page.setViewportSize({ width: 1366, height: 768 });
    await button('Try again').click();
    await eventually(async () => [await epoch(), await scores(), await picture()], before);
    await step(1);
  });
}
