// Keeps one whole release in a cache and serves the site from it.
// scripts/assemble.sh fills in the three values below.

const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");
const DIGESTS = "@DIGESTS@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const INDEX = `${SCOPE}index.html`;
const HASHED = /^(page|rest|worker|data)-[0-9a-f]+\//;

// Caches belong to the origin, so the scope keeps copies under other paths apart.
const CACHE_PREFIX = `ninefold ${SCOPE} `;
const CACHE = CACHE_PREFIX + RELEASE;

/** @param {string} url */
function fileAt(url) {
  const { origin, pathname } = new URL(url);
  return origin + pathname === SCOPE ? INDEX : origin + pathname;
}

/**
 * During an upload a host may answer with an old file, half a file or an error page.
 * Only WebAssembly and data are held to digests, because some hosts rewrite pages and scripts.
 * @param {string} file
 * @param {Blob} body
 */
async function belongsToRelease(file, body) {
  if (SCOPE + file === INDEX) return (await body.text()).includes(RELEASE);
  if (!/\.(wasm|tsv)$/.test(file)) return body.size > 0 && !body.type.startsWith("text/html");
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return DIGESTS.includes(hex);
}

/** @param {string} file */
async function download(file) {
  const url = SCOPE + file;
  // The HTTP cache saves fetching a file twice, but may hold a bad answer.
  /** @type {RequestCache[]} */
  const modes = HASHED.test(file) ? ["default", "reload"] : ["no-cache"];
  for (const cache of modes) {
    const response = await fetch(url, { cache });
    const body = await response.blob();
    if (!response.ok || !(await belongsToRelease(file, body))) continue;
    // A fresh response, because browsers refuse to open a page from a redirected one.
    return { url, response: new Response(body, { headers: response.headers }) };
  }
  throw new Error(`${file} of release ${RELEASE} is not on the host`);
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

/** True only on the host's own word. No answer, or a passing error, leaves the site in use. */
async function siteIsGone() {
  const answer = await fetch(worker.location.href, { cache: "no-store", redirect: "manual" }).catch(
    () => undefined,
  );
  if (!answer) return false;
  // Browsers take no update through a redirect, so this release would stay for ever.
  if (answer.type === "opaqueredirect" || [404, 410].includes(answer.status)) return true;
  return answer.ok && /^text\/html/i.test(answer.headers.get("content-type") ?? "");
}

/**
 * Browsers keep a service worker whose script has gone, and this one would hide whatever site
 * took its address. Saved games are left alone.
 * @param {ExtendableMessageEvent["source"]} page the stored page, if this visit got it
 */
async function retireIfGone(page) {
  if (!(await siteIsGone())) return;
  await worker.registration.unregister();
  await Promise.all([CACHE, ...(await otherReleases())].map((name) => caches.delete(name)));
  page?.postMessage("gone");
}

worker.addEventListener("install", (event) => {
  event.waitUntil(storeMissingFiles().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  event.waitUntil(retireIfGone(event.source));
  if (event.data?.opened !== RELEASE) return;
  // The browser, or another app on this origin, may have emptied the cache.
  event.waitUntil(storeMissingFiles().then(dropOtherReleases));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = fileAt(request.url);
  // Our own page asks by message, once it has all its files and can hear the answer.
  if (request.mode === "navigate" && url !== INDEX) event.waitUntil(retireIfGone(null));
  const file = url.slice(SCOPE.length);
  const ours = url.startsWith(SCOPE) && (FILES.includes(file) || HASHED.test(file));
  if (request.method !== "GET" || !ours) return;
  const stored = findInAnyRelease(url).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(request)));
});
