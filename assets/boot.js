// Starts the page's WebAssembly or says why it cannot, then sets up offline use.

const NO_WEBASSEMBLY =
  "This game needs WebAssembly, which this browser lacks or has turned off. Turn it on, or use a current browser.";
const TOO_OLD =
  "This browser is too old. Update it, or use another: the game needs Chrome 108, Firefox 110, Safari 16 or later.";
const NOT_DOWNLOADED = "The game could not be downloaded. Check your connection, then reload.";
const CRASHED = "The game stopped because of a fault. Reload to carry on.";

/** Trunk writes these links, from the pattern in Trunk.toml. @param {string} id */
const linked = (id) => /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;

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
  if (error instanceof WebAssembly.RuntimeError) showFailure(CRASHED);
}

function stylesArrived() {
  const links = /** @type {NodeListOf<HTMLLinkElement>} */ (
    document.querySelectorAll("link[rel=stylesheet]")
  );
  // A browser may throw instead, for a sheet that it could not fetch.
  return [...links].every(({ sheet }) => sheet?.cssRules.length);
}

/** @returns {Promise<string | undefined>} why the page did not start */
async function start() {
  if (typeof WebAssembly !== "object") return NO_WEBASSEMBLY;
  if (!isRecentBrowser()) return TOO_OLD;
  addEventListener("error", (event) => showIfTrap(event.error));
  addEventListener("unhandledrejection", (event) => showIfTrap(event.reason));
  try {
    // WebKit runs a module without waiting for the style sheets.
    if (!stylesArrived() && document.readyState !== "complete") {
      await new Promise((resolve) => addEventListener("load", resolve));
    }
    if (!stylesArrived()) return NOT_DOWNLOADED;
    const { default: run } = await import(linked("page-script"));
    // Only a request of this kind takes the preloaded file in every browser.
    const wasm = fetch(linked("page-wasm"), { mode: "no-cors", credentials: "include" });
    await run({ module_or_path: wasm });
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

/**
 * What is stored stays with this origin, so the page offers a backup before it follows the host.
 * @param {ServiceWorker | null} serviceWorker
 */
function offerToLeave(serviceWorker) {
  const leave = () => serviceWorker?.postMessage("leave");
  addEventListener("ninefold-leave", leave, { once: true });
  if (document.querySelector(".boot")) leave();
  else dispatchEvent(new Event("ninefold-moved"));
}

/** @param {string} release */
async function keepOffline(release) {
  const { serviceWorker } = navigator;
  serviceWorker.addEventListener("message", ({ data }) => {
    if (data === "gone") location.reload();
    if (data === "moved") offerToLeave(serviceWorker.controller);
  });
  const registration = await serviceWorker.register("service-worker.js");
  const { active } = await serviceWorker.ready;
  const root = document.documentElement;
  const announce = () => active?.postMessage({ opened: release, language: root.lang });
  announce();
  new MutationObserver(announce).observe(root, { attributeFilter: ["lang"] });
  // An installed app can stay open for weeks without a navigation to prompt a check.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(console.info);
  });
}

start().then((failure) => {
  if (failure) showFailure(failure);
  // What `trunk serve` builds is no release, and has no service worker.
  const release = document.querySelector("meta[name=ninefold-release]")?.getAttribute("content");
  if (!release) return;
  // An embedded board stores nothing, not even the site's files.
  if (/[#&]embed\b(?!=off)/i.test(location.hash)) return;
  // Plain HTTP and some private windows have no service workers; the game plays without.
  keepOffline(release).catch((error) => console.info("Ninefold will not work offline:", error));
});
