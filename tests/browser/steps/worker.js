// Watching the engine's worker, holding it up, and breaking it.

/** Records every request to a worker in `window.asked`, and holds them while `window.hold` is a list. */
export function spyOnWorker(pageOrContext) {
  return pageOrContext.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.asked = [];
    Worker.prototype.postMessage = function (text) {
      const { task } = JSON.parse(text);
      window.asked.push(typeof task === "string" ? task : Object.keys(task)[0]);
      if (window.hold) window.hold.push(() => post.call(this, text));
      else post.call(this, text);
    };
    window.Worker = class extends Worker {
      constructor(...parts) {
        super(...parts);
        this.addEventListener("message", ({ data }) => {
          window.heard = (window.heard ?? "") + data;
        });
      }
    };
  });
}

export const searches = (page) =>
  page.evaluate(() => window.asked.filter((task) => task !== "Stop"));
export const heard = (page) => page.evaluate(() => window.heard ?? "");

/** Holds back the engine's download, and gives the function that lets it through. */
export function delayEngine(host) {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  host.override = (path) => path.endsWith("worker_bg.wasm") && held;
  return () => release(false);
}

/** Takes the engine off the host, and gives the function that puts it back. */
export function removeEngine(host) {
  host.override = (path, response) =>
    path.endsWith("worker_bg.wasm") && response.writeHead(404).end();
  return () => {
    host.override = () => false;
  };
}

/** Waits until the page has drawn twice, by when it has asked the engine whatever it will. */
export const settle = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve, 50));
  });
