// Lessons as a student meets them. tests/native/lessons.rs checks their claims.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { PHONE, ROOT, eventually, labTest, mlpLab, percentages, runNatively, scratch } from './harness.js';
import { houses } from './samples.js';

const source = (name) => path.join(ROOT, 'www/lessons', name);
const says = (page, kind = '') => page.locator(`.lesson .says ${kind}`).textContent();

for (const file of fs.readdirSync(source(''))) {
  const { steps } = JSON.parse(fs.readFileSync(source(file)));
  labTest(`${file}: each step opens paused, and Show me leads to its outcome`, async ({ page, button }) => {
    const lesson = page.locator('.lesson');
    for (const { text, question, task } of steps) {
      await lesson.getByText(text.en).waitFor();
      assert.equal(await button('Pause').count(), 0);
      if (question) await button(question.choices[question.answer - 1].en, lesson).click();
      if (task) {
        await button('Show me').click();
        await lesson.locator('.finding').waitFor({ timeout: 120_000 });
        assert.ok((await says(page, '.finding')).startsWith(task.outcome.en.split('{')[0]));
      }
      if (question) assert.equal(await says(page, '.guess'), 'As you predicted.');
      await lesson.locator('.onward .button').click();
    }
    await page.getByRole('dialog', { name: 'Lessons' }).waitFor();
  }, { fragment: `#lesson=${path.parse(file).name}` });
}

labTest('the first lesson notices what the student does, and quotes the student\'s own run', async ({ page, button, chip, group, epoch, scores, step, type, tab }) => {
  await button('The body').click();
  await page.locator('[data-part=play].pointed .play').waitFor();
  await button('Play').click();
  const finding = await says(page, '.finding');
  const reached = Number(finding.match(/epoch (\d+)/)[1]);
  const [bill, body, top] = percentages(runNatively({ data: { builtin: 'penguins' } }, reached));
  assert.match(finding, new RegExp(`${bill}.*${body}.*${top}`));
  assert.equal(await says(page, '.guess'), 'The answer: The bill.');
  await eventually(epoch, (now) => now > reached + 20);
  await button(`These numbers are from epoch ${reached}: go back there`).click();
  await eventually(scores, [bill, body, top]);
  await step(2);

  await button('Continue').click();
  await page.getByText('Click a neuron').waitFor();
  assert.ok(await epoch() > reached, 'the run stays for a step that is about it');
  await page.locator('.sheet canvas').press('ArrowRight');
  await button('Continue').click();

  await page.getByText('Without Bill').waitFor();
  await type('Learning rate', '0.00001');
  await page.getByRole('switch', { name: 'Body' }).click();
  await button('Undo').click();
  await page.getByRole('switch', { name: 'Bill' }).click();
  await button('Play').click();
  assert.match(await says(page, '.differs'), /came out differently/);
  await button('Show me').click();
  await button('Continue').click();

  await page.getByText('Move “island”').waitFor();
  await chip('sex').click();
  await button('Move here', group('Body')).click();
  await button('Play').click();
  assert.match(await says(page, '.differs'), /not quite the one/);
  await button('Undo').click();
  await chip('island').click();
  await button('Move here', group('Body')).click();
  assert.match(await says(page, '.finding'), /^Top is back/);
  await tab('Data');
  assert.equal(await page.locator('.lesson').count(), 0);
});

labTest('a table and a view that are chosen while Show me is on its way both stay', async ({ page, button, tab, shapes, step }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.context().route('**/engine_bg.wasm', (route) => released.then(() => route.continue()));
  await page.reload();
  await button('Show me').click();
  await page.locator('.data select').selectOption('iris-regression');
  await tab('Compare');
  release();
  await eventually(() => page.url(), /#run=/);
  assert.equal(await page.getByRole('tab', { selected: true }).textContent(), 'Compare');
  await tab('Train');
  await step(1);
  assert.deepEqual([await shapes(), await page.locator('.lesson').count()], [['4-2-1'], 0]);
});

labTest('a lesson goes on in Korean, ends with its table, and the menu opens another', async ({ page, button, chooseTable, shapes }) => {
  await button('No').click();
  await button('한국어').click();
  assert.match(await says(page), /나의 예상: 아니다.*150에포크/);
  await button('English').click();
  await chooseTable('iris');
  await page.locator('.lesson').waitFor({ state: 'detached' });
  await button('Lessons').click();
  await page.getByRole('button', { name: /^Overfitting/ }).click();
  await eventually(shapes, ['2-12-12-2']);
  assert.equal(await page.locator('.graph').evaluate((box) => box.scrollWidth - box.clientWidth), 0);
  await eventually(() => new URL(page.url()).hash, '#lesson=overfitting');
}, { fragment: '#lesson=xor', ...PHONE });

const lessons = scratch('lessons');
fs.mkdirSync(lessons);
scratch('lessons/houses.csv', houses());
const outcome = '<b>G-Mean</b> is {g_mean}.';
const experiment = { data: { file: 'houses.csv', target: 'band', ignore: ['age'] } };
const lesson = scratch('lessons/homes.json', JSON.stringify({ title: '<i>Homes</i>', steps: [{ experiment, text: 'Ours.', task: { text: 'Play.', epoch: 9, outcome } }] }));

labTest('a teacher\'s lesson opens on its own table, and its text stays text', async ({ page, button }) => {
  assert.equal(await page.locator('.lesson h2').textContent(), '<i>Homes</i>');
  await button('Show me').click();
  assert.ok(mlpLab('lesson', lesson).includes(await eventually(() => says(page, '.finding'), /^<b>G-Mean<\/b> is \d/)));
}, { fragment: '#lesson=homes', flags: ['--lessons', lessons] });
