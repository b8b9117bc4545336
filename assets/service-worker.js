// Keeps one whole release in a cache and serves the site from it.
// scripts/assemble.sh fills in the two values below.

const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const INDEX = `${SCOPE}index.html`;
const HASHED = /^(page|worker)-[0-9a-f]+\//;

// Caches belong to the origin, so the scope keeps copies under other paths apart.
const CACHE_PREFIX = `ninefold ${SCOPE} `;
const CACHE = CACHE_PREFIX + RELEASE;

/** @param {string} url */
function fileAt(url) {
  const { origin, pathname } = new URL(url);
  return origin + pathname === SCOPE ? INDEX : origin + pathname;
}

/**
 * Fails unless the host's answer belongs to this release, as it may not during an upload.
 * @param {string} file
 */
async function download(file) {
  const response = await fetch(SCOPE + file, { cache: HASHED.test(file) ? "default" : "no-cache" });
  const body = await response.blob();
  const belongs =
    SCOPE + file === INDEX
      ? (await body.text()).includes(RELEASE)
      : !body.type.startsWith("text/html");
  if (!response.ok || !belongs) throw new Error(`${file} of release ${RELEASE} is not on the host`);
  // A fresh response, because browsers refuse to open a page from a redirected one.
  return { url: SCOPE + file, response: new Response(body, { headers: response.headers }) };
}

async function storeMissingFiles() {
  const stored = await Promise.all(FILES.map((file) => find(SCOPE + file, CACHE)));
  const downloads = await Promise.all(FILES.filter((_, place) => !stored[place]).map(download));
  const cache = await caches.open(CACHE);
  const isIndex = (/** @type {{ url: string }} */ { url }) => url === INDEX;
  // The page goes in last, so that it is never there without its files.
  for (const { url, response } of downloads.sort((a, b) => +isIndex(a) - +isIndex(b))) {
    await cache.put(url, response);
  }
}

/**
 * @param {string} url
 * @param {string} cacheName
 */
function find(url, cacheName) {
  return caches.match(url, { cacheName, ignoreVary: true });
}

async function otherReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/**
 * A page opened before an update still asks for its own release's worker.
 * @param {string} url
 */
async function findInAnyRelease(url) {
  const others = HASHED.test(url.slice(SCOPE.length)) ? await otherReleases() : [];
  for (const name of [CACHE, ...others]) {
    const response = await find(url, name);
    if (response) return response;
  }
  return undefined;
}

/** Call when a page of this release has opened: if it is alone, nobody needs the others. */
async function dropOtherReleases() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const pages = windows.filter((client) => fileAt(client.url) === INDEX);
  const others = await otherReleases();
  const { installing, waiting } = worker.registration;
  if (pages.length > 1 || installing || waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => {
  event.waitUntil(storeMissingFiles().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data?.opened !== RELEASE) return;
  // The browser, or another app on this origin, may have emptied the cache.
  event.waitUntil(storeMissingFiles().then(dropOtherReleases));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = fileAt(request.url);
  const file = url.slice(SCOPE.length);
  const ours = url.startsWith(SCOPE) && (FILES.includes(file) || HASHED.test(file));
  if (request.method !== "GET" || !ours) return;
  const stored = findInAnyRelease(url).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(request)));
});
