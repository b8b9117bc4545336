// Starts the page's WebAssembly or says why it cannot, then sets up offline use.

const NO_WEBASSEMBLY =
  "This game needs WebAssembly, which this browser lacks or has turned off. Turn it on, or use a current browser.";
const TOO_OLD =
  "This browser is too old. Update it, or use another: the game needs Chrome 108, Firefox 110, Safari 16 or later.";
const NOT_DOWNLOADED = "The game could not be downloaded. Check your connection, then reload.";
const CRASHED = "The game stopped because of a fault. Reload to carry on.";

const root = document.documentElement;

/** @param {string} name */
const meta = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content");

/** @param {string} message */
function showFailure(message) {
  const main = Object.assign(document.createElement("main"), { className: "boot" });
  const heading = Object.assign(document.createElement("h1"), { textContent: "Ninefold" });
  const cause = Object.assign(document.createElement("p"), { textContent: message });
  const reload = Object.assign(document.createElement("button"), { textContent: "Reload" });
  cause.setAttribute("role", "alert");
  reload.addEventListener("click", () => location.reload());
  main.append(heading, cause, reload);
  document.getElementById("app")?.replaceChildren(main);
}

/**
 * A trap leaves the page's memory in an unknown state, and its board dead.
 * @param {unknown} error
 */
function showIfTrap(error) {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  // It may have been a call into the rest of the page, which a reload waits for.
  if (root.hasAttribute("data-early")) location.reload();
  else showFailure(CRASHED);
}

/**
 * Key by key, since listing thousands of them would hold up the start.
 * @param {Storage} storage
 */
function holdsOurs(storage) {
  for (let index = 0; index < storage.length; index++) {
    if (storage.key(index)?.startsWith("ninefold")) return true;
  }
  return false;
}

/** Such a visit opens on an empty board, which needs only the first part of the page. */
function isFirstVisit() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (location.hash || visit?.type !== "navigate") return false;
  try {
    return ![localStorage, sessionStorage].some(holdsOurs);
  } catch {
    return false;
  }
}

/** @param {string} url */
async function compile(url) {
  return WebAssembly.compile(await (await fetch(url)).arrayBuffer());
}

/**
 * Brings in the rest of a page that is already playing. A failed download is tried again, and
 * only then owned up to, when a press has to wait for it.
 * @param {string} url
 * @param {WebAssembly.Exports} primary
 */
function completeLater(url, primary) {
  const complete = async () => {
    await WebAssembly.instantiate(await compile(url), { primary });
    root.removeAttribute("data-early");
    dispatchEvent(new Event("ninefold-complete"));
  };
  const firstTry = complete();
  firstTry.catch(console.info);
  const insist = () => firstTry.catch(complete).catch(() => showFailure(NOT_DOWNLOADED));
  addEventListener("ninefold-waiting", insist, { once: true });
}

/** @returns {Promise<string | undefined>} why the page did not start */
async function start() {
  if (typeof WebAssembly !== "object") return NO_WEBASSEMBLY;
  if (!isRecentBrowser()) return TOO_OLD;
  if (!getComputedStyle(root).getPropertyValue("--styles-loaded")) {
    return NOT_DOWNLOADED;
  }
  addEventListener("error", (event) => showIfTrap(event.error));
  addEventListener("unhandledrejection", (event) => showIfTrap(event.reason));
  try {
    const page = await import(new URL("page.js", import.meta.url).href);
    // Only a request of this kind takes the preloaded file in every browser.
    const wasm = fetch(new URL("page_bg.wasm", import.meta.url), {
      mode: "no-cors",
      credentials: "include",
    });
    // A build without wasm-opt is all in one part.
    const rest = meta("ninefold-rest");
    const isEarly = root.toggleAttribute("data-early", Boolean(rest) && isFirstVisit());
    const [primary, module] = await Promise.all([
      page.default({ module_or_path: wasm }),
      rest && !isEarly ? compile(rest) : undefined,
    ]);
    if (module) await WebAssembly.instantiate(module, { primary });
    page.mount();
    if (rest && isEarly) completeLater(rest, primary);
    return undefined;
  } catch (error) {
    console.error(error);
    return error instanceof WebAssembly.RuntimeError ? CRASHED : NOT_DOWNLOADED;
  }
}

/** Asked first, because an old browser and a damaged download fail alike later on. */
function isRecentBrowser() {
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  // One function type that takes an externref, the newest feature the page uses.
  const types = [1, 5, 1, 0x60, 1, 0x6f, 0];
  try {
    // Run, not just validated: a browser that does not know the policy's 'wasm-unsafe-eval'
    // finds the module valid and then refuses it.
    new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from([...header, ...types])));
  } catch {
    return false;
  }
  // The board is sized in these units.
  return CSS.supports("(width: 1cqw) and (height: 1svh)");
}

async function keepOffline() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  navigator.serviceWorker.addEventListener("message", ({ data }) => {
    if (data === "gone") location.reload();
  });
  const release = meta("ninefold-release");
  (await navigator.serviceWorker.ready).active?.postMessage({ opened: release });
  // An installed app can stay open for weeks without a navigation to prompt a check.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(console.info);
  });
}

start().then((failure) => {
  if (failure) showFailure(failure);
  // Plain HTTP and some private windows have no service workers; the game plays without.
  keepOffline().catch((error) => console.info("Ninefold will not work offline:", error));
});
