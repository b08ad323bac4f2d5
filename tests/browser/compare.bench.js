// `cargo xtask bench-compare`: the default comparison through the page and the command line, beside the page's
// own estimate; Train's frame rate meanwhile; and, given the real tables, the memory that the largest takes.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { LAPTOP, binary, launchChromium, serve, wake } from './programs.js';

const [BINARY, PROTEINS] = [binary('release'), process.env.MLP_LAB_PROTEINS];
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'mlp-lab-'));
const [server, address] = await serve(BINARY, ...(PROTEINS ? ['--data', PROTEINS] : []));
const secondsSince = (start) => Number(((performance.now() - start) / 1000).toFixed(1));

/** Calls `measure` with a page on a table, in a browser of its own. */
async function onTable(table, measure) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage(LAPTOP);
    const until = (selector) => page.waitForFunction((selector) => document.querySelector(selector), selector, { timeout: 0, polling: 50 });
    await page.goto(address);
    await wake(page);
    await page.locator('.data select').selectOption(table);
    if (table !== 'penguins') await page.waitForFunction(() => !document.querySelector('.data').textContent.includes('Adelie'));
    return await measure(page, until, browser);
  } finally {
    await browser.close();
  }
}

async function startComparing(page, until, chosenStarts) {
  await page.locator('#compare-tab').click();
  await until('#compare[aria-busy=false] .comparison td');
  if (chosenStarts) {
    await page.getByLabel('Starts').fill(String(chosenStarts));
    await page.getByLabel('Starts').press('Enter');
    await page.waitForTimeout(1500);
  }
  const estimate = (await page.getByTestId('compare-status').textContent()).match(/About (.*) on/)[1];
  const starts = await page.getByLabel('Starts').inputValue();
  await page.locator('.compare-bar .primary').dispatchEvent('click');
  return { estimate, starts };
}

/** With `chosenStarts` in place of the page's default. */
const timeComparison = (builtin, chosenStarts) => onTable(builtin, async (page, until) => {
  const [{ estimate, starts }, begun] = [await startComparing(page, until, chosenStarts), performance.now()];
  await until('#compare .primary[aria-disabled=true]');
  const [inThePage, file] = [secondsSince(begun), path.join(folder, 'experiment.json')];
  fs.writeFileSync(file, JSON.stringify({ data: { builtin } }));
  const again = performance.now();
  execFileSync(BINARY, ['compare', file, '--starts', starts], { stdio: 'ignore' });
  return { starts: Number(starts), estimate, 'page, s': inThePage, 'command line, s': secondsSince(again) };
});

const play = (page) => page.evaluate(async () => {
  const [epoch, gaps] = [() => Number(document.querySelector('[data-testid=epoch]').textContent), []];
  document.querySelector('.play').click();
  const first = epoch();
  for (let last = await new Promise(requestAnimationFrame), end = last + 5000; last < end; last += gaps.at(-1)) {
    gaps.push((await new Promise(requestAnimationFrame)) - last);
  }
  document.querySelector('.play').click();
  return `${Math.round(gaps.length / 5)} frames/s, longest ${Math.round(Math.max(...gaps))} ms, ${Math.round((epoch() - first) / 5)} epochs/s`;
});

const timeTrain = (builtin) => onTable(builtin, async (page, until) => {
  const alone = await play(page);
  await page.locator('#compare-tab').click();
  await page.getByRole('button', { name: /^As in Oh's paper/ }).click();
  await startComparing(page, until);
  await page.locator('#train-tab').click();
  return { alone, 'beside a comparison': await play(page) };
});

/** The tab's process with its workers, from Linux's /proc. Anonymous memory leaves out Chromium's own code. */
const measureMemory = () => onTable('penguins', async (page, until, browser) => {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const ofProcess = ({ id }) => Number(fs.readFileSync(`/proc/${id}/status`, 'utf8').match(/RssAnon:\s*(\d+)/)[1]) * 1024e-6;
  const megabytes = () => Math.round(Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(ofProcess)));
  const [before, seen] = [megabytes(), []];
  const watch = setInterval(() => seen.push(megabytes()), 10);
  await page.locator('.data select').selectOption({ label: 'disorder723' });
  await until('.track');
  // Long enough for the collector to run a few times.
  for (let round = 0; round < 18; round++) await play(page);
  clearInterval(watch);
  return { 'on penguins, MB': before, 'peak, MB': Math.max(...seen), 'training, MB': seen.at(-1) };
});

try {
  for (const [measure, tables] of [[timeComparison, ['penguins', 'hypothyroid', 'digits', 'protein']], [timeTrain, ['penguins', 'protein']]]) {
    const results = {};
    for (const table of tables) results[table] = await measure(table);
    console.table(results);
  }
  console.table({ "100 epochs of the paper's 45 runs": await timeComparison('protein', 9) });
  if (PROTEINS) console.table({ disorder723: await measureMemory() });
} finally {
  server.kill();
  fs.rmSync(folder, { recursive: true });
}
