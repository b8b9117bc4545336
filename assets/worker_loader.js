// Trunk's own loader shim looks for the worker in the wrong folder when it has a target path.
import init from "./worker.js";

await init();
