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

const plain = (value: unknown): unknown => {
  if (isList(value)) return Array.from(value, plain);
  return Number.isNaN(value) ? "NaN" : (value ?? 0);
};

/** Lists go as JSON text, so that the engine's reader judges them. */
export function positionOf(puzzle: Puzzle): Position {
  return isList(puzzle) ? JSON.stringify(plain(puzzle)) : puzzle;
}

export function bytesOf(contents: Contents): Uint8Array {
  if (typeof contents === "string") return new TextEncoder().encode(contents);
  if (contents instanceof ArrayBuffer) return new Uint8Array(contents);
  if (ArrayBuffer.isView(contents)) return contents;
  throw new EurekaError({ kind: "input", message: "a file is given as a string or as bytes" });
}
