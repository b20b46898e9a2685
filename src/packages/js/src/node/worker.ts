/** The entry point for calls that run in Node's workers. */

import { Worker } from "node:worker_threads";
import type { Reply } from "../messages.js";
import type { Platform } from "../pool.js";
import { RemoteEngine, type EngineOptions } from "../remote.js";
import { readModule } from "./module.js";

export * from "../api.js";

/** Only a busy worker keeps the process alive. */
const spawn: Platform["spawn"] = (hear, die) => {
  // The program's own flags, such as `--input-type`, may not suit the worker's script.
  const worker = new Worker(new URL("./thread.js", import.meta.url), { execArgv: [] });
  worker.on("error", die).on("message", (reply: Reply) => {
    if (reply.type !== "progress") worker.unref();
    hear(reply);
  });
  return {
    send: (order) => {
      worker.ref();
      worker.postMessage(order);
    },
    end: () => void worker.terminate(),
  };
};

export class Engine extends RemoteEngine {
  constructor(options: EngineOptions = {}) {
    super({ load: async () => readModule(), spawn }, options);
  }
}
