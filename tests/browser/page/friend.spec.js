// Games by link, between browser profiles that share nothing.

import {
  alert,
  button,
  cell,
  expectGames,
  expectMarks,
  expectPlace,
  expectScore,
  gameRows,
  gauge,
  go,
  marks,
  message,
  openPlayers,
  PHONE,
  play,
  playQuickly,
  push,
  SMALL_PHONE,
  shortest,
  status,
  toast,
  toggle,
  X_WINS,
} from "../steps/game.js";
import { press } from "../steps/gestures.js";
import { test as base, expect, expectAccessible } from "../support/fixtures.js";

const OPTIONS = { viewport: PHONE, reducedMotion: "reduce" };

const test = base.extend({
  /** Opens a page in a new profile, which must raise no error and ask nothing of other origins. */
  profile: async ({ browser, host, faults }, use) => {
    const contexts = [];
    await use(async () => {
      const context = await browser.newContext(OPTIONS);
      contexts.push(context);
      context.on("weberror", (fault) => faults.push(`uncaught: ${fault.error()}`));
      context.on("request", (request) => {
        if (!request.url().startsWith(host.origin)) faults.push(request.url());
      });
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

test.use({ contextOptions: OPTIONS, viewport: PHONE });

const sendButton = (page) => page.locator("[data-send-link]");

async function linkOf(page) {
  const link = await sendButton(page).getAttribute("data-send-link");
  expect(link.length).toBeLessThan(300);
  return link;
}

/** Plays `name`, and gives the link that sends it. */
async function move(page, name) {
  await play(page, name);
  await expect(cell(page, name)).toHaveAttribute("data-mark");
  return linkOf(page);
}

async function start(page, variant, name) {
  await page.goto(`./#friend=new&variant=${variant}`);
  return move(page, name);
}

for (const [variant, moves, reloadEvery] of [
  ["classic", X_WINS, 1],
  ["ultimate", shortest("ultimate", "x").moves, 7],
]) {
  test(`two profiles play ${variant} to the end, review it and start a rematch`, async ({
    page: ann,
    profile,
  }) => {
    test.slow();
    const bob = await profile();
    const names = moves.split(" ");
    await ann.goto(`./#friend=new&variant=${variant}`);
    for (const [ply, name] of names.entries()) {
      const [mover, other] = ply % 2 ? [bob, ann] : [ann, bob];
      await playQuickly(mover, name);
      const link = await linkOf(mover);
      if (ply % reloadEvery === 0) {
        await mover.reload();
        expect(await linkOf(mover)).toBe(link);
        await other.goto("about:blank");
      }
      await other.goto(link);
      await expect(cell(other, name)).toHaveAttribute("aria-label", /last move/);
    }
    for (const [page, heading] of [
      [ann, "You beat your friend"],
      [bob, "You lost to your friend"],
    ]) {
      await expect(status(page)).toHaveText(/^X wins with/);
      await expectGames(page, [heading]);
      await press(gameRows(page));
    }

    await push(bob, "Review");
    await expectPlace(bob, "Analyse");
    await expect(bob.locator(".verdict")).toHaveText(/^You/, { timeout: 180_000 });
    await go(bob, "Play");
    await push(bob, "Rematch");
    await ann.goto(await move(bob, "22"));
    await expect(message(ann)).toContainText("asks for a rematch");
    await expectMarks(ann, "22:o");
    await expectScore(ann, 1, 0, 0);
    await expectGames(ann, ["Your turn against your friend", "You beat your friend"]);
  });
}

test("an invitation fixes the sides, and markup in its names stays text", async ({
  page: ann,
  profile,
}) => {
  const name = "<img src=x onerror=alert(1)>";
  await ann.goto("./");
  await openPlayers(ann);
  await push(ann, "A friend, by link");
  await expect(ann.getByRole("dialog")).toContainText("rests on trust");
  await ann.getByLabel("Variant").selectOption({ label: "Nested" });
  await ann.getByLabel("Who starts").selectOption({ label: "Friend starts" });
  await ann.getByLabel("Your name").fill(name);
  await ann.getByLabel("Friend's name").fill("<b>Bob</b> &amp;");
  await expectAccessible(ann);
  await push(ann, "Start the game");
  await expect(sendButton(ann)).toHaveText("Send invitation");

  const bob = await profile();
  await bob.setViewportSize(SMALL_PHONE);
  await bob.goto(`${await linkOf(ann)}).`);
  await expect(message(bob)).toHaveText(`${name} invites you to play O.`);
  await expect(bob.locator(".side .name")).toHaveText([name, "You"]);
  await expect(button(bob, "By link")).toBeInViewport({ ratio: 1 });
  await expectAccessible(bob);
  await expectGames(bob, [`Your turn against ${name}`]);
  await expectGames(ann, ["<b>Bob</b> &amp;'s turn"]);
  await expect(bob.locator("main img")).toHaveCount(0);
});

test("hints and analysis are off, a sent move stands, and only one's own side moves", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.share = async () => {};
  });
  await page.goto("./");
  await toggle(page, "Hints").check();
  await start(page, "classic", "33");
  await push(page, "Undo");
  await expectMarks(page, "");
  await move(page, "22");
  await push(page, "Send move");
  await expect(button(page, "Undo")).toBeDisabled();
  await expectPlace(page, "Play");
  await expect(toggle(page, "Hints")).toBeDisabled();
  await play(page, "11");
  await expect(message(page)).toContainText("your friend's turn");
  for (const key of ["u", "h", "w", "["]) await page.keyboard.press(key);
  await expect(message(page)).toContainText("off until this game ends");
  await expectMarks(page, "22:x");
  await expect(page.locator(".cell .hint")).toHaveCount(0);
  await go(page, "Analyse");
  await expect(toast(page)).toContainText("until it ends");
  await expect(marks(page)).toHaveCount(0);
  await page.goBack();
  await expectMarks(page, "22:x");
});

test("a draw is declined and then agreed, and the rematch is resigned", async ({
  page: ann,
  profile,
}) => {
  const bob = await profile();
  await start(ann, "classic", "22");
  await push(ann, "Offer draw", "Yes, offer a draw");
  await bob.goto(await linkOf(ann));
  await expect(message(bob)).toContainText("offers a draw");
  await ann.goto(await move(bob, "11"));
  await push(ann, "Offer draw", "Yes, offer a draw");
  await bob.goto(await linkOf(ann));
  await push(bob, "Accept draw");
  await ann.goto(await linkOf(bob));
  for (const page of [ann, bob]) await expect(status(page)).toHaveText("Draw by agreement");

  await push(ann, "Rematch");
  await bob.goto(await linkOf(ann));
  await push(bob, "Resign", "No", "Resign", "Yes, resign");
  await ann.goto(await linkOf(bob));
  for (const page of [ann, bob]) await expect(status(page)).toHaveText("X wins: O resigned");
  await expectScore(ann, 1, 0, 1);
});

test("two games run at once", async ({ page: ann, profile }) => {
  const bob = await profile();
  const invitations = [await start(ann, "classic", "22"), await start(ann, "ultimate", "55")];
  await bob.goto(invitations[1]);
  const ultimate = await move(bob, "46");
  await bob.goto(invitations[0]);
  await ann.goto(await move(bob, "11"));
  await expectGames(ann, ["Your turn against your friend", "Your friend's turn"]);
  await ann.goto(ultimate);
  await expectMarks(ann, "46:o 55:x");
  await go(ann, "Games");
  await press(gameRows(ann).filter({ hasText: "Classic" }));
  await bob.goto(await move(ann, "33"));
  await expectMarks(bob, "11:o 22:x 33:x");
});

test("one player goes on from the latest link on a second device", async ({
  page: ann,
  profile,
}) => {
  const [bob, phone] = [await profile(), await profile()];
  await bob.goto(await start(ann, "classic", "22"));
  const latest = await move(bob, "11");
  await phone.goto("./");
  await openPlayers(phone);
  await push(phone, "A friend, by link");
  await phone.getByLabel("Or paste a friend's link").fill(`My move: ${latest}`);
  await phone.keyboard.press("Enter");
  await bob.goto(await move(phone, "33"));

  await ann.goto(await move(bob, "13"));
  await expect(message(ann)).toContainText("moves for you");
  await expectMarks(ann, "22:x");
  await push(ann, "Yes, that was me");
  await bob.goto(await move(ann, "12"));
  await expectMarks(bob, "11:o 12:x 13:o 22:x 33:x");
});

test("a link that brings nothing says what it is", async ({ page: ann, profile }) => {
  const [bob, meddler] = [await profile(), await profile()];
  const first = await start(ann, "classic", "22");
  await bob.goto(first.replace("#", "?utm_source=chat#"));
  const reply = await move(bob, "11");
  expect(reply).not.toContain("utm_source");
  await meddler.goto(first);
  await ann.goto(reply);
  await expectMarks(ann, "11:o 22:x");
  for (const [page, link, said, cause] of [
    [ann, reply, message, "already"],
    [ann, first, message, "your own link"],
    [bob, first, message, "older link"],
    [ann, await move(meddler, "12"), message, "differs from yours at move 2"],
    [ann, reply.slice(0, -12), alert, "cut off"],
    [ann, reply.replace(".s-o", ".s-x"), alert, "altered"],
  ]) {
    await page.goto(link);
    await expect(said(page)).toContainText(cause);
    await expectMarks(page, "11:o 22:x");
  }
});

test("Send uses the share sheet, or else the clipboard, or else shows the link", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const link = await start(page, "classic", "22");
  await page.evaluate(() => {
    navigator.share = async ({ url }) => {
      if (!window.asked) {
        window.asked = true;
        throw new DOMException("", "AbortError");
      }
      window.shared = url;
    };
  });
  await push(page, "Send move");
  await expect(gauge(page)).toHaveText("Not sent yet.");
  await push(page, "Send move");
  await expect(gauge(page)).toHaveText("No reply yet. If in doubt, send again.");
  expect(await page.evaluate(() => window.shared)).toBe(link);

  await page.evaluate(() => {
    delete navigator.share;
    delete Navigator.prototype.share;
  });
  await push(page, "Send again");
  await expect(toast(page)).toContainText("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
  });
  await push(page, "Send again");
  await expect(page.getByLabel("The link to send")).toHaveValue(link);
  await expectAccessible(page);
});

