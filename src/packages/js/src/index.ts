/** The entry point for browsers and bundlers. */

import { useModuleSoon } from "./bridge.js";
import { compile, type Source } from "./fetch.js";

export * from "./api.js";
export * from "./calls.js";

let loading: Promise<void> | undefined;

/** Loads the engine. A browser must wait for this once, before any other call; Node need not. */
export function init(source?: Source): Promise<void> {
  loading ??= compile(source ?? new URL("./generated/engine_bg.wasm", import.meta.url))
    .then(useModuleSoon)
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}
