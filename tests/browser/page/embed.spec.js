// A board in a frame of somebody else's page.
import { board, button, expectMarks, go, link, play, push } from "../steps/game.js";
import { expect, test } from "../support/fixtures.js";
import { Host } from "../support/host.js";

test.use({ serviceWorkers: "allow", expectedFault: /^other origin: .*\/article$/ });

let blog;
test.beforeEach(async () => {
  blog = await Host.start();
});
test.afterEach(() => blog.stop());

test("an embedded board is whole at 240 px, and stores nothing", async ({
  page,
  host,
  browser,
}) => {
  const writer = await browser.newPage({ serviceWorkers: "block" });
  await writer.goto(new URL(link("ultimate", "55 46"), host.url).href);
  await go(writer, "Analyse");
  await push(writer, "Share");
  const code = await writer.getByLabel("The code that embeds the board").inputValue();
  await writer.close();
  host.requests.length = 0;
  blog.override = (_, response) =>
    response
      .writeHead(200, { "content-type": "text/html" })
      .end(code.replace(/(width|height)="\d+"/g, '$1="240"'));
  await page.goto(`${blog.origin}/article`);
  const [frame] = page.mainFrame().childFrames();
  await expect(board(frame)).toBeVisible();
  expect(await frame.evaluate(() => [innerWidth, innerHeight])).toEqual([240, 240]);
  await expectMarks(frame, "46:o 55:x");
  await expect(frame.getByRole("navigation")).toHaveCount(0);

  const steps = ["First move", "Step back", "Step forward", "Last move"];
  for (const part of [board(frame), ...steps.map((name) => button(frame, name))]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const { width, height } = await board(frame).boundingBox();
  expect(width).toBeGreaterThan(180);
  expect(height).toBeCloseTo(width, 0);

  await push(frame, "Step back");
  await expectMarks(frame, "55:x");
  await play(frame, "44");
  await expectMarks(frame, "44:o 55:x");
  const kept = await frame.evaluate(async () => [
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await caches.keys()),
    ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
  ]);
  expect(kept).toEqual([]);
  expect(host.requests.join()).not.toContain("worker");
});
