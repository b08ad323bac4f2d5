// A worker that turns one of the user's files into UTF-8 text.
import init, { decodeForPage } from './pkg/reader.js';

/** @param {[asked: [encoding?: string, sheet?: string], file: Blob]} message */
async function answer([[encoding, sheet], file]) {
  const [bytes] = await Promise.all([file.arrayBuffer(), init()]);
  const report = (/** @type {number} */ share) => self.postMessage(share);
  const [text, origin] = decodeForPage(new Uint8Array(bytes), encoding, sheet, report);
  self.postMessage('Ok' in origin ? { Ok: [origin.Ok, new Blob([text])] } : origin);
}

self.onmessage = (/** @type {MessageEvent} */ { data }) => answer(data).catch(reportError);
