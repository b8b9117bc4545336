import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Carries devices' connections to a loopback port, and can cut those of one. */
export class Network {
  /** The open sockets, with the name of the device that each serves. @type {Map<import("node:net").Socket, string>} */
  #sockets = new Map();
  /** @type {Set<string>} */
  #cutOff = new Set();
  #server = createServer((socket) => this.#accept(socket));
  #target = 0;
  url = "";

  /** @param {number} target */
  static async start(target) {
    const network = new Network();
    network.#target = target;
    await once(network.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (network.#server.address());
    network.url = `ws://127.0.0.1:${port}`;
    return network;
  }

  /** @param {string} device its user agent */
  isConnected(device) {
    return [...this.#sockets.values()].includes(device);
  }

  /** @param {string} device */
  cut(device) {
    this.#cutOff.add(device);
    for (const [socket, name] of this.#sockets) if (name === device) socket.destroy();
  }

  /** @param {string} device */
  mend(device) {
    this.#cutOff.delete(device);
  }

  stop() {
    this.#server.close();
    for (const socket of this.#sockets.keys()) socket.destroy();
  }

  /** @param {import("node:net").Socket} socket */
  #accept(socket) {
    socket.on("error", () => {});
    socket.once("data", (handshake) => {
      const device = /^user-agent: (.*)\r$/im.exec(String(handshake))?.[1] ?? "";
      if (this.#cutOff.has(device)) return void socket.destroy();
      const onward = connect({ port: this.#target, host: "127.0.0.1", noDelay: true });
      this.#sockets.set(socket, device);
      onward.on("error", () => {}).on("close", () => socket.destroy());
      socket.on("close", () => {
        this.#sockets.delete(socket);
        onward.destroy();
      });
      onward.write(handshake);
      socket.setNoDelay().pipe(onward).pipe(socket);
    });
  }
}
