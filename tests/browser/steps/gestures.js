// The page takes a second click on the same spot within 350 ms for half of a double tap, and a
// test clicks faster than any person. These say which of the two is meant.

import { setTimeout as sleep } from "node:timers/promises";

const DOUBLE_TAP_MS = 350;

/** Runs in the page. The time since the latest click that fell on or beside `target`. */
function sinceClickNear(target) {
  if (!window.clicks) {
    window.clicks = [];
    addEventListener("click", (event) => clicks.push(event), true);
  }
  const { left, right, top, bottom } = target.getBoundingClientRect();
  const isNear = ({ x, y }) => x > left - 20 && x < right + 20 && y > top - 20 && y < bottom + 20;
  return performance.now() - (clicks.findLast(isNear)?.timeStamp ?? -Infinity);
}

/** A press that is meant by itself. `how` is "click" or "tap". */
export async function press(target, how = "click") {
  await target.scrollIntoViewIfNeeded();
  const since = await target.evaluate(sinceClickNear);
  if (since < DOUBLE_TAP_MS) await sleep(DOUBLE_TAP_MS - since);
  await target[how]();
}

/** Two clicks on one spot, stamped 150 ms apart however slow the machine is. */
export async function doubleTap(target) {
  await sleep(DOUBLE_TAP_MS);
  const { x, y, width, height } = await target.boundingBox();
  const session = await target.page().context().newCDPSession(target.page());
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const timestamp = start + 0.15 * (clickCount - 1);
    const click = { x: x + width / 2, y: y + height / 2, button: "left", clickCount, timestamp };
    await session.send("Input.dispatchMouseEvent", { type: "mousePressed", ...click });
    await session.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...click });
    await sleep(150);
  }
}
