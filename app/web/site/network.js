// Fetches the site's files, and keeps them for a visit with no network. offline.js serves what is kept.

const siteTop = new URL('..', import.meta.url);
const ownFolder = new URL('.', import.meta.url);
// A site that is not served securely has no caches, and a frame may be refused them.
const cache = (async () => caches.open(`zstep ${siteTop}`))().catch(() => undefined);

/**
 * Large files are stored compressed, since a plain server compresses nothing.
 * @param {string} name
 * @param {(bytes: number) => void} [reached]
 */
export async function fetchUnpacked(name, reached) {
  const address = new URL(name, ownFolder);
  const kept = await (await cache)?.match(address);
  const response = kept ?? await fetch(address);
  if (!response.ok || !response.body)
    throw new Error(`${address}: ${response.status}`);
  if (!kept)
    (await cache)?.put(address, response.clone()).catch(() => {});
  let got = 0;
  const counter = new TransformStream({
    transform(chunk, out) {
      reached?.(got += chunk.length);
      out.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
}

/** @param {string} name */
export async function fetchBytes(name) {
  return new Uint8Array(await new Response(await fetchUnpacked(name)).arrayBuffer());
}

/** Keeps the small files too, and then forgets those of an earlier version. */
export async function keepForOffline() {
  try {
    const store = await cache;
    if (!store)
      return;
    await navigator.serviceWorker.register(new URL('offline.js', siteTop));
    const {scripts} = window.zstepGate.facts;
    if (await store.match(new URL(scripts[0], ownFolder)))
      return;
    await store.addAll([`${siteTop}index.html`, ...scripts.map(name => new Request(ownFolder + name, {cache: 'force-cache'}))]);
    for (const request of await store.keys()) {
      if (request.url.startsWith(`${siteTop}app-`) && !request.url.startsWith(ownFolder.href))
        await store.delete(request);
    }
  } catch (error) {
    console.info('zstep will not be there offline:', error);
  }
}
