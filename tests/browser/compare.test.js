// The Compare view. Its numbers are checked against the command line's, which tests/native/compare.rs checks.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import { PHONE, ROOT, eventually, labTest, mlpLab, scratch } from './harness.js';
import { houses } from './samples.js';

const PENGUINS = { data: { builtin: 'penguins' } };
const compareNatively = (experiment, flags) => mlpLab('compare', scratch('compared.json', JSON.stringify(experiment)), ...flags.split(' '));
const status = (page) => () => page.getByTestId('compare-status').textContent();
const names = (page) => () => page.locator('.comparison tbody th').allInnerTexts();
const cells = (page) => page.locator('.comparison tbody tr').evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll('th, [data-column]')].map((cell) => cell.textContent.trim())));
const markdownCells = (markdown) => markdown.split('\n').filter((line) => line.startsWith('|')).slice(2).map((line) => line.split('|').slice(1, -1).map((cell) => cell.trim()));

for (const cores of [1, 3]) {
  labTest(`on ${cores} workers the table and its files are the command line's`, async ({ page, tab, button, field, type, save }) => {
    await page.evaluate((value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }), cores);
    await tab('Compare');
    await eventually(names(page), ['Bill', 'Body', 'Top', 'Flat twin']);
    await eventually(status(page), new RegExp(`Runs to do: 90. About \\d+ s on ${cores} core`));
    for (const name of ['Each branch left out in turn', 'A random partition, same sizes', 'Each way to balance the classes', 'Each way to train the hierarchy', 'A sweep of one setting']) await field(name).check();
    await type('Values to try', '0,1; 0.002');
    await type('Starts', '2');
    await field('Score each run at').selectOption('1');
    // Start is pressed while the last change is still being timed.
    await field('Epochs').fill('8');
    await button('Start').click();
    await eventually(status(page), 'All 120 runs are done.');

    const flags = '--starts 2 --epochs 8 --validation 0.2 --add leave-one-out,random-partition,balances,hierarchies --sweep rate=0.1,0.002';
    const markdown = compareNatively(PENGUINS, `${flags} --markdown`);
    assert.deepEqual(await cells(page), markdownCells(markdown));
    assert.ok(markdown.includes(`- ${await page.getByTestId('verdict').textContent()}\n`));
    await button('Without Bill').click();
    assert.match(await page.getByTestId('verdict').textContent(), /^“Without Bill” scores [\d.]+ points below the hierarchy, which is more than noise/);

    const read = async (format) => fs.readFileSync(await save(`Save the comparison as ${format}`), 'utf8');
    assert.equal((await read('Markdown')).replace('Palmer penguins', 'penguins'), markdown);
    assert.equal((await read('CSV')).replaceAll('Palmer penguins', 'penguins'), `\ufeff${compareNatively(PENGUINS, `${flags} --csv`)}`);
    const texts = await page.evaluate((svg) => [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('text')].map((text) => text.textContent.trim()), await read('SVG'));
    assert.deepEqual(markdownCells(markdown).flat().filter((cell) => cell && !texts.includes(cell)), []);
  });
}

labTest('Train goes on beside a comparison, and Cancel keeps the finished runs', async ({ page, tab, button, type, epoch }) => {
  await tab('Compare');
  await type('Epochs', '2000');
  await button('Start').click();
  await eventually(status(page), /^([4-9]|\d\d) of 90 runs done · about \d+ (s|min) left/);
  await tab('Train');
  await button('Play').click();
  await eventually(epoch, (now) => now > 20);
  await type('Learning rate', '0.02');
  await tab('Compare');
  await button('Cancel').click();
  await eventually(() => page.locator('.findings').textContent(), /results of the last comparison.*Only \d+ of 90 runs have finished/);
  const kept = await cells(page);
  assert.match(kept[3][4], /^[+−]?[\d.]+ ± /);
  await eventually(() => page.workers().map((worker) => worker.url().split('/').at(-1)).sort(), ['paint.js', 'worker.js']);

  await tab('Train');
  await button('Undo').click();
  await tab('Compare');
  await eventually(status(page), /Runs to do: ([1-7]\d|8[0-6])\./);
  assert.deepEqual([await cells(page), await button('Continue').count()], [kept, 1]);
});

