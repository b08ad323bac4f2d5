// Reads the Walkthrough view as a student with a calculator would.
import assert from 'node:assert/strict';
import { eventually } from './harness.js';

/** A number as the page prints it, such as −1.2×10⁻⁵. */
export function read(text) {
  const [mantissa, exponent = '0'] = text.normalize('NFKC').replaceAll('−', '-').split('×10');
  return Number(`${mantissa}e${exponent}`);
}

/** One unit of a printed number's last digit, if it has at least `digits` significant ones. */
function lastDigit(text, digits) {
  const printed = text.split('×')[0].replace(/\D/g, '').replace(/^0+/, '').length;
  return 10 ** (Math.floor(Math.log10(Math.abs(read(text)))) + 1 - Math.max(printed, digits));
}

/** Runs in the page. Each line of the working, with its MathML numbers turned into JavaScript. */
function linesOf(root) {
  const translate = (node) => {
    const parts = [...node.children].map(translate);
    if (node.matches('.series')) return `series(${node.querySelector('msub mn').textContent}, ${translate(node.children[1].firstChild)})`;
    switch (node.localName) {
      case 'mn': return node.textContent === '½' ? '0.5' : `read('${node.textContent}')`;
      case 'mi': return { '√': 'Math.sqrt', ln: 'Math.log' }[node.textContent] ?? `Math.${node.textContent}`;
      case 'mo': return ` ${node.textContent.replace('×', '*').replace('−', '-')} `;
      case 'msup': return `Math.pow(${parts})`;
      default: return parts.join('');
    }
  };
  return [...root.querySelectorAll('.lines li')].map((line) => ({
    key: line.dataset.line,
    factor: line.querySelector('.badge')?.textContent,
    colour: line.querySelector('.badge') && getComputedStyle(line.querySelector('.badge')).backgroundColor,
    value: line.querySelector('.value').textContent,
    arithmetic: line.querySelector('.numbers') && translate(line.querySelector('.numbers')),
    isApproximate: line.querySelector('.caveat') !== null,
  }));
}

/** Σ uʲ/j from j = first on. */
function series(first, u) {
  let sum = 0;
  for (let j = first; u ** j > 1e-12 * u ** first && j < 1e6; j++) sum += u ** j / j;
  return sum;
}

/** Fails unless each line's printed numbers give its printed value, to within 2 in the last digit. */
export function assertLinesWorkOut(lines, where, digits = 4) {
  for (const { key, value, arithmetic, isApproximate } of lines.filter((line) => line.arithmetic)) {
    const result = new Function('read', 'series', `return ${arithmetic}`)(read, series);
    const fine = !isApproximate && Math.abs(result - read(value)) <= 2.001 * lastDigit(value, digits);
    assert.ok(fine, `${where}, ${key}: ${arithmetic} is ${result}, but ${value} is printed`);
  }
}

export function assertNear(printed, expected, what = '') {
  assert.ok(Math.abs(read(printed) - expected) <= 0.51 * lastDigit(printed, 4), `${what}: ${printed} is printed for ${expected}`);
}

/** Opens the view, and returns ways to drive it. */
export async function openWalkthrough({ page, button }) {
  await page.locator('#walkthrough-tab').click();
  await page.locator('.diagram').waitFor();
  const stage = () => page.locator('.stages [aria-current]').getAttribute('aria-label');
  const stages = () => page.locator('.stages button').evaluateAll((all) => all.map((one) => one.ariaLabel));
  const lines = () => page.locator('.side').evaluate(linesOf);
  /** Does something that leads to a new scene, and waits for that. */
  const settle = async (action) => {
    await page.locator('.diagram').evaluate((diagram) => diagram.classList.add('old'));
    await action();
    await page.locator('.diagram:not(.old)').waitFor();
  };
  return {
    stage, stages, lines, settle,
    values: async () => Object.fromEntries((await lines()).map(({ key, value }) => [key, value])),
    goTo: (name) => settle(() => button(name, page.locator('.stages')).click()),
    /** `at` is "network layer unit input", with no input for a bias. */
    pin: (at) => settle(() => page.locator(`.diagram [data-at="${at}"]`).first().dispatchEvent('click')),
    async *everyStage() {
      for (const name of await stages()) {
        await button(name, page.locator('.stages')).dispatchEvent('click');
        await eventually(stage, name);
        yield name;
      }
    },
  };
}
