// Node.js loads this before a bot: it is what CodinGame gives to JavaScript.

// biome-ignore lint/style/useNodejsImportProtocol: Node.js 12 lacks it.
const { readSync } = require("fs");

let unread = "";

/** @returns {string} The next line of input. The program ends with its input. */
globalThis.readline = () => {
  const chunk = Buffer.alloc(4096);
  while (!unread.includes("\n")) {
    const length = readSync(0, chunk, 0, chunk.length, null);
    if (length === 0) process.exit();
    unread += chunk.toString("latin1", 0, length);
  }
  const line = unread.slice(0, unread.indexOf("\n"));
  unread = unread.slice(line.length + 1);
  return line;
};
globalThis.print = console.log;
globalThis.printErr = console.error;

// On a terminal, Node.js would colour numbers, and its own readline module would echo the input.
process.stdout.isTTY = false;
