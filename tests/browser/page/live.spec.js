// Live games, between browser profiles that share nothing but a real Mosquitto.

import { randomBytes } from "node:crypto";
import {
  alert,
  button,
  cell,
  expectMarks,
  expectScore,
  go,
  play,
  push,
  SMALL_PHONE,
  status,
  X_WINS,
} from "../steps/game.js";
import {
  AWAY,
  exchange,
  expectPresence,
  expectSameRecords,
  HERE,
  invite,
  meet,
  OUT_OF_REACH,
  records,
  sendLink,
} from "../steps/live.js";
import { PLAIN_HOST } from "../support/chromium.js";
import { expectAccessible, expectFits } from "../support/fixtures.js";
import { SITE } from "../support/host.js";
import { test as base, expect } from "../support/live.js";

const test = base.extend({
  x: async ({ device }, use) => use(await device()),
  o: async ({ device }, use) => use(await device()),
});

async function expectStatus(pages, pattern) {
  for (const page of pages) await expect(status(page)).toHaveText(pattern);
}

test("an invitation with a clock, its QR code and the game fit a small phone in German", async ({
  device,
  o,
}) => {
  const x = await device({ locale: "de-DE", viewport: SMALL_PHONE });
  await x.goto("./#friend=new&variant=ultimate&clock=180-2");
  const invitation = await sendLink(x);
  await expectFits(x);
  await x.locator(".controls [aria-haspopup=dialog]").press("Enter");
  await expect(x.getByRole("dialog").locator(".qr")).toBeInViewport({ ratio: 1 });
  await expectFits(x);
  await x.keyboard.press("Escape");
  await o.goto(invitation);
  await expectPresence(o, HERE);
  await exchange([x, o], "55 44");
  await expectFits(x);
});

test("one invitation serves for a game, a rematch and a resignation", async ({ x, o }) => {
  await meet(x, o);
  await expectAccessible(o);
  await exchange([x, o], X_WINS);
  for (const page of [x, o]) await expectScore(page, 1, 0, 0);

  await push(o, "Rematch");
  await expect(x.getByText("asks for a rematch")).toBeVisible();
  await push(x, "Rematch");
  const [starter, other] = (await status(x).textContent()).startsWith("Your") ? [x, o] : [o, x];
  await exchange([starter, other], "22 11");
  await push(starter, "Resign", "Yes, resign");
  await expectStatus([x, o], /resigned/);
  await expectSameRecords(x, o, X_WINS, "22 11");
});

test("it works over plain HTTP, as on a classroom's network", async ({ device, host }) => {
  const baseURL = host.url.replace("127.0.0.1", PLAIN_HOST);
  const players = [await device({ baseURL }), await device({ baseURL })];
  await meet(...players);
  expect(await players[0].evaluate(() => isSecureContext)).toBe(false);
  await exchange(players, X_WINS);
  await expectSameRecords(...players, X_WINS);
});

test("the game goes on through a reload of either side", async ({ x, o }) => {
  await meet(x, o);
  await exchange([x, o], "11 21");
  await Promise.all([o.reload(), play(x, "12")]);
  await expectMarks(o, "11:x 12:x 21:o");
  await play(o, "22");
  await Promise.all([x.reload(), o.reload()]);
  await expectMarks(x, "11:x 12:x 21:o 22:o");
  await exchange([x, o], "13");
  await expectSameRecords(x, o, X_WINS);
});

test("a move made while the connection is down arrives once it is back", async ({ x, o }) => {
  await meet(x, o);
  x.dropConnection();
  await expectPresence(x, OUT_OF_REACH);
  await expectPresence(o, AWAY);
  await play(x, "11");
  x.reconnect();
  await expectMarks(o, "11:x");
  for (const page of [x, o]) await expectPresence(page, HERE);
  await exchange([o, x], "21 12");
  await expectSameRecords(x, o, "11 21 12");
});

