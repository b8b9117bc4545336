// The same walk by touch and by keyboard.

import { board, cell, PHONE } from "./game.js";
import { press } from "./gestures.js";
import { arrowTo, tabTo } from "./keyboard.js";

/** Each has the browser's `options`, and ways to `use` a control and to `mark` a cell. */
export const inputMethods = [
  {
    name: "by touch",
    options: { viewport: PHONE, hasTouch: true, colorScheme: "dark" },
    use: (target) => press(target, "tap"),
    mark: (page, name) => press(cell(page, name), "tap"),
  },
  {
    name: "by keyboard",
    options: {},
    async use(target) {
      await tabTo(target.page(), target);
      await target.page().keyboard.press("Enter");
    },
    async mark(page, name) {
      await tabTo(page, board(page));
      await arrowTo(page, name);
      await page.keyboard.press("Enter");
    },
  },
];
