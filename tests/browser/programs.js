// The programs that the tests run: the lab's binary, a static host and the browsers.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { chromium } from 'playwright-core';

export const ROOT = path.join(import.meta.dirname, '../../');
const CHROMIUM_FLAGS = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic', '--no-first-run'];

export const binary = (profile) => path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', profile, 'mlp-lab');

/** Returns the server's process and its address. */
export async function serve(program, ...flags) {
  const server = spawn(program, ['serve', '--port', '0', '--no-open', ...flags], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [address] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  if (server.exitCode !== null) throw new Error(`mlp-lab serve ${flags.join(' ')} has failed`);
  return [server, String(address).trim()];
}

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.wasm': 'application/wasm', '.svg': 'image/svg+xml' };

/**
 * Serves a folder under a sub-path and lets browsers reuse its files for ten minutes, as GitHub Pages does.
 * `sent` lists the files sent, and `fails` can be set to a function that picks requests to cut off.
 */
export async function host(folder) {
  const prefix = '/teacher/mlp-lab/';
  const site = { sent: [], fails: () => false };
  const server = http.createServer((request, response) => {
    if (site.fails(request.url)) return request.destroy();
    const file = path.join(folder, request.url.slice(prefix.length).split('?')[0] || 'index.html');
    if (!request.url.startsWith(prefix) || !fs.existsSync(file)) return response.writeHead(404).end();
    site.sent.push(file);
    response.writeHead(200, { 'Content-Type': TYPES[path.extname(file)] ?? 'application/octet-stream', 'Cache-Control': 'max-age=600' });
    response.end(fs.readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(site, { address: `http://127.0.0.1:${server.address().port}${prefix}`, close: () => server.close().closeAllConnections() });
}

const onPath = (...names) => names.flatMap((name) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name))).find(fs.existsSync);

export function launchChromium() {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath('chromium'), args: CHROMIUM_FLAGS });
}

/** Through Puppeteer, as Playwright needs a Firefox of its own making. */
export async function launchFirefox() {
  const { launch } = await import('puppeteer-core');
  return launch({ browser: 'firefox', executablePath: process.env.FIREFOX ?? onPath('firefox-esr', 'firefox') });
}

/** A service worker would keep a test from intercepting requests, and would take a benchmark's time. */
export const LAPTOP = { viewport: { width: 1366, height: 768 }, locale: 'en-GB', serviceWorkers: 'block' };

/** Waits until the page has fetched its engine, and the trainer has the run. */
export async function wake(page) {
  for (const [name, epoch] of [['Step', '1'], ['Replay', '0']]) {
    await page.getByRole('button', { name, exact: true }).click();
    await page.getByTestId('epoch').getByText(epoch, { exact: true }).waitFor();
  }
}
