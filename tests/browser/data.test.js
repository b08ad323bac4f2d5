// The Data view: bringing a table, correcting the guesses, training on it, and keeping it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import axe from 'axe-core';
import { PHONE, ROOT, eventually, labTest, percentages, python, runNatively, scratch } from './harness.js';
import { houses, measurements } from './samples.js';

const HOUSES = scratch('houses.csv', houses());
const size = (page) => page.getByTestId('table-size').textContent();
const column = (page, name) => page.locator('.profiles').getByRole('group', { name, exact: true });
const firstRow = (page) => page.locator('.preview tbody tr').first().locator('td').allTextContents();
const chosen = (select) => select.locator('option:checked').textContent();
const settled = (page) => page.locator('#data[aria-busy="false"]').waitFor();

labTest('one click after a drop, a regression is training', async ({ page, button, field, drop, epoch, save }) => {
  await drop(HOUSES);
  await eventually(() => size(page), '120 rows · 9 columns');
  for (const [name, reason] of [['id', /an ID or a name/], ['sold', /dates/], ['country', /same in every row/]]) {
    assert.match(await column(page, name).textContent(), reason);
    assert.equal(await column(page, name).getByRole('checkbox').isChecked(), false);
  }
  assert.match(await column(page, 'age').textContent(), /Line 9 has “new”/);
  assert.match(await column(page, 'town').textContent(), /5 missing/);
  assert.deepEqual([await chosen(field('Kind', column(page, 'age'))), await chosen(field('Target')), await chosen(field('Task'))], ['Number', 'price', 'Regression']);

  await button('Start training').click();
  await eventually(epoch, (now) => now > 100);
  await button('Export').click();
  const experiment = JSON.parse(fs.readFileSync(await save('Experiment, JSON')));
  assert.deepEqual(experiment.data.ignore, ['id', 'sold', 'country']);
  const { r2 } = runNatively(experiment, await epoch()).networks.at(-1).test;
  assert.equal(await page.getByTestId('r2').last().textContent(), r2.toFixed(3));
  assert.ok(r2 > 0.85, `R² ${r2}`);
});

labTest('a view that is chosen while training starts stays, and shows the new table', async ({ page, drop }) => {
  await drop(HOUSES);
  await page.locator('.start:enabled').waitFor();
  await settled(page);
  await page.evaluate(() => ['.start', '#walkthrough-tab'].forEach((control) => document.querySelector(control).click()));
  await eventually(() => page.locator('#walkthrough').textContent(), /price/);
  assert.equal(await page.getByRole('tab', { selected: true }).textContent(), 'Walkthrough');
});

labTest('the target, its classes, the split and the columns are the user\'s to choose', async ({ page, button, field, drop, epoch, scores, shapes, columns, save, tab }) => {
  await drop(HOUSES);
  await field('Target').selectOption('town');
  await field('Classes').selectOption('Daegu against the rest');
  await field('Held out to test').selectOption('20 %');
  await column(page, 'age').getByRole('checkbox').click();
  await column(page, 'id').getByRole('checkbox').click();
  await field('Kind', column(page, 'size_rooms')).selectOption('Category');
  await field('Sub-vectors').selectOption('None: one flat network');
  await eventually(() => page.locator('.plan .notes').textContent(), /Line 5 \(and 4 more\) has no target/);
  await button('Start training').click();
  await eventually(epoch, (now) => now > 3);
  await button('Export').click();
  assert.deepEqual(await columns('Inputs'), ['id', 'size_area', 'size_rooms', 'band', 'price']);
  assert.match((await shapes())[0], /^10-\d+-2$/);
  const report = runNatively(JSON.parse(fs.readFileSync(await save('Experiment, JSON'))), await epoch());
  assert.deepEqual([report.classes, report.rows, await scores()], [['Daegu', 'not Daegu'], { train: 92, test: 23 }, percentages(report)]);
  await button('Close').click();
  await tab('Walkthrough');
  await page.locator('.diagram').first().waitFor();
});

labTest('each guess about a file can be overridden', async ({ page, button, field, type, drop }) => {
  // "등급;y" in CP949, gzipped.
  await drop(scratch('k.csv.gz', zlib.gzipSync(Buffer.from('\xb5\xee\xb1\xde;y\n1,234;a\n2,345;A\n3,456;b\n', 'latin1'))));
  await eventually(() => firstRow(page), ['1.234', 'a']);
  assert.equal(await chosen(field('Encoding')), 'CP949');
  assert.match(await field('Notes', page.locator('.preview')).textContent(), /"1,234" on line 2 is read as 1.234.*"A" is read as "a"/);
  await field('Numbers').selectOption('1,234.5');
  await eventually(() => firstRow(page), ['1234', 'a']);
  await field('Labels ignore case and spaces').click();
  await type('First row on line', '3');
  await eventually(() => firstRow(page), ['2345', 'A']);
  await field('Encoding').selectOption('windows-1252');
  await column(page, 'µî±Þ').waitFor();
  await field('Separator').selectOption('Tab');
  await eventually(() => page.getByRole('alert').textContent(), /Only one column/);
  await button('Guess everything again').click();
  await eventually(() => firstRow(page), ['1.234', 'a']);
  await type('Header on line', '0');
  await eventually(() => size(page), '4 rows · 2 columns');
});

