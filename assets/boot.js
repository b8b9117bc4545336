// Starts the page's WebAssembly or says why it cannot, then sets up offline use.

const NO_WEBASSEMBLY =
  "This game needs WebAssembly, which this browser lacks or has turned off. Turn it on, or use a current browser.";
const TOO_OLD = "This browser cannot run the game's WebAssembly. Update it, or use another.";
const NOT_DOWNLOADED = "The game could not be downloaded. Check your connection, then reload.";
const CRASHED = "The game stopped because of a fault. Reload to carry on.";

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

/** @returns {Promise<string | undefined>} why the page did not start */
async function start() {
  if (typeof WebAssembly !== "object") return NO_WEBASSEMBLY;
  if (!getComputedStyle(document.documentElement).getPropertyValue("--styles-loaded")) {
    return NOT_DOWNLOADED;
  }
  addEventListener("error", (event) => showIfTrap(event.error));
  addEventListener("unhandledrejection", (event) => showIfTrap(event.reason));
  try {
    const page = await import(new URL("page.js", import.meta.url).href);
    await page.default();
    return undefined;
  } catch (error) {
    console.error(error);
    if (error instanceof WebAssembly.RuntimeError) return CRASHED;
    return error instanceof WebAssembly.CompileError && !runsModernWebAssembly()
      ? TOO_OLD
      : NOT_DOWNLOADED;
  }
}

/** Tells an old browser from a damaged download: both fail to compile. */
function runsModernWebAssembly() {
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  // One function type that takes an externref, the newest feature the page uses.
  const types = [1, 5, 1, 0x60, 1, 0x6f, 0];
  return WebAssembly.validate(Uint8Array.from([...header, ...types]));
}

async function keepOffline() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const release = document.querySelector('meta[name="ninefold-release"]')?.getAttribute("content");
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
