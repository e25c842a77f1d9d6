// The service worker. It serves what network.js has kept. A file in an app- folder never changes, since the
// folder is named after what it holds; anything else comes from the network while there is one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const siteTop = worker.registration.scope;

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(`zstep ${siteTop}`);
  const name = request.url.slice(siteTop.length).replace(/[?#].*/, '') || 'index.html';
  const kept = await cache.match(siteTop + name);
  if (kept && name.startsWith('app-'))
    return kept;
  try {
    const response = await fetch(request);
    if (response.ok && name.startsWith('read/'))
      cache.put(siteTop + name, response.clone()).catch(() => {});
    return response;
  } catch {
    return kept ?? Response.error();
  }
}

worker.addEventListener('install', () => worker.skipWaiting());
worker.addEventListener('fetch', event => {
  if (event.request.method === 'GET' && event.request.url.startsWith(siteTop))
    event.respondWith(answer(event.request));
});
