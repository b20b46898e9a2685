/** The entry point for pictures in Node. */

import { readFileSync } from "node:fs";
import type { Picture } from "../generated/types.js";
import { bytesOf, pictureOf, type PictureFile, type PictureOptions } from "../picture/request.js";
import { serve } from "../picture/serve.js";

export * from "../picture/api.js";

const module = new WebAssembly.Module(
  readFileSync(new URL("../generated/picture_bg.wasm", import.meta.url)),
);

/** Reads the position in a screenshot or a photo, on this thread. */
export async function readPicture(
  file: PictureFile,
  { signal }: PictureOptions = {},
): Promise<Picture> {
  const bytes = await bytesOf(file);
  signal?.throwIfAborted();
  return pictureOf(serve({ module, bytes }));
}
