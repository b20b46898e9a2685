import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** The gzipped size of each built file. A first visit fetches all but the reader of pictures. */
export function builtSizes(): { name: string; bytes: number }[] {
  const dist = join(import.meta.dirname, "../../dist");
  return readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter((it) => it.isFile())
    .map(({ name, parentPath }) => ({
      name,
      bytes: gzipSync(readFileSync(join(parentPath, name))).length,
    }));
}

export const isReader = ({ name }: { name: string }): boolean => name.startsWith("picture_bg");

export const total = (files: { bytes: number }[]): number =>
  files.reduce((sum, it) => sum + it.bytes, 0);
