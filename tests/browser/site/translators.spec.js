import { expectBoard } from "../steps/basics.js";
import { expect, test } from "../support/fixtures.js";

/** Runs in the page. Like a browser's translator, it replaces each text with a "translation". */
function translate(way) {
  const font = (text) => Object.assign(document.createElement("font"), { textContent: text });
  const ways = {
    "a font in one step": (node, text) => node.replaceWith(font(text)),
    "a font in two steps": (node, text) => {
      node.before(font(text));
      node.remove();
    },
    "another text": (node, text) => node.replaceWith(text),
  };
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter(({ data }) => /^[^«]*\w/.test(data))) {
    ways[way](node, `«${node.data}»`);
  }
}

const status = (page) => page.getByRole("status");

for (const way of ["a font in one step", "a font in two steps", "another text"]) {
  test(`the page keeps up when a translator swaps each text for ${way}`, async ({ page }) => {
    await page.goto("./");
    await expectBoard(page);
    for (const [move, said] of [
      ["11", "O's turn"],
      ["21", "X's turn"],
      ["12", "O's turn"],
      ["22", "X's turn"],
      ["13", "X wins"],
    ]) {
      await page.evaluate(translate, way);
      await expect(status(page)).toHaveText(/^«.*»$/);
      await page.locator(`[data-cell="${move}"]`).click();
      await expect(status(page)).toHaveText(RegExp(`^${said}[^«]*$`));
    }

    for (const name of ["Games", "Analyse", "Learn", "Play"]) {
      await page.evaluate(translate, way);
      const link = page.getByRole("navigation").getByRole("link", { name: `«${name}»` });
      await link.click();
      await expect(link).toHaveAttribute("aria-current", "page");
    }
    await expect(status(page)).toHaveText(/^«?X wins/);
  });
}

test("a translation into a second language, or back, keeps up too", async ({ page }) => {
  await page.goto("./");
  await expectBoard(page);
  const original = await status(page).evaluateHandle((it) => it.firstChild);
  const swap = (node) => status(page).evaluate((it, node) => it.lastChild.replaceWith(node), node);
  await swap("Turno de X");
  await swap("Au tour de X");
  await expect(status(page)).toHaveText("Au tour de X");
  await swap(original);
  await expect(status(page)).toHaveText("X's turn");
  await swap("Turno de X");
  await swap("Au tour de X");
  await page.locator('[data-cell="11"]').click();
  await expect(status(page)).toHaveText("O's turn");
});
