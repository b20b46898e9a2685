/** From a file to what it shows, and to the square of its grid. */

import type { Picture } from "eureka-sudoku/picture";

import { BadInput } from "../model/position";
import { capitalised } from "../model/words";
import { drawn, imageOf } from "./image";
import { read } from "./reader";
import { straightened } from "./straighten";

const MOST_MEGABYTES = 100;
const MOST_MEGAPIXELS = 250;
/** A browser shrinks a larger photo sooner than the reader would, and in less memory. */
const LARGEST_READ_WHOLE = 16e6;
const SHRUNK_PIXELS = 4e6;
const READABLE = ["image/png", "image/jpeg", "image/webp"];
const EXIF_FLAG = 0x08;

export interface Scan {
  picture: Picture;
  square: ImageData;
}

export async function scan(file: File, signal: AbortSignal): Promise<Scan> {
  if (file.size > MOST_MEGABYTES << 20) {
    throw new BadInput(`The app reads pictures of up to ${MOST_MEGABYTES} MB.`);
  }
  const original = await imageOf(file);
  const readable = original ? await forReader(file, original) : file;
  const picture = await read(readable, signal).catch((error: unknown) => {
    const isRefusal = error instanceof Error && error.name === "EurekaError";
    throw isRefusal ? new BadInput(`${capitalised(error.message)}.`) : error;
  });
  const image = readable === file ? original : await imageOf(readable);
  if (!image) throw new BadInput("This browser cannot show the picture.");
  return { picture, square: straightened(image, picture.corners) };
}

/** The file itself, or a copy if it is very large or the reader would not see what the browser does. */
async function forReader(file: File, image: HTMLImageElement): Promise<Blob> {
  const { width, height } = image;
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    throw new BadInput(`The app reads pictures of up to ${MOST_MEGAPIXELS} megapixels.`);
  }
  const isForeign = file.type.startsWith("image/") && !READABLE.includes(file.type);
  const needsCopy =
    isForeign || width * height > LARGEST_READ_WHOLE || (await isWebpWithExif(file));
  if (!needsCopy) return file;
  const { canvas } = drawn(image, { x: 0, y: 0, width, height }, SHRUNK_PIXELS);
  const copy = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", 0.97));
  return copy ?? file;
}

/** The reader turns such a picture as its EXIF says, and not every browser does. */
async function isWebpWithExif(file: File): Promise<boolean> {
  const start = new Uint8Array(await file.slice(0, 21).arrayBuffer());
  const [kind, flags = 0] = [String.fromCharCode(...start.subarray(8, 16)), start[20]];
  return kind === "WEBPVP8X" && (flags & EXIF_FLAG) !== 0;
}
