// Naming a relay in the build, and the relay that `make live` runs. page/live.spec.js plays through it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/live.js";
import { rebuildSite } from "../support/rebuild.js";

function indexWith(relay) {
  const site = rebuildSite(test.info().outputPath(String(Math.random())), { relay });
  return readFileSync(join(site, "index.html"), "utf8");
}

test("the policy allows the relay's origin, and with none named no other", () => {
  const named = indexWith("wss://relay.example.org:8884/mqtt");
  expect(named).toContain("connect-src 'self' wss://relay.example.org:8884;");
  expect(named).toContain('"ninefold-relay" content="wss://relay.example.org:8884/mqtt"');
  const unnamed = indexWith("");
  expect(unnamed).toContain("connect-src 'self';");
  expect(unnamed).toContain('"ninefold-relay" content=""');
});

for (const relay of [
  "relay.example.org",
  "https://relay.example.org",
  "wss://*",
  "wss://user:secret@relay.example.org",
  "wss://relay.example.org; script-src *",
  'wss://relay.example.org/"><p>',
]) {
  test(`the build refuses RELAY=${relay}`, () => {
    expect(() => indexWith(relay)).toThrow("RELAY must be a WebSocket address");
  });
}

test("the relay carries only Ninefold's topics, and only small messages", async ({ relay }) => {
  const heard = await relay.listen();
  const client = await relay.connect();
  await expect(client.publishAsync("elsewhere", "a", { qos: 1 })).rejects.toThrow("Not authorized");
  await client.publishAsync("ninefold/small", "a", { qos: 1 });
  expect(client.serverProperties.maximumPacketSize).toBe(16_384);
  // The client would hold itself to that, and a stranger's need not.
  delete client.serverProperties.maximumPacketSize;
  const large = client.publishAsync("ninefold/large", Buffer.alloc(20_000), { qos: 1 });
  await expect(large).rejects.toThrow();
  await (await relay.connect()).publishAsync("ninefold/last", "a", { qos: 1 });
  await expect
    .poll(() => heard.map(({ topic }) => topic))
    .toEqual(["ninefold/small", "ninefold/last"]);
});