labTest('the paper\'s protocol is one press, and impossible ones are refused', async ({ page, tab, button, field, type, alert }) => {
  await tab('Compare');
  await button("As in Oh's paper: 5 × 9 × 5,000").click();
  await eventually(() => page.locator('.result').textContent(), /5 folds × 9 starts × 5,000 epochs/);
  await type('Folds', '1');
  assert.match(await alert(), /whole number from 2 to 20/);
  assert.equal(await field('Folds').inputValue(), '5');
  await field('A sweep of one setting').check();
  await type('Values to try', '-1, 0.5');
  await eventually(() => page.locator('.findings .notes').textContent(), '“Learning rate (-1)” is left out. This must be a number above 0.');
  assert.equal((await names(page)()).at(-1), 'Learning rate (0.5)');
});

labTest('a pinned setup joins, keeps its name, and outlives a reload', async ({ page, tab, button, type, chooseTable, shapes }) => {
  await page.evaluate((pins) => localStorage.setItem('mlp-lab.pins', pins), fs.readFileSync(path.join(ROOT, 'tests/released/pins-1.json'), 'utf8'));
  await button('Pin this setup for Compare').click();
  await page.reload();
  await button('Go flat').click();
  await tab('Compare');
  await eventually(names(page), ['Flat', 'Slow', 'Setup 1']);
  await type('Name of the setup', '<b>Two</b>', page.getByRole('group', { name: 'Setup 1' }));
  await type('Epochs', '5');
  await button('Start').click();
  await eventually(status(page), /^All 135 runs/);
  const [, slow, pinned] = await cells(page);
  assert.deepEqual([pinned[0], pinned[3]], ['<b>Two</b>', markdownCells(compareNatively(PENGUINS, '--epochs 5 --markdown'))[2][3]]);
  assert.match(slow[4], /^−/);
  assert.match(await page.getByTestId('verdict').textContent(), /^“<b>Two<\/b>”/);
  assert.match(await page.locator('.pinned-setup').first().textContent(), /Differs in .*rate 0.0001/);
  await button('Open').last().click();
  await eventually(shapes, ['2-3-3', '2-3-3', '6-4-3']);
  await chooseTable('iris');
  await tab('Compare');
  await eventually(() => page.locator('.result').textContent(), /Palmer penguins/);
  assert.equal(await page.locator('.pinned-setup').count(), 0);
});

labTest('a regression on the user\'s table is compared, and forgotten with it', async ({ page, tab, button, type, drop }) => {
  const experiment = { data: { file: 'houses.csv', target: 'price', ignore: ['band', 'age'] } };
  await drop(scratch('houses.csv', houses()), scratch('houses.json', JSON.stringify(experiment)));
  await page.getByTestId('r2').waitFor();
  await button('Pin this setup for Compare').click();
  await tab('Compare');
  await type('Epochs', '10');
  await button('Start').click();
  await eventually(status(page), 'All 45 runs are done.');
  const [{ final }] = JSON.parse(compareNatively(experiment, '--epochs 10 --json')).networks;
  assert.ok((await page.getByTestId('verdict').textContent()).includes(`scores ${final.r2.toFixed(3)} ±`));
  await tab('Data');
  await page.getByRole('button', { name: 'Remove it' }).click();
  await eventually(() => page.evaluate(() => localStorage.getItem('mlp-lab.pins')), '[]');
  await tab('Compare');
  await eventually(() => page.locator('.result').textContent(), /Palmer penguins/);
});

for (const [name, options] of Object.entries({ 'a laptop': {}, 'a dark phone, in Korean': { ...PHONE, colorScheme: 'dark', fragment: '#lang=ko' } })) {
  labTest(`Compare fits ${name}, and axe-core finds nothing`, async ({ page }) => {
    await page.locator('#compare-tab').click();
    await page.locator('.contenders [type=checkbox]').nth(2).check();
    await page.locator('.pin').click();
    await page.locator('.compare-bar .primary').click();
    await page.locator('#compare[aria-busy=false] .primary[aria-disabled=true]').waitFor();
    const widths = await page.locator('html, .masthead, .result .scroll').evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
    assert.deepEqual(widths, [0, 0, 0]);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
  }, options);
}