labTest('a workbook\'s sheets are a menu, and cells can be pasted', async ({ page, button, field, tab }) => {
  python(path.join(ROOT, 'tests/python/workbook.py'), 'grades.xlsx');
  await button('Use your own').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Choose a file').click()]);
  await chooser.setFiles(scratch('grades.xlsx'));
  await eventually(() => size(page), '20 rows · 4 columns');
  await field('Sheet').selectOption('2학기');
  await eventually(() => size(page), '3 rows · 2 columns');
  assert.match(await page.locator('.plan').textContent(), /"b" has only one row.*Correct its label, add rows/);

  await button('Paste').click();
  await field('Paste cells or text here').fill('a  b\n1  <img src=x>\n2  <img src=x>');
  await button('Read this text').click();
  await eventually(() => firstRow(page), ['1', '<img src=x>']);
  assert.match(await page.getByRole('alert').textContent(), /same class.*Choose another target/);
  assert.ok(await button('Start training').isDisabled());

  await tab('Train');
  await page.evaluate(() => navigator.clipboard.writeText('p\tq\tr\n1\t2\tx\n3\t4\ty\n'));
  await page.keyboard.press('Control+V');
  await eventually(() => firstRow(page), ['1', '2', 'x']);
}, { permissions: ['clipboard-read', 'clipboard-write'] });

labTest('an import that fails leaves the run as it was', async ({ page, drop, tab, step, epoch, scores, alert }) => {
  await step(3);
  const before = await scores();
  const tooDeep = { data: { builtin: 'iris' }, network: { hidden: Array(9).fill(2) } };
  for (const [name, contents, message] of [
    ['photo.png', fs.readFileSync(path.join(ROOT, 'docs/train.png')), /photo.png: This is not a table/],
    ['deep.json', JSON.stringify(tooDeep), /network.hidden: That makes 9 hidden layers; the limit is 8/],
    ['wide.json', JSON.stringify({ data: { builtin: 'iris' }, network: { hidden: Array(6).fill(1024) } }), /parameters; the limit is 5000000/],
    ['alone.json', '{"data": {"file": "lost.csv"}}', /needs its table, lost.csv/],
    ['bomb.csv.gz', zlib.gzipSync(Buffer.alloc(230e6, '1,2\n')), /230 MB.*limit is 200 MB/],
    ['ragged.csv', 'x,z,y\n1,2,a\n1,5,2,b\n3,4,a\n', /Line 3 has 4 cells/],
    ['quote.csv', 'x,y\n1,a\n2,"b\n3,c\n', /quote that opens on line 3/],
  ]) {
    await drop(scratch(name, contents));
    await eventually(alert, message);
    await settled(page);
  }
  await page.route('**/reader_bg.wasm', (route) => route.abort());
  await drop(HOUSES);
  await eventually(() => page.getByRole('alert').first().textContent(), /reader stopped/);
  await tab('Train');
  assert.deepEqual([await epoch(), await scores()], [3, before]);
  await step(1);
});

labTest('a long reading shows its progress and can be cancelled', async ({ page, button, drop, tab, step, epoch }) => {
  await step(2);
  await drop(HOUSES);
  await eventually(() => size(page), /^120 rows/);
  await page.locator('input[type=file]').setInputFiles(scratch('long.csv', measurements(30_000, 0).replace(/\n[^]*/, (rows) => rows.repeat(25))));
  // Cancel is pressed from inside the page, as soon as the bar has moved.
  await page.waitForFunction(() => document.querySelector('progress')?.value > 0.25 && (document.querySelector('.busy button').click() ?? true));
  await settled(page);
  assert.deepEqual([await size(page), await page.getByRole('alert').count()], ['120 rows · 9 columns', 0]);
  await column(page, 'age').getByRole('checkbox').click();
  await eventually(() => column(page, 'age').getAttribute('class'), /unused/);
  await tab('Train');
  assert.equal(await epoch(), 2);
  await tab('Data');
  await button('Start training').click();
  await page.getByTestId('r2').first().waitFor();
});

