// The service worker, which keeps one whole release for use without a connection.
//
// A release's files lie in a folder named after their contents, so a stored file is never out of date.
// Only index.html, which names the folder, is asked of the network first.

/** `mlp-lab site` completes the name. */
const RELEASE = 'release-/';
const PATIENCE = 4000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = worker.registration.scope;
/** Also the name of its cache. */
const folder = site + RELEASE;

async function store() {
  /** @type {string[]} */
  const files = await (await fetch(`${folder}files.json`)).json();
  await (await caches.open(folder)).addAll(files.map((file) => folder + file));
}

/** This runs once no page of an earlier release is open. A later one may be arriving, and stays. */
async function dropEarlierReleases() {
  const releases = (await caches.keys()).filter((name) => name.replace(/[0-9a-f]{16}\/$/, '') === `${site}release-`);
  await Promise.all(releases.slice(0, Math.max(0, releases.indexOf(folder))).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function entrance(request) {
  const stored = await caches.match(`${folder}index.html`);
  if (!stored) return fetch(request);
  // A host may let browsers reuse index.html for minutes after the folder that it names has gone.
  const fresh = fetch(request.url, { cache: 'no-cache', redirect: 'manual', signal: AbortSignal.timeout(PATIENCE) });
  return fresh.then((response) => (response.status < 400 ? response : stored), () => stored);
}

/** @param {FetchEvent} event */
async function releaseFile(event) {
  const { request } = event;
  const stored = await caches.match(request, { ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(request);
  if (response.ok && request.url.startsWith(folder)) {
    const copy = response.clone();
    event.waitUntil(caches.open(folder).then((cache) => cache.put(request, copy)));
  }
  return response;
}

worker.addEventListener('install', (event) => event.waitUntil(store()));
worker.addEventListener('activate', (event) => event.waitUntil(dropEarlierReleases()));
worker.addEventListener('fetch', (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === site || address === `${site}index.html`) event.respondWith(entrance(event.request));
  else if (address.startsWith(`${site}release-`)) event.respondWith(releaseFile(event));
});
