// Shows the first screen. The engine and the offline copy follow once the visitor stirs, or after a moment.
import { askForCollection } from './garbage.js';
import init, { mount } from './pkg/page.js';

const MOMENT = 2500;
const BETWEEN_COLLECTIONS = 10_000;
/** A module with one function, which returns a SIMD vector. */
const USES_SIMD = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11);

/** @param {'too-old' | 'not-downloaded' | 'stopped'} message an element of index.html */
function show(message) {
  document.getElementById(message)?.removeAttribute('hidden');
}

async function start() {
  /** @type {(event?: unknown) => void} */
  let want = () => {};
  const wanted = new Promise((resolve) => (want = resolve));
  for (const kind of ['pointermove', 'pointerdown', 'keydown', 'dragenter']) {
    addEventListener(kind, want, { once: true, capture: true });
  }
  await init();
  await mount(wanted);
  addEventListener('error', ({ error }) => error instanceof WebAssembly.RuntimeError && show('stopped'));
  setTimeout(want, navigator.serviceWorker?.controller ? 0 : MOMENT);
  await wanted;
  setInterval(askForCollection, BETWEEN_COLLECTIONS);
  // Without https, or with storage forbidden, the lab still works online.
  navigator.serviceWorker?.register('../offline.js').catch(console.warn);
}

if (globalThis.WebAssembly?.validate(USES_SIMD)) {
  start().catch((error) => {
    show(error instanceof WebAssembly.CompileError ? 'too-old' : 'not-downloaded');
    console.error(error);
  });
} else {
  show('too-old');
}
