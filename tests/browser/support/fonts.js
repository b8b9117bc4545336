// The page takes the system's font, so a layout test brings fonts of its own, from both extremes.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** @typedef {"narrow" | "wide"} Font */

/** The wide one is all that a bare Debian has, and is about as wide as Verdana. */
const PACKAGES = { narrow: "roboto-condensed", wide: "dejavu-sans" };

/** Where those two have no letters for a language: a package and its subset, by the language. */
const SCRIPTS = new Map([
  ["ru", ["noto-sans", "cyrillic"]],
  ["zh", ["noto-sans-sc", "chinese-simplified"]],
  ["ar", ["noto-sans-arabic", "arabic"]],
]);

/**
 * Runs in the page before its own scripts. The policy lets a script add fonts and styles this way.
 * @param {{ family: string, weight: string, base64: string }[]} faces
 */
function setFont(faces) {
  for (const { family, weight, base64 } of faces) {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    document.fonts.add(new FontFace(family, bytes, { weight }));
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { font-family: "Test font", "Test script" !important }');
  document.adoptedStyleSheets.push(sheet);
}

/**
 * @param {string} family
 * @param {string} name
 * @param {string} subset
 */
function faces(family, name, subset) {
  return ["400", "700"].map((weight) => {
    const file = `@fontsource/${name}/files/${name}-${subset}-${weight}-normal.woff2`;
    const base64 = readFileSync(createRequire(import.meta.url).resolve(file), "base64");
    return { family, weight, base64 };
  });
}

/**
 * Shows every page of `context` in this font, with the letters that `locale` needs.
 * @param {import("@playwright/test").BrowserContext} context
 * @param {Font} font
 * @param {string} [locale]
 */
export function useFont(context, font, locale = "en") {
  const script = SCRIPTS.get(locale.slice(0, 2));
  return context.addInitScript(setFont, [
    ...faces("Test font", PACKAGES[font], "latin"),
    ...(script ? faces("Test script", script[0], script[1]) : []),
  ]);
}
