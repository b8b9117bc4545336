import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect } from "@playwright/test";
import mqtt from "mqtt";
import { ROOT } from "./host.js";
import { freePort } from "./port.js";

/** A real Mosquitto on a free loopback port, set up as `make live` sets it up. */
export class Relay {
  /** @type {import("node:child_process").ChildProcess | undefined} */
  process;
  /** @type {mqtt.MqttClient[]} */
  #clients = [];

  /** @param {number} port */
  constructor(port) {
    this.port = port;
    this.url = `ws://127.0.0.1:${port}`;
  }

  static async start() {
    const relay = new Relay(await freePort());
    await relay.start();
    return relay;
  }

  async start() {
    const script = join(ROOT, "scripts/relay.sh");
    this.process = spawn(script, ["127.0.0.1", String(this.port)], { stdio: "ignore" });
    await expect(async () => (await this.connect()).endAsync()).toPass({ timeout: 30_000 });
  }

  /** It forgets everything. */
  async stop() {
    for (const client of this.#clients.splice(0)) client.end(true);
    if (this.process?.kill()) await once(this.process, "exit");
  }

  /** A client that is not the page. */
  async connect() {
    const options = { protocolVersion: /** @type {const} */ (5), reconnectPeriod: 0 };
    const client = await mqtt.connectAsync(this.url, options, false);
    // The relay hangs up on a client that breaks its limits.
    client.on("error", () => {});
    this.#clients.push(client);
    return client;
  }

  /** A list of all that the relay holds, to which all that it carries from now on is added. */
  async listen() {
    /** @type {mqtt.IPublishPacket[]} */
    const packets = [];
    const client = await this.connect();
    client.on("message", (_topic, _payload, packet) => packets.push(packet));
    await client.subscribeAsync("#", { qos: 1, rap: true });
    return packets;
  }
}
