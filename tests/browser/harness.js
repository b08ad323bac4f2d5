// Serves the lab with the real binary and drives it in Chromium.
import assert from 'node:assert/strict';
import axe from 'axe-core';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { watchPainter } from './painter.js';
import { LAPTOP, ROOT, binary, launchChromium, serve } from './programs.js';

export { ROOT };
const BINARY = binary('debug');
const PYTHON = path.join(ROOT, '.tools/python/bin/python');
const PATIENCE = 30_000;
/** The folder of the real protein tables, which cannot be shipped. Tests that need it are skipped without it. */
export const PROTEINS = process.env.MLP_LAB_PROTEINS;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'mlp-lab-'));
let server, browser, usualAddress;

before(async () => {
  [server, usualAddress] = await serve(BINARY);
  browser = await launchChromium();
});

after(async () => {
  server.kill();
  fs.rmSync(folder, { recursive: true });
  await browser?.close();
});

/** A path in a folder that lasts as long as the test file; with `contents`, a file there. */
export function scratch(name, contents) {
  const file = path.join(folder, name);
  if (contents !== undefined) fs.writeFileSync(file, contents);
  return file;
}

const output = (program, args) => execFileSync(program, args, { cwd: folder, maxBuffer: 1e8, encoding: 'utf8', stdio: 'pipe' });
export const mlpLab = (...args) => output(BINARY, args);
/** With the packages of `tests/requirements.txt`. */
export const python = (...args) => output(PYTHON, ['-X', 'utf8', ...args]);

/** The report of the native binary. */
export function runNatively(experiment, epochs) {
  return JSON.parse(mlpLab('run', scratch('native.json', JSON.stringify(experiment)), '--json', '--epochs', String(epochs)));
}

/** The G-Means that the page should show for a report. */
export const percentages = (report) => report.networks.map(({ test }) => (100 * test.g_mean).toFixed(1));

/** Retries until `read()` gives `expected`, or satisfies it if it is a function or a pattern. */
export async function eventually(read, expected) {
  for (const deadline = Date.now() + PATIENCE; ; await new Promise((resolve) => setTimeout(resolve, 20))) {
    const found = await read();
    try {
      if (expected instanceof RegExp) assert.match(found, expected);
      else if (typeof expected === 'function') assert.ok(expected(found), `${JSON.stringify(found)} fails ${expected}`);
      else assert.deepEqual(found, expected);
      return found;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export async function newContext(options) {
  const context = await browser.newContext({ ...LAPTOP, ...options });
  context.setDefaultTimeout(PATIENCE);
  await context.addInitScript(watchPainter);
  return context;
}

/**
 * A test with a freshly opened lab, served with `flags`. It fails on any request to another host, any upload,
 * and any uncaught error other than `expectedFault`.
 */
export function labTest(name, body, { fragment = '', flags, skip, expectedFault, ...options } = {}) {
  test(name, { skip, timeout: 8 * PATIENCE }, async (t) => {
    const [own, address] = flags ? await serve(BINARY, ...flags) : [null, usualAddress];
    t.after(() => own?.kill());
    const [contexts, faults, requests] = [[], [], []];
    // Each call stands for another person's machine.
    const visit = async (link, theirs) => {
      const context = await newContext(theirs);
      contexts.push(context);
      context.on('weberror', (fault) => faults.push(fault.error().message));
      context.on('request', (request) => {
        requests.push(request.url());
        if (request.method() !== 'GET') faults.push(`${request.method()} ${request.url()}`);
      });
      const page = await context.newPage();
      await page.goto(new URL(link, address).href);
      await page.locator('main').waitFor();
      return { ...helpers(page), requests, visit };
    };
    try {
      await body(await visit(fragment, options));
      assert.deepEqual(faults.filter((fault) => !expectedFault?.test(fault)), []);
      assert.deepEqual(requests.filter((url) => !url.replace(/^blob:/, '').startsWith(address)), []);
    } finally {
      await Promise.all(contexts.map((context) => context.close()));
    }
  });
}

export function helpers(page) {
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const field = (name, within = page) => within.getByLabel(name, { exact: true });
  const epoch = async () => Number(await page.getByTestId('epoch').textContent());
  const group = (name) => page.locator('.partition').getByRole('group', { name, exact: true });
  return {
    page, button, field, epoch, group,
    card: (name) => page.getByRole('group', { name: `${name} network`, exact: true }),
    chip: (name) => button(name, page.locator('.partition')),
    columns: (name) => group(name).locator('.chip').allTextContents(),
    scores: () => page.getByTestId('g-mean').allTextContents(),
    shapes: () => page.locator('.card .shape > :first-child').allTextContents(),
    alert: () => page.getByRole('alert').textContent(),
    picture: (selector = '.sheet canvas') => page.locator(selector).evaluate((canvas) => window.untilPainted().then(() => canvas.toDataURL())),
    async type(name, text, within) {
      await field(name, within).fill(text);
      await field(name, within).press('Enter');
    },
    async chooseTable(name) {
      const before = await page.locator('.data .hint').first().textContent();
      await page.locator('.data select').selectOption(name);
      await eventually(() => page.locator('.data .hint').first().textContent(), (about) => about !== before);
    },
    tab: (name) => page.getByRole('tab', { name, exact: true }).click(),
    /** Drops files on the page, as from a file manager. */
    async drop(...files) {
      const dataTransfer = await page.evaluateHandle((files) => {
        const transfer = new DataTransfer();
        for (const [name, base64] of files) transfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
        return transfer;
      }, files.map((file) => [path.basename(file), fs.readFileSync(file, 'base64')]));
      for (const event of ['dragover', 'drop']) await page.dispatchEvent('main', event, { dataTransfer });
    },
    /** Presses a button, and returns the path of the file that it saves. */
    async save(name) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      await download.saveAs(scratch(download.suggestedFilename()));
      return scratch(download.suggestedFilename());
    },
    /** The link in the Share dialog. */
    async share() {
      await button('Share').click();
      const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
      await page.keyboard.press('Escape');
      return link;
    },
    async axeFindings() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
    async step(times) {
      const target = (await epoch()) + times;
      for (let click = 0; click < times; click++) await button('Step').click();
      await eventually(epoch, target);
    },
  };
}
