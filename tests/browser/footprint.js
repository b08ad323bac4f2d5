// What a page holds on to, and edits that might add to it.

const wasmBytes = async (glue) => (await (await import(new URL(glue, self.document?.baseURI ?? self.location.href))).default()).memory.buffer.byteLength;

/** After a garbage collection. Wasm memory never shrinks, so it shows the most that was ever in use. */
export async function footprint(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const [{ nodes, jsEventListeners }, { usedSize }] = [await session.send('Memory.getDOMCounters'), await session.send('Runtime.getHeapUsage')];
  await session.detach();
  const worker = (script) => page.workers().find((worker) => worker.url().endsWith(script));
  return {
    nodes, listeners: jsEventListeners, heap: usedSize,
    pageWasm: await page.evaluate(wasmBytes, 'pkg/page.js'),
    workerWasm: await worker('worker.js').evaluate(wasmBytes, 'pkg/engine.js'),
    painterWasm: await worker('paint.js').evaluate(wasmBytes, 'pkg/page.js'),
  };
}

/** Milliseconds from an action in the page until the end of the frame that shows the networks' new shapes and pictures. */
const reshape = (page, action) => page.evaluate(async ({ table, label }) => {
  const shapes = () => [...document.querySelectorAll('.card .shape, .data .hint')].map((shape) => shape.textContent).join().replace(/\D/g, '');
  const [before, start, menu] = [shapes(), performance.now(), document.querySelector('.data select')];
  if (table) {
    menu.value = table;
    menu.dispatchEvent(new Event('change', { bubbles: true }));
  } else {
    document.querySelector(`[aria-label^="${label}"]`).click();
  }
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (shapes() !== before && !document.querySelector('.data').textContent.includes('Loading')) resolve(observer.disconnect());
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await window.untilPainted();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}, action);

export const switchTable = (page, table) => reshape(page, { table });
export const addNeuron = (page) => reshape(page, { label: 'Add a neuron' });
export const removeNeuron = (page) => reshape(page, { label: 'Remove a neuron' });

/** Twenty actions a round, ending on the penguins. */
export async function editAndSwitch(page, rounds) {
  for (let round = 0; round < rounds; round++) {
    for (const table of ['digits', 'spiral', 'protein', 'penguins']) {
      for (const act of [switchTable, addNeuron, addNeuron, removeNeuron, addNeuron]) await act(page, table);
    }
  }
}
