// The page copes with whatever becomes of the engine's worker.

import {
  alert,
  cell,
  challenge,
  choose,
  flip,
  gauge,
  link,
  marks,
  openPlayers,
  play,
  push,
  status,
  X_WINS,
} from "../steps/game.js";
import {
  delayEngine,
  heard,
  removeEngine,
  searches,
  settle,
  spyOnWorker,
} from "../steps/worker.js";
import { expect, test } from "../support/fixtures.js";

// A module whose start function is `unreachable`.
const TRAP = `new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(
  [0,97,115,109,1,0,0,0, 1,4,1,96,0,0, 3,2,1,0, 8,1,0, 10,5,1,3,0,0,11])))`;
const READY = `postMessage('"Ready"');`;
const isLoader = (path) => path.endsWith("worker_loader.js");

/** Serves `script` in place of the first worker only. */
function replaceFirstWorker(host, script) {
  host.override = (path, response) =>
    isLoader(path) &&
    host.requests.filter(isLoader).length === 1 &&
    response.writeHead(200, { "content-type": "text/javascript" }).end(script);
}

async function expectTwoPeopleToPlay(page) {
  await play(page, X_WINS);
  await expect(status(page)).toHaveText(/^X wins/);
}

for (const [fault, script] of Object.entries({
  "fails to load": 'import "./missing.js";',
  "never gets ready": "",
  traps: `${READY} onmessage = ({ data }) => data.includes("Choose") && ${TRAP};`,
  hangs: READY,
  "talks nonsense": `${READY} onmessage = () => postMessage("{");`,
})) {
  test(`a worker that ${fault} is restarted`, async ({ page, host }) => {
    replaceFirstWorker(host, script);
    await page.goto("./");
    await challenge(page, "Perfect");
    await play(page, "11");
    await expect(cell(page, 22)).toHaveAttribute("data-mark", "o");
    expect(host.requests.filter(isLoader)).toHaveLength(2);
    await expect(alert(page)).toHaveCount(0);
  });
}

for (const [way, buttons] of Object.entries({
  "from its notice": ["Try again"],
  "after its notice is dismissed": ["Dismiss", "Restart the engine"],
})) {
  test(`an engine that keeps failing is reported, and can be tried again ${way}`, async ({
    page,
    host,
  }) => {
    const putBack = removeEngine(host);
    await page.goto("./");
    await expect(alert(page)).toContainText("The engine is not working");
    await expectTwoPeopleToPlay(page);
    putBack();
    await push(page, ...buttons, "Undo");
    await flip(page, "Hints");
    await expect(cell(page, 13)).toHaveText("W1");
  });
}

test("no worker is loaded without SIMD, and the page says why", async ({ page, host }) => {
  await page.addInitScript(() => {
    const { validate } = WebAssembly;
    const SIMD_PREFIX = 0xfd;
    WebAssembly.validate = (bytes) => !bytes.includes(SIMD_PREFIX) && validate(bytes);
  });
  await page.goto("./");
  await expect(alert(page)).toContainText("SIMD");
  await expectTwoPeopleToPlay(page);
  expect(host.requests.filter(isLoader)).toEqual([]);
});

test("the board is played while the engine is still loading", async ({ page, host }) => {
  const release = delayEngine(host);
  await page.goto(link("classic", "", "&hints=on"), { waitUntil: "commit" });
  await play(page, "11 21 12 22");
  await expect(marks(page)).toHaveCount(4);
  await expect(cell(page, 13)).toBeEmpty();
  release();
  await expect(cell(page, 13)).toHaveText("W1");
});

test("a download that hangs is owned up to within ten seconds", async ({ page, host }) => {
  const release = delayEngine(host);
  await page.clock.install();
  await page.goto("./", { waitUntil: "commit" });
  await challenge(page, "Perfect");
  await play(page, "11");
  const opened = await page.evaluate(() => performance.now());
  await page.clock.runFor(Math.max(0, Math.floor(10_000 - opened)));
  expect(await gauge(page).textContent()).toContain("The engine is still downloading");
  release();
  await expect(marks(page)).toHaveCount(2);
  await expect(gauge(page)).not.toContainText("downloading");
});

test("nothing is searched with hints off or the tab hidden", async ({ page }) => {
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await spyOnWorker(page);
  await page.goto(link("ultimate"));
  await expect.poll(() => heard(page)).toContain("Ready");
  await play(page, "55 46");
  await settle(page);
  expect(await searches(page)).toEqual([]);

  await flip(page, "Hints");
  await expect.poll(() => searches(page)).toContain("Analyze");
  await setHidden(true);
  await challenge(page, "Easy");
  await openPlayers(page);
  await choose(page, "O");
  await settle(page);
  expect(await searches(page)).not.toContain("Choose");
  expect(await page.evaluate(() => window.asked.at(-1))).toBe("Stop");
  await setHidden(false);
  await expect(marks(page)).toHaveCount(1);
});
