/** The reader of pictures, which is fetched on first use and then kept on the device. */

import { type Picture, readPicture } from "eureka-sudoku/picture";
import address from "eureka-sudoku/picture.wasm?url";

import { BadInput } from "../model/position";

const CACHE = "eureka-picture-reader";

let reader: WebAssembly.Module | undefined;

export async function read(file: Blob, signal: AbortSignal): Promise<Picture> {
  reader ??= await load();
  return readPicture(file, { source: reader, signal });
}

/** It is not left to the service worker, which may not be running yet on a first visit. */
async function load(): Promise<WebAssembly.Module> {
  const cache = await openCache();
  const kept = await cache?.match(address, { ignoreVary: true });
  if (kept) return WebAssembly.compile(await kept.arrayBuffer());
  const bytes = await download();
  const module = await WebAssembly.compile(bytes);
  // With the device full, the reader is only fetched again the next time.
  if (cache) await keep(cache, bytes).catch(() => {});
  return module;
}

async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(CACHE);
  } catch {
    // There are no caches without HTTPS, or where storage is turned off.
    return undefined;
  }
}

async function download(): Promise<ArrayBuffer> {
  const bytes = await fetch(address)
    .then((response) => (response.ok ? response.arrayBuffer() : null))
    .catch(() => null);
  if (bytes) return bytes;
  throw new BadInput("The reader of pictures could not be loaded. Check your connection.");
}

async function keep(cache: Cache, bytes: ArrayBuffer): Promise<void> {
  for (const older of await cache.keys()) await cache.delete(older);
  await cache.put(address, new Response(bytes));
}
