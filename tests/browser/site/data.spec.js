import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { ROOT } from "../support/host.js";
import { buildRelease, cutNetwork, openAndStore, update } from "./steps.js";

test.use({ serviceWorkers: "allow" });

/** Fetches a data file as the page does. */
const sample = (page) =>
  page.evaluate(async () => {
    const { content } = document.querySelector("meta[name=ninefold-data]");
    return (await fetch(`${content}sample.tsv`)).text();
  });

test("data files are there offline, and an open page keeps its own", async ({ page, host }) => {
  host.publish(buildRelease("old"));
  await openAndStore(page);
  host.publish(buildRelease("new"));
  expect(await update(page)).toBe("activated");
  cutNetwork(host);
  expect(await sample(page)).toBe("tag\nold\n");
  await page.reload();
  expect(await sample(page)).toBe("tag\nnew\n");
});

test("the size check counts data in the whole site only", () => {
  const tooLarge = (kind, kilobytes) => {
    const site = buildRelease("a");
    const folder = readdirSync(site).find((name) => name.startsWith(`${kind}-`));
    appendFileSync(join(site, folder, "noise"), randomBytes(kilobytes * 1000));
    const { status, stdout } = spawnSync(join(ROOT, "scripts/size.sh"), [site]);
    expect(status).toBe(1);
    return String(stdout).match(/^\w+(?=.*TOO LARGE)/gm);
  };
  expect(tooLarge("page", 260)).toContain("before");
  test.skip(Boolean(process.env.SITE), "only the release build is within the limits");
  expect(tooLarge("data", 800)).toEqual(["everything"]);
});
