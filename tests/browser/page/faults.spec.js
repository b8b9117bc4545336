import { expect, test } from "../support/fixtures.js";
import {
  button,
  cell,
  choose,
  expectScore,
  heard,
  link,
  marks,
  openTab,
  paste,
  play,
  searches,
  seat,
  spyOnWorker,
  status,
  toggle,
  X_WINS,
} from "./game.js";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const alert = (page) => page.getByRole("alert");

async function expectHotSeatToWork(page) {
  await play(page, X_WINS);
  await expect(status(page)).toHaveText(/^X wins/);
}

/** Opens the page with `fill` having run on its storage first. */
async function openAfter(page, fill, argument) {
  await page.goto("./icon.svg");
  await page.evaluate(fill, argument);
  await page.goto("./");
}

function fillToQuota(text) {
  if (text) localStorage.setItem("ninefold", text);
  for (let size = 1 << 22, key = 0; size >= 1; key++) {
    try {
      localStorage.setItem(`filler${key}`, "f".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

test.describe("storage", () => {
  test("blocked: the game plays on and says it is not saved", async ({ page }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    });
    await page.goto("./");
    await expect(alert(page)).toContainText("not being saved");
    await expectHotSeatToWork(page);
  });

  test("full: the same, until there is room again", async ({ page }) => {
    await openAfter(page, fillToQuota);
    await expect(alert(page)).toContainText("not being saved");
    await expectHotSeatToWork(page);
    await page.evaluate(() => localStorage.clear());
    await button(page, "New game").click();
    await expect(alert(page)).toHaveCount(0);
    await page.reload();
    await expectScore(page, 1, 0, 0);
  });

  for (const [kind, text] of [
    ["damaged", '{"version":1,"game":'],
    ["newer version", '{"version":99}'],
  ]) {
    test(`a save that is ${kind} is set aside, and the user told`, async ({ page }) => {
      await openAfter(
        page,
        (text) => Object.assign(localStorage, { ninefold: text, "ninefold.set-aside.1": "older" }),
        text,
      );
      await expect(alert(page)).toContainText(kind);
      await expectHotSeatToWork(page);
      await page.reload();
      await expectScore(page, 1, 0, 0);
      await expect(alert(page)).toHaveCount(0);
      expect(await stored(page)).toMatchObject({
        "ninefold.set-aside.1": "older",
        "ninefold.set-aside.2": text,
      });
    });
  }

  test("a damaged save with no room to set it aside is left in place", async ({ page }) => {
    const damaged = "?".repeat(5000);
    await openAfter(page, fillToQuota, damaged);
    await expect(alert(page).last()).toContainText("not being saved");
    await expectHotSeatToWork(page);
    expect(await page.evaluate(() => localStorage.ninefold)).toBe(damaged);
  });

  test("two tabs keep their own games and share one score", async ({ page, context }) => {
    const other = await context.newPage();
    await page.goto("./");
    await other.goto("./");
    await play(page, X_WINS);
    await expectScore(other, 1, 0, 0);
    await play(other, "11 21 12 22 33 23");
    await expectScore(page, 1, 1, 0);
    await button(page, "New game").click();
    await play(page, "22");
    await choose(other, "Nested");
    await play(other, "99 88");
    for (const [tab, count] of [
      [page, 1],
      [other, 2],
    ]) {
      await tab.reload();
      await expect(marks(tab)).toHaveCount(count);
    }
    await expectScore(page, 1, 1, 0);
    await openTab(page, "Games");
    await expect(page.locator(".games button")).toHaveCount(4);
  });

  test("a win outlives another tab's write at the same instant", async ({ page, context }) => {
    const other = await context.newPage();
    await page.goto("./");
    await other.goto("./");
    await play(page, "11 21 12 22");
    const unaware = await page.evaluate(() => localStorage.ninefold);
    await play(page, "13");
    await expectScore(other, 1, 0, 0);
    await other.evaluate((text) => localStorage.setItem("ninefold", text), unaware);
    await expect
      .poll(() => other.evaluate(() => JSON.parse(localStorage.ninefold).scores))
      .toMatchObject([{ x: 1, o: 0, draws: 0 }]);
    await expectScore(page, 1, 0, 0);
  });
});

test.describe("text from outside", () => {
  test("a bad link names its fault and leaves the saved game alone", async ({ page }) => {
    await page.goto("./");
    await play(page, "11 22");
    const before = await stored(page);
    await page.goto("about:blank");
    await page.goto(link("ultimate", "55 46 55"));
    await expect(alert(page)).toContainText("move 3, 55: that cell is taken");
    await expect(marks(page)).toHaveCount(2);
    expect(await stored(page)).toEqual(before);
  });

  test("markup in a link or pasted shows as text", async ({ page }) => {
    await page.goto(`./#variant=${encodeURIComponent("<u>nine</u>")}`);
    await expect(alert(page)).toContainText(/nine.\/u/);
    await paste(page, "&lt;b&gt; <u>fold</u>");
    await expect(alert(page).last()).toContainText('"&lt');
    await expect(page.locator("u")).toHaveCount(0);
  });
});

test.describe("the worker", () => {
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

  for (const [fault, script] of Object.entries({
    "fails to load": 'import "./missing.js";',
    "never gets ready": "",
    traps: `${READY} onmessage = ({ data }) => data.includes("Choose") && ${TRAP};`,
    hangs: READY,
    "talks nonsense": `${READY} onmessage = () => postMessage("{");`,
  })) {
    test(`that ${fault} is restarted`, async ({ page, host }) => {
      replaceFirstWorker(host, script);
      await page.goto("./");
      await seat(page, "O", "best");
      await play(page, "11");
      await expect(cell(page, 22)).toHaveAttribute("data-mark", "o");
      expect(host.requests.filter(isLoader)).toHaveLength(2);
      await expect(alert(page)).toHaveCount(0);
    });
  }

  test("that keeps failing is reported, and hot-seat still works", async ({ page, host }) => {
    host.override = (path, response) =>
      path.endsWith("worker_bg.wasm") && response.writeHead(404).end();
    await page.goto("./");
    await expect(alert(page)).toContainText("The engine is not working");
    await expectHotSeatToWork(page);
    host.override = () => false;
    await button(page, "Try again").click();
    await button(page, "Undo").click();
    await toggle(page, "Hints").check();
    await expect(cell(page, 13)).toHaveText("W1");
  });

  test("is not loaded without SIMD, and the page says why", async ({ page, host }) => {
    await page.addInitScript(() => {
      const { validate } = WebAssembly;
      const SIMD_PREFIX = 0xfd;
      WebAssembly.validate = (bytes) => !bytes.includes(SIMD_PREFIX) && validate(bytes);
    });
    await page.goto("./");
    await expect(alert(page)).toContainText("SIMD");
    await expectHotSeatToWork(page);
    expect(host.requests.filter(isLoader)).toEqual([]);
  });

  test("may still be loading while the board is played", async ({ page, host }) => {
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    host.override = (path) => path.endsWith("worker_bg.wasm") && held;
    await page.goto(link("classic", "", "&hints=on"), { waitUntil: "commit" });
    await play(page, "11 21 12 22");
    await expect(marks(page)).toHaveCount(4);
    await expect(cell(page, 13)).toBeEmpty();
    release(false);
    await expect(cell(page, 13)).toHaveText("W1");
  });

  test("searches nothing with hints off or the tab hidden", async ({ page }) => {
    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await spyOnWorker(page);
    await page.goto(link("ultimate"));
    await expect.poll(() => heard(page)).toContain("Ready");
    await play(page, "55 46");
    expect(await searches(page)).toEqual([]);

    await toggle(page, "Hints").check();
    await setHidden(true);
    await seat(page, "X", "easy");
    expect(await searches(page)).toEqual(["Analyze"]);
    expect(await page.evaluate(() => window.asked.at(-1))).toBe("Stop");
    await setHidden(false);
    await expect(marks(page)).toHaveCount(3);
  });
});
