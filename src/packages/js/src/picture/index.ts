/** The entry point for pictures in browsers and bundlers. */

import { compile } from "../fetch.js";
import type { Picture } from "../generated/types.js";
import { bytesOf, pictureOf, type PictureFile, type PictureOptions } from "./request.js";
import type { Answer, Order } from "./serve.js";

export * from "./api.js";

let loading: Promise<WebAssembly.Module> | undefined;

/** Reads the position in a screenshot or a photo, in a worker. The first call loads the reader. */
export async function readPicture(
  file: PictureFile,
  { signal, source }: PictureOptions = {},
): Promise<Picture> {
  loading ??= compile(source ?? new URL("../generated/picture_bg.wasm", import.meta.url)).catch(
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  );
  const [module, bytes] = await Promise.all([loading, bytesOf(file)]);
  signal?.throwIfAborted();
  return pictureOf(await inWorker({ module, bytes }, signal));
}

function inWorker(order: Order, signal?: AbortSignal): Promise<Answer> {
  // Bundlers find the script by just this form.
  const worker = new Worker(new URL("./thread.js", import.meta.url), { type: "module" });
  let abort = (): void => {};
  return new Promise<Answer>((resolve, reject) => {
    abort = () => reject(signal?.reason as Error);
    signal?.addEventListener("abort", abort);
    worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message || "the reader's worker did not start"));
    };
    worker.postMessage(order);
  }).finally(() => {
    signal?.removeEventListener("abort", abort);
    worker.terminate();
  });
}
