/** What a pool and its workers say to each other. */

import type * as calls from "./calls.js";
import type { Problem } from "./generated/types.js";

export type CallName = keyof typeof calls;

export interface Order {
  module: WebAssembly.Module;
  name: CallName;
  args: unknown[];
  /** The last argument is the options, and the caller wants to know of progress. */
  isWatched: boolean;
}

export type Reply =
  | { type: "progress"; work: number }
  | { type: "result"; value: unknown }
  | { type: "refusal"; problem: Problem }
  | { type: "failure"; error: unknown };
