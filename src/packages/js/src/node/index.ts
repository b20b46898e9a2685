/** The entry point for Node, which loads the engine as it is imported. */

import { useModule } from "../bridge.js";
import { readModule } from "./module.js";

export * from "../api.js";
export * from "../calls.js";

useModule(readModule());

/** Does nothing here, so that the same program runs in a browser. */
export const init = (): Promise<void> => Promise.resolve();