test("a rematch brings the result that was never sent", async ({ page: ann, profile }) => {
  const bob = await profile();
  await bob.goto(await start(ann, "classic", "11"));
  await ann.goto(await move(bob, "21"));
  await bob.goto(await move(ann, "12"));
  await ann.goto(await move(bob, "22"));
  await play(ann, "13");
  await push(ann, "Rematch");
  await bob.goto(await linkOf(ann));
  for (const page of [ann, bob]) await expectScore(page, 1, 0, 0);
  await push(bob, "See how");
  await expect(status(bob)).toHaveText("X wins with three in a row");
});

test("text that is no friend's link is answered, and stays in its box", async ({ page }) => {
  await page.goto("./");
  await openPlayers(page);
  await push(page, "A friend, by link");
  await page.getByLabel("Or paste a friend's link").fill("hello");
  await push(page, "Open link");
  await expect(toast(page)).toContainText("not a friend's link");
  await expect(page.getByLabel("Or paste a friend's link")).toHaveValue("hello");
});

test("keys belong to a sheet even after a click on a button that vanishes from it", async ({
  page,
}) => {
  await page.goto("./");
  await page.locator('[data-cell="22"]').click();
  await openPlayers(page);
  await page.getByRole("button", { name: "A friend, by link" }).click();
  await expect(page.getByLabel("Or paste a friend's link")).toBeVisible();
  await page.keyboard.press("u");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.locator('[data-cell="22"]')).toHaveAttribute("data-mark", "x");
});
