import { chromium } from "@playwright/test";

/** The system's Chromium, which scripts/browser.sh finds. Only loopback resolves. */
export const chromiumOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
};

/** @param {string[]} flags */
export function launchChromium(flags = []) {
  return chromium.launch({ ...chromiumOptions, args: [...chromiumOptions.args, ...flags] });
}

/**
 * Runs in the page before its own scripts. The device has this many cores, and memory for them.
 * @param {number} value
 */
export function claimCores(value) {
  Object.defineProperties(navigator, { hardwareConcurrency: { value }, deviceMemory: { value } });
}
