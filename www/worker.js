// Passes the page's requests and packed commands to the engine, and its progress and answers back.
import { askForCollection } from './garbage.js';
import init, { Session } from './pkg/engine.js';

/** @type {Promise<Session>} */
const session = init().then(() => new Session());

/** @param {[request: unknown, file?: Blob]} message */
async function answer([request, file]) {
  const engine = await session;
  if (file) engine.attach(new Uint8Array(await file.arrayBuffer()));
  if (request instanceof Uint8Array) {
    const reply = engine.command(request);
    self.postMessage(reply, { transfer: [reply.buffer] });
  } else {
    const reply = engine.answer(request, (/** @type {number} */ share) => self.postMessage(share));
    if (reply.Ok?.bytes) reply.Ok.bytes = new Blob([reply.Ok.bytes]);
    self.postMessage(reply);
  }
  if (file) setTimeout(askForCollection);
}

// Set before anything is awaited, or the first request is lost. `reportError` reaches the page's
// error listener, which a rejected promise would not.
self.onmessage = (/** @type {MessageEvent} */ { data }) => answer(data).catch(reportError);
