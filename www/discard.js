/**
 * Frees bytes that came from a file or another thread. Chromium would keep them until its next full
 * collection, even after `transfer(0)`, so they are sent to a closed port.
 * @param {ArrayBuffer} buffer
 */
export function discard(buffer) {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [buffer]);
  port1.close();
}
