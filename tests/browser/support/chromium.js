import { chromium } from "@playwright/test";

/** A name for loopback. A page there is no secure context, like one on a local network. */
export const PLAIN_HOST = "classroom.test";
const RESOLVER_RULES = `MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;

/** The system's Chromium, which scripts/browser.sh finds. Only loopback resolves. */
export const chromiumOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic", `--host-resolver-rules=${RESOLVER_RULES}`],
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
