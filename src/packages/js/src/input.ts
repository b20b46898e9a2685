/** The forms in which a program may give a puzzle or a file. */

import { EurekaError } from "./error.js";
import type { GridInput, Position } from "./generated/types.js";

type Cells = ArrayLike<number | null>;

/** Text in any format, 81 numbers, nine rows of nine, or a grid. An empty cell is 0 or null. */
export type Puzzle = string | Cells | readonly Cells[] | GridInput;

/** The contents of a file. Bytes may be in any encoding that the command reads. */
export type Contents = string | Uint8Array | ArrayBuffer;

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);

/** A puzzle as JSON can write it. The engine judges whether it is one. */
export function positionOf(puzzle: Puzzle): Position {
  const plain = (value: unknown, depth: number): unknown => {
    if (isList(value) && depth > 0) return Array.from(value, (it) => plain(it, depth - 1));
    return typeof value === "number" && !Number.isFinite(value) ? String(value) : (value ?? null);
  };
  return plain(puzzle, 2) as Position;
}

export function bytesOf(contents: Contents): Uint8Array {
  if (typeof contents === "string") return new TextEncoder().encode(contents);
  if (contents instanceof ArrayBuffer) return new Uint8Array(contents);
  if (ArrayBuffer.isView(contents)) return contents;
  throw new EurekaError({ kind: "input", message: "a file is given as a string or as bytes" });
}