test("links serve while the relay is down, and a restarted one takes over", async ({
  x,
  o,
  relay,
}) => {
  await meet(x, o);
  await exchange([x, o], "11 21");
  await relay.stop();
  for (const page of [x, o]) await expectPresence(page, OUT_OF_REACH);
  await play(x, "12");
  await expect(button(x, "Send move")).toBeVisible();
  await o.goto(await sendLink(x));
  await expectMarks(o, "11:x 12:x 21:o");
  await play(o, "22");

  await relay.start();
  await expectMarks(x, "11:x 12:x 21:o 22:o");
  await exchange([x, o], "13");
  await expectSameRecords(x, o, X_WINS);
});

test("a move waits at the relay for a friend who is away", async ({ x, o, relay }) => {
  await meet(x, o);
  await o.goto("about:blank");
  await expectPresence(x, AWAY);
  const heard = await relay.listen();
  await expect.poll(() => heard.length).toBeGreaterThanOrEqual(2);
  const isNews = ({ qos, retain }) => qos === 1 && retain;
  heard.length = 0;
  await play(x, "11");
  await expect.poll(() => heard.some(isNews)).toBe(true);
  await x.goto("about:blank");

  await o.goto("./");
  await expectMarks(o, "11:x");
  await expectPresence(o, AWAY);
  await play(o, "21");
  await x.goto("./");
  await expectSameRecords(x, o, "11 21");
});

test("offers of a draw that cross are a draw", async ({ x, o }) => {
  await meet(x, o);
  await exchange([x, o], "11 21");
  for (const page of [x, o]) page.dropConnection();
  for (const page of [x, o]) await push(page, "Offer draw", "Yes, offer a draw");
  for (const page of [x, o]) page.reconnect();
  await expectStatus([x, o], "Draw by agreement");
  await expectSameRecords(x, o, "11 21");
});

test("an offer of a draw that crosses a resignation ends alike on both sides", async ({ x, o }) => {
  await meet(x, o);
  await exchange([x, o], "11 21");
  o.dropConnection();
  await push(x, "Offer draw", "Yes, offer a draw");
  await push(o, "Resign", "Yes, resign");
  o.reconnect();
  await expectStatus([x, o], /^X wins.*resigned/);
  await expectSameRecords(x, o, "11 21");
});

test("a move is taken back only with the friend's consent", async ({ x, o }) => {
  await meet(x, o);
  await exchange([x, o], "11 21 12");
  await push(x, "Take back");
  await expect(button(o, "Allow take-back")).toBeVisible();
  await expectMarks(x, "11:x 12:x 21:o");
  await push(o, "Allow take-back");
  for (const page of [x, o]) await expectMarks(page, "11:x 21:o");
  await exchange([x, o], "33");
  await expectSameRecords(x, o, "11 21 33");
});

test("of two people who open one invitation at once, one plays and one watches", async ({
  x,
  device,
}) => {
  const invitation = await invite(x);
  const visitors = [await device(), await device()];
  await Promise.all(visitors.map((page) => page.goto(invitation)));
  const watching = () =>
    Promise.all(visitors.map((it) => it.getByText("You are watching.", { exact: true }).count()));
  await expect.poll(async () => (await watching()).toSorted()).toEqual([0, 1]);
  const [o, watcher] = (await watching())[0] ? visitors.toReversed() : visitors;

  await exchange([x, o, watcher], "11 21 12");
  await cell(watcher, "33").click({ force: true });
  await exchange([o, x, watcher], "22 13");
  await expectSameRecords(x, o, X_WINS);
  await expectMarks(watcher, "11:x 12:x 13:x 21:o 22:o");
  expect(await records(watcher)).toEqual([]);
});

test("both agree on a loss on time, through a reload and a wrong date", async ({ x, o }) => {
  await o.clock.setSystemTime(Date.now() + 40 * 24 * 3600_000);
  await meet(x, o, { clock: "10-0" });
  await expect(x.getByRole("timer")).toHaveText(["0:10", "0:10"]);
  await exchange([x, o], "11 21");
  await x.reload();
  await expect(status(x)).toHaveText("O wins on time");
  await expect(status(o)).toHaveText(/^(O wins|You win) on time/);
  for (const page of [x, o]) await expect(page.getByRole("timer")).toHaveText(["0:00", "0:10"]);
  await expectSameRecords(x, o, "11 21");
});

