// Starts the page's module, and its worker first so that both download at once.
import init, { mount } from './pkg/page.js';

try {
  const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  /** @type {Promise<never>} */
  const workerFailed = new Promise((_, reject) => worker.addEventListener('error', reject));
  await Promise.race([init().then(() => mount(worker)), workerFailed]);
} catch (error) {
  document.getElementById('failure')?.removeAttribute('hidden');
  throw error;
}