labTest('a table and its settings survive reloads, until the user removes them', async ({ page, button, field, type, drop, tab, chooseTable }) => {
  const table = () => chosen(page.locator('.data select'));
  const stored = () => page.evaluate(() => new Promise((resolve) => {
    indexedDB.open('mlp-lab').onsuccess = ({ target }) => {
      target.result.transaction('tables').objectStore('tables').getAll().onsuccess = (all) => resolve(all.target.result.map((one) => one.name ?? JSON.parse(one)));
    };
  }));
  await drop(HOUSES);
  await field('Target').selectOption('band');
  await eventually(stored, (all) => all[0]?.experiment.data.target === 'band');
  await page.reload();
  await eventually(() => chosen(field('Target')), 'band');

  await button('Start training').click();
  await button('Pause').click();
  await type('Learning rate', '0.02');
  await eventually(stored, (all) => all.length === 2 && all[0].experiment.training.rate === 0.02);
  await page.reload();
  await eventually(table, 'houses.csv');
  assert.equal(await field('Learning rate').inputValue(), '0.02');

  await chooseTable('iris');
  await button('Undo').click();
  await eventually(table, 'houses.csv');
  await chooseTable('iris');
  await eventually(stored, (all) => !all[0].shown);
  await page.goto(page.url().split('#')[0]);
  await page.locator('.data option[value=own]').waitFor({ state: 'attached' });
  assert.equal(await table(), 'Palmer penguins');
  await chooseTable('own');
  assert.equal(await field('Learning rate').inputValue(), '0.02');

  await tab('Data');
  await button('Remove it').click();
  await eventually(() => size(page), '342 rows · 8 columns');
  assert.deepEqual(await stored(), []);
});

labTest('version 1 of the browser\'s store still opens', async ({ page, shapes }) => {
  const record = fs.readFileSync(path.join(ROOT, 'tests/released/stored-table-1.json'), 'utf8');
  await page.evaluate((record) => new Promise((resolve) => {
    indexedDB.open('mlp-lab').onsuccess = ({ target }) => {
      const store = target.result.transaction('tables', 'readwrite').objectStore('tables');
      store.put(record, 'trained');
      store.put(new File(['a;b;y\n1,5;2;x\n3;4;z\n5;6;x\n7;8;z\n'], 'old.csv'), 'trained.file');
      store.transaction.oncomplete = resolve;
    };
  }), record);
  await page.reload();
  await eventually(shapes, ['2-7-2']);
});

labTest('a corrected file of the same name replaces the table, and an experiment opens with its table', async ({ page, button, drop, shapes, step, scores }) => {
  for (const rows of [40, 60]) {
    await drop(scratch('same.csv', houses(rows)));
    await eventually(() => size(page), `${rows} rows · 9 columns`);
    await button('Start training').click();
    await eventually(() => page.locator('.data [role=status]').textContent(), `${0.7 * rows} training rows · ${0.3 * rows} test rows`);
  }
  const folder = path.join(ROOT, 'tests/reference/hierarchy-joint-softmax');
  await drop(path.join(folder, 'experiment.json'), path.join(folder, 'data.csv'));
  const expected = JSON.parse(fs.readFileSync(path.join(folder, 'expected.json')));
  await eventually(async () => (await page.getByTestId('g-mean').count()) && (await shapes()).length, expected.networks.length);
  await step(expected.epoch);
  assert.deepEqual(await scores(), percentages(expected));
});

for (const [name, options] of Object.entries({ 'in Korean': { fragment: '#lang=ko' }, 'in the dark on a phone': { ...PHONE, colorScheme: 'dark' } })) {
  labTest(`the Data view and Export fit and pass axe-core ${name}`, async ({ page, drop }) => {
    await page.evaluate(axe.source);
    const check = async () => {
      await settled(page);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
      if (!options.fragment) return;
      const english = (await page.locator('body').innerText()).match(/[A-Za-z]{3,}/g);
      assert.deepEqual(english.filter((word) => !/^(MLP|Lab|English|Mean|[A-Z]+|xlsx|csv|Python|NumPy|onnxruntime|Shift|windows)$/.test(word)), []);
    };
    await drop(scratch('표.csv', `제목\n번호,키,몸무게,성별\n${Array.from({ length: 30 }, (_, row) => `${row},${row === 4 ? '모름' : 150 + row},${50 + (row % 7)},${'남여'[row % 2]}`).join('\n')}`));
    await page.locator('.start').waitFor();
    await check();
    await page.locator('.start').click();
    await page.getByTestId('epoch').waitFor();
    await page.locator('#data-tab').click();
    await page.locator('.data-bar button').nth(1).click();
    await page.getByTestId('vote').first().waitFor();
    await check();
    await page.locator('[data-part=export] button').click();
    await page.locator('dialog li').first().waitFor();
    await check();
  }, options);
}