test("a friend who has left loses on time, and finds that on coming back", async ({ x, o }) => {
  await meet(x, o, { clock: "5-0" });
  await exchange([x, o], "11 21");
  await x.goto("about:blank");
  await expect(status(o)).toHaveText(/^(O wins|You win) on time/, { timeout: 60_000 });
  await x.goto("./");
  await expect(status(x)).toHaveText("O wins on time");
  await expectSameRecords(x, o, "11 21");
});

test("the relay sees no name, move or key, and what it keeps expires", async ({ x, o, relay }) => {
  const heard = await relay.listen();
  await x.goto("./");
  await x.getByRole("button", { name: /Computer/ }).click();
  await x
    .getByRole("dialog")
    .getByRole("button", { name: /friend/i })
    .click();
  await x.getByLabel("Your name").fill("Wilhelmina");
  await x.getByLabel("Your name").press("Enter");
  const invitation = await sendLink(x);
  await o.goto(invitation);
  await exchange([x, o], X_WINS);
  await expect(o.locator(".players")).toContainText("Wilhelmina");

  const [, id] = invitation.match(/friend=(\w+)/);
  const [, key] = invitation.match(/\.k-([\w-]+)/);
  const [, nameInLink] = invitation.match(/\.x-([\w-]+)/);
  const all = heard.map(({ topic, payload }) => topic + payload.toString("latin1")).join("\n");
  for (const secret of ["Wilhelmina", nameInLink, "classic", "1121122213", id, key]) {
    expect(all).not.toContain(secret);
  }
  // Nor does a length tell one position from another.
  const kept = heard.filter(({ retain }) => retain);
  expect(kept.length).toBeGreaterThan(5);
  expect(new Set(kept.map(({ payload }) => payload.length)).size).toBe(1);
  for (const { properties } of kept) expect(properties.messageExpiryInterval).toBeGreaterThan(0);
});

test("junk, replayed, oversized and wrongly keyed messages change nothing", async ({
  x,
  o,
  device,
  relay,
}) => {
  const heard = await relay.listen();
  await invite(await device());
  await expect.poll(() => heard.some(({ retain }) => retain)).toBe(true);
  const ofAnotherGame = heard.find(({ retain }) => retain);
  await meet(x, o);
  await exchange([x, o], "11 21");
  const channel = ({ topic }) => topic.slice(0, topic.lastIndexOf("/"));
  const own = heard.filter((packet) => channel(packet) !== channel(ofAnotherGame));
  const before = await Promise.all([x, o].map(records));

  const stranger = await relay.connect();
  const altered = Buffer.from(own.at(-1).payload).fill(0, 40, 44);
  const junk = ["", "junk", randomBytes(296), randomBytes(12_000), altered, ofAnotherGame.payload];
  for (const topic of new Set(own.map((packet) => packet.topic))) {
    for (const payload of [...junk, ...own.toReversed().map((packet) => packet.payload)]) {
      await stranger.publishAsync(topic, payload, { qos: 1, retain: true });
    }
  }
  await o.reload();
  await expectPresence(o, HERE);
  expect(await Promise.all([x, o].map(records))).toEqual(before);
  await exchange([x, o], "12 22 13");
  await expectSameRecords(x, o, X_WINS);
  for (const page of [x, o]) await expect(alert(page)).toHaveCount(0);
});

test("the page contacts the relay only while it has a game with a friend", async ({ x }) => {
  let sockets = 0;
  x.on("websocket", () => sockets++);
  await x.goto("./");
  await play(x, "22");
  await go(x, "Games");
  expect(sockets).toBe(0);

  await invite(x);
  expect(x.isConnected()).toBe(true);
  await x.getByRole("radio", { name: "Nested" }).check();
  await expect.poll(x.isConnected).toBe(false);
});

test("where no relay is named, a live game's invitation is played by link", async ({
  x,
  page,
  host,
}) => {
  const { hash } = new URL(await invite(x));
  host.publish(SITE, "/no-relay/");
  await page.goto(`/no-relay/${hash}`);
  await play(x, "22");
  await x.getByRole("button", { name: /^(Live|By link)/ }).click();
  await page.goto(`/no-relay/${new URL(await x.getByLabel("The link to send").inputValue()).hash}`);
  await expectMarks(page, "22:x");
  await play(page, "11");
  await expect(button(page, "Send move")).toBeVisible();
});
