// A worker that paints the Train view's pictures. Its first message is the page's module; the rest are orders.
import { askForCollection } from './garbage.js';
import init, { Painter } from './pkg/page.js';

const ORDERS_BETWEEN_COLLECTIONS = 200;

// plotters-canvas asks whether a context is of this class, which workers know by another name.
Object.assign(self, { CanvasRenderingContext2D: OffscreenCanvasRenderingContext2D });

/** @param {WebAssembly.Module} module */
async function start(module) {
  await init({ module_or_path: module });
  const painter = new Painter();
  let orders = 0;
  self.onmessage = (/** @type {MessageEvent<[Uint8Array, Uint8Array?]>} */ { data: [order, reply] }) => {
    const bitmaps = painter.paint(order, reply);
    self.postMessage(bitmaps, { transfer: bitmaps });
    if (++orders % ORDERS_BETWEEN_COLLECTIONS === 0) askForCollection();
  };
  self.postMessage(null);
}

self.onmessage = (/** @type {MessageEvent} */ { data: [module] }) => start(module).catch(reportError);
