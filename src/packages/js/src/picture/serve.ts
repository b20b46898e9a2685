/** Runs the reader on this thread. */

import * as wasm from "../generated/picture.js";
import type { Picture, Problem } from "../generated/types.js";

export interface Order {
  module: WebAssembly.Module;
  bytes: Uint8Array;
}

/** It is plain data, since a copy of an error to another thread loses its class and its fields. */
export type Answer = { picture: Picture } | { problem: Problem };

export function serve({ module, bytes }: Order): Answer {
  wasm.initSync({ module });
  try {
    return { picture: JSON.parse(wasm.readPicture(bytes)) as Picture };
  } catch (error) {
    if (typeof error !== "string") throw error;
    return { problem: JSON.parse(error) as Problem };
  } finally {
    // A module's memory never shrinks, and a photo takes a lot.
    wasm.__wbg_reset_state();
  }
}
