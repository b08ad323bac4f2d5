// `cargo xtask bench-page [TABLE…]`: Play at the default speed on every built-in table, a very long run, and many edits.
import { addNeuron, editAndSwitch, footprint, removeNeuron, switchTable } from './footprint.js';
import { watchPainter } from './painter.js';
import { LAPTOP, binary, launchChromium, serve, wake } from './programs.js';

const [server, address] = await serve(binary('release'));
const browser = await launchChromium();
const quantile = (values, share) => Number(values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))].toFixed(1));
const togglePlay = (page) => page.locator('.play').dispatchEvent('click');
const untilEpoch = (page, epoch) =>
  page.waitForFunction((epoch) => Number(document.querySelector('[data-testid=epoch]').textContent) >= epoch, epoch, { timeout: 0, polling: 200 });

async function onPage(fragment, measure) {
  const page = await browser.newPage(LAPTOP);
  await page.addInitScript(watchPainter);
  await page.goto(address + fragment);
  await page.waitForFunction(() => document.querySelector('.card .shape'));
  const loaded = await page.evaluate(() => performance.now());
  await wake(page);
  const result = await measure(page, loaded);
  await page.close();
  return result;
}

/** Epochs a second, and how often a second the pictures are painted, which is all at once. */
const rates = (page, seconds) => page.evaluate(async (seconds) => {
  const epoch = () => Number(document.querySelector('[data-testid=epoch]').textContent);
  const [first, start, graph] = [epoch(), performance.now(), document.querySelector('.sheet canvas').getContext('bitmaprenderer')];
  let draws = 0;
  graph.transferFromImageBitmap = (bitmap) => {
    draws++;
    ImageBitmapRenderingContext.prototype.transferFromImageBitmap.call(graph, bitmap);
  };
  await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  const aSecond = (count) => Math.round((1000 * count) / (performance.now() - start));
  return { 'epochs/s': aSecond(epoch() - first), 'pictures/s': aSecond(draws) };
}, seconds);

/**
 * Every task of the main thread from one frame's start to the next: messages, script, layout and painting.
 * Its work is the thread's processor time. It also waits, for the compositor and for a free core.
 */
async function frameWork(page) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'disabled-by-default-devtools.timeline.frame'] });
  await page.waitForTimeout(3000);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const frames = traceEvents.filter(({ name }) => name === 'BeginMainThreadFrame').sort((a, b) => a.ts - b.ts);
  const tasks = traceEvents.filter(({ name, pid, tid, dur }) => name === 'RunTask' && dur && pid === frames[0].pid && tid === frames[0].tid);
  const inFrames = frames.slice(1).map((end, index) => tasks.filter(({ ts, dur }) => ts + dur > frames[index].ts && ts + dur <= end.ts));
  const [work, elapsed] = ['tdur', 'dur'].map((clock) => inFrames.map((tasks) => tasks.reduce((sum, task) => sum + (task[clock] ?? 0) / 1000, 0)));
  return { 'work, ms': quantile(work, 0.5), '95 %': quantile(work, 0.95), 'with waits': quantile(elapsed, 0.95) };
}

async function playAndEdit(page) {
  await togglePlay(page);
  await page.waitForTimeout(1000);
  const result = { ...(await rates(page, 4)), ...(await frameWork(page)) };
  const edits = [];
  while (edits.length < 10) edits.push(await addNeuron(page), await removeNeuron(page));
  return { ...result, 'edit, ms': Math.round(quantile(edits, 0.5)), slowest: Math.round(Math.max(...edits)) };
}

const inMegabytes = ({ nodes, listeners, ...bytes }) =>
  ({ nodes, listeners, ...Object.fromEntries(Object.entries(bytes).map(([name, size]) => [`${name}, MB`, Number((size / 1e6).toFixed(1))])) });

async function longRun(page) {
  const [results, speed] = [{}, page.getByLabel('Speed', { exact: true })];
  await togglePlay(page);
  for (const epoch of [1000, 100_000, 300_000]) {
    await speed.selectOption({ label: epoch > 1000 ? 'As fast as possible' : '10 epochs a frame' });
    await untilEpoch(page, epoch);
    await speed.selectOption({ label: '1 epoch a frame' });
    results[`epoch ${epoch}`] = { ...(await frameWork(page)), ...inMegabytes(await footprint(page)) };
  }
  return results;
}

async function manyEdits(page) {
  const results = {};
  await togglePlay(page);
  for (const edits of [100, 200, 300]) {
    await editAndSwitch(page, 5);
    results[`${edits} edits`] = inMegabytes(await footprint(page));
  }
  return results;
}

try {
  const [chosen, results] = [process.argv.slice(2), {}];
  const all = await onPage('', (page) => page.locator('.data option').evaluateAll((options) => options.map(({ value }) => value)));
  for (const table of chosen.length ? chosen : ['#lesson=protein', ...all]) {
    results[table] = await onPage(table.startsWith('#') ? table : '', async (page, loaded) => {
      const opened = table.startsWith('#') || table === 'penguins' ? loaded : await switchTable(page, table);
      return { 'opens, ms': Math.round(opened), ...(await playAndEdit(page)) };
    });
  }
  console.table(results);
  if (!chosen.length) for (const measure of [longRun, manyEdits]) console.table(await onPage('', measure));
} finally {
  server.kill();
  await browser.close();
}
