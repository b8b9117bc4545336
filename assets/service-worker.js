// Keeps one whole release in a cache and serves the site from it.
// scripts/finish-site.sh fills in the two values below.

const RELEASE = "";
/** Each file's SHA-256, by its path. @type {Record<string, string>} */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const INDEX = `${SCOPE}index.html`;
/** A file or folder of any release, earlier ones too, that is named for its contents. */
const HASHED = /^[\w-]+-[0-9a-f]{8,}[/._]/;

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
  if (!/\.(wasm|tsv|ftl)$/.test(file)) return body.size > 0 && !body.type.startsWith("text/html");
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex === FILES[file];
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

/** @param {string} file */
const languageOf = (file) => file.match(/\/languages\/(.+)\.ftl$/)?.[1];

/** The languages that any release has stored, which an update must bring along. */
async function storedLanguages() {
  const stores = await Promise.all((await otherReleases()).map((name) => caches.open(name)));
  const requests = await Promise.all(stores.map((store) => store.keys()));
  return requests.flat().flatMap(({ url }) => languageOf(url) ?? []);
}

/** @param {string[]} languages no others are downloaded */
async function storeMissingFiles(languages) {
  const isWanted = (/** @type {string=} */ language) => !language || languages.includes(language);
  const files = Object.keys(FILES).filter((file) => isWanted(languageOf(file)));
  const stored = await Promise.all(files.map((file) => find(SCOPE + file, CACHE)));
  const downloads = await Promise.all(files.filter((_, place) => !stored[place]).map(download));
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

/** Whether the site's own address now leads to another origin, whose storage starts empty. */
async function siteHasMoved() {
  const answer = await fetch(SCOPE, { cache: "no-store", redirect: "manual" });
  if (answer.type !== "opaqueredirect") return false;
  // A redirect's target is hidden, but this request fails rather than follow it to another origin.
  return fetch(SCOPE, { cache: "no-store", mode: "same-origin" }).then(
    () => false,
    () => true,
  );
}

/** @typedef {ExtendableMessageEvent["source"]} Page the stored page, if this visit got it */

/**
 * Saved games are left alone.
 * @param {Page} page
 */
async function retire(page) {
  await worker.registration.unregister();
  await Promise.all([CACHE, ...(await otherReleases())].map((name) => caches.delete(name)));
  page?.postMessage("gone");
}

/**
 * Browsers keep a service worker whose script has gone, and this one would hide whatever site
 * took its address. After a move it is the only way left to the visitor's games, so it stays
 * until the page says "leave".
 * @param {Page} page
 */
async function retireIfGone(page) {
  if (!(await siteIsGone())) return;
  if (await siteHasMoved()) page?.postMessage("moved");
  else await retire(page);
}

worker.addEventListener("install", (event) => {
  const stored = storedLanguages().then(storeMissingFiles);
  event.waitUntil(stored.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "leave" ? retire(event.source) : retireIfGone(event.source));
  if (event.data?.opened !== RELEASE) return;
  // The language may be new, and the browser or another app may have emptied the cache.
  event.waitUntil(storeMissingFiles([event.data.language]).then(dropOtherReleases));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = fileAt(request.url);
  // Our own page asks by message, once it has all its files and can hear the answer.
  if (request.mode === "navigate" && url !== INDEX) event.waitUntil(retireIfGone(null));
  const file = url.slice(SCOPE.length);
  const ours = url.startsWith(SCOPE) && (Object.hasOwn(FILES, file) || HASHED.test(file));
  if (request.method !== "GET" || !ours) return;
  const stored = findInAnyRelease(url).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(request)));
});
