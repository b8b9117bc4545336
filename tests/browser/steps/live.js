// Starting a live game, and seeing that both sides have the same one.

import { expect } from "../support/fixtures.js";
import { cell, gauge, play } from "./game.js";

export const HERE = "Your friend is here.";
export const AWAY = "Your friend is away.";
export const OUT_OF_REACH = "The relay is out of reach.";

export const expectPresence = (page, text) => expect(gauge(page)).toContainText(text);

export const sendLink = (page) => page.locator("[data-send-link]").getAttribute("data-send-link");

/** Gives the invitation to a new game, in which `page` plays X and moves first. */
export async function invite(page, { site = "./", variant = "classic", clock = "" } = {}) {
  await page.goto(`${site}#friend=new&variant=${variant}${clock && `&clock=${clock}`}`);
  await expectPresence(page, "Waiting for your friend");
  return sendLink(page);
}

/** Has `x` invite `o`, and gives the invitation once each sees the other. */
export async function meet(x, o, options) {
  const invitation = await invite(x, options);
  await o.goto(invitation);
  for (const page of [x, o]) await expectPresence(page, HERE);
  return invitation;
}

/** The first two pages move by turns, and every page sees each move. */
export async function exchange(pages, moves) {
  for (const [ply, name] of moves.split(" ").entries()) {
    await play(pages[ply % 2], name);
    for (const page of pages) await expect(cell(page, name)).toHaveAttribute("data-mark");
  }
}

/** The id and moves of each game that `page` has stored. */
export const records = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith("ninefold.2.game."))
      .map(([key, text]) => [key.split(".")[3], new URLSearchParams(text).get("moves") ?? ""])
      .sort(),
  );

/** Both have stored just these games, oldest first, under the same ids. */
export async function expectSameRecords(x, o, ...games) {
  const moves = async (page) => (await records(page)).map(([, moves]) => moves);
  for (const page of [x, o]) {
    await expect.poll(() => moves(page)).toEqual(games.map((it) => it.replaceAll(" ", "")));
  }
  expect(await records(x)).toEqual(await records(o));
}
