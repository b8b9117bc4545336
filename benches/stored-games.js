import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../tests/browser/support/host.js";

/** The moves of whole games of Ultimate. */
export const PLAYED = readFileSync(join(ROOT, "tests/vectors/games.tsv"), "utf8")
  .split("\n")
  .map((row) => row.split("\t"))
  .filter(([variant]) => variant === "ultimate")
  .map(([, moves]) => moves.split(" "));

/**
 * The keys and texts of `count` games as docs/formats.md describes them, oldest first. Half are
 * between two people, for the score, and half are rated.
 * @param {number} count
 */
export const storedGames = (count) =>
  Array.from({ length: count }, (_, game) => {
    const seconds = 1_700_000_000 + 600 * game;
    const moves = PLAYED[game % PLAYED.length].join("");
    const players = game % 2 ? "person hard" : "person person";
    return [
      `game.${seconds.toString(16)}00000000.1`,
      `variant=ultimate&first=x&players=${players}&moves=${moves}&time=${seconds}000`,
    ];
  });
