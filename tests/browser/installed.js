// `cargo xtask release` runs this in a folder outside the checkout, where it has installed the lab three times.
// 0.001998 is the test loss in reference/iris-regression/expected.json.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { ROOT, host, launchChromium, serve } from './programs.js';

const browser = await launchChromium();
after(() => browser.close());

for (const way of ['git', 'package']) {
  const program = path.resolve(way, 'bin/mlp-lab');
  test(`the install from ${way} trains on the command line and in its page`, async (t) => {
    assert.match(execFileSync(program, ['run', '#lesson=iris', '--epochs', '100'], { encoding: 'utf8' }), /0\.001998/);
    const [server, address] = await serve(program);
    t.after(() => server.kill());
    const page = await browser.newPage();
    await page.goto(`${address}#lesson=iris&lang=en`);
    await page.getByRole('button', { name: 'Show me' }).click();
    await page.getByText('the test loss is 0.0020').waitFor();
  });
}

fs.copyFileSync(path.join(ROOT, 'www/data/iris-regression.csv.gz'), 'iris.csv.gz');
const train = (bytes, print) => `
  import init, { Lab } from 'mlp-lab';
  await init();
  const lab = new Lab({ data: { builtin: 'iris-regression' } }, ${bytes});
  lab.step(100);
  ${print}(lab.report().networks[0].test.loss.toFixed(6));`;

test('the npm package trains in Node', () => {
  fs.writeFileSync('train.js', `import fs from 'node:fs';${train('fs.readFileSync("iris.csv.gz")', 'console.log')}`);
  assert.equal(execFileSync(process.execPath, ['train.js'], { encoding: 'utf8' }), '0.001998\n');
});

test('the npm package trains in a page', async (t) => {
  fs.writeFileSync('index.html', `<!doctype html><body>
    <script type="importmap">{"imports": {"mlp-lab": "./node_modules/mlp-lab/engine.js"}}</script>
    <script type="module">${train('await (await fetch("iris.csv.gz")).bytes()', 'document.body.append')}</script>`);
  const site = await host(process.cwd());
  t.after(site.close);
  const page = await browser.newPage();
  await page.goto(site.address);
  await page.getByText('0.001998').waitFor();
});
