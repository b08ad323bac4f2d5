// Passes the page's commands to the engine, and its replies back.
import init, { Session } from './pkg/engine.js';

/** @type {Promise<Session>} */
const session = init().then(() => new Session());

// Set before anything is awaited, or the first command is lost. `reportError` reaches the page's
// error listener, which a rejected promise would not.
self.onmessage = (/** @type {MessageEvent} */ { data }) => {
  session.then((ready) => self.postMessage(ready.answer(data))).catch(reportError);
};
