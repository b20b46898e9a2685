/** Solving many puzzles at once, which lets the engine work on several in one vector. */

import { call, enter, type Watch } from "./bridge.js";
import { EurekaError } from "./error.js";
import * as wasm from "./generated/engine.js";
import { positionOf, type Puzzle } from "./input.js";

/** Puzzles between two reports of progress. It also bounds the module's memory. */
const BLOCK = 2048;
/** Holds the place of a puzzle in any other form. */
const NO_LINE = "?".repeat(81);
const ZERO = "0".charCodeAt(0);

/**
 * For each puzzle, a solution as 81 digits, or null. `onProgress` is told how many are done.
 * The error for an unreadable puzzle has its `index`, from 1.
 */
export function solveAll(puzzles: readonly Puzzle[], options?: Watch): (string | null)[] {
  if (!Array.isArray(puzzles)) {
    throw new EurekaError({ kind: "input", message: "`solveAll` takes an array of puzzles" });
  }
  const solutions: (string | null)[] = [];
  inBlocks(puzzles.length, options, (start, end) => {
    solutions.push(...solveBlock(puzzles.slice(start, end) as Puzzle[], start));
  });
  return solutions;
}

/**
 * Takes 81 bytes for each puzzle, with 0 for an empty cell, and gives the solutions in the same
 * form. A puzzle without one gives zeros. `onProgress` is told how many are done.
 */
export function solveCells(cells: Uint8Array, options?: Watch): Uint8Array {
  if (!(cells instanceof Uint8Array) || cells.length % 81 !== 0) {
    const message = "`solveCells` takes a Uint8Array with 81 cells for each puzzle";
    throw new EurekaError({ kind: "input", message });
  }
  const solutions = new Uint8Array(cells);
  inBlocks(cells.length / 81, options, (start, end) => {
    const [wrong] = enter(() => wasm.solveCells(solutions.subarray(start * 81, end * 81), 0));
    if (wrong === undefined) return;
    const index = start + Math.floor(wrong / 81) + 1;
    const message = `puzzle ${index}: ${cells[start * 81 + wrong]} is not a digit from 0 to 9`;
    throw new EurekaError({ kind: "input", message, index });
  });
  return solutions;
}

function inBlocks(
  count: number,
  watch: Watch | undefined,
  work: (start: number, end: number) => void,
): void {
  for (let start = 0; start < count; start += BLOCK) {
    watch?.signal?.throwIfAborted();
    const end = Math.min(start + BLOCK, count);
    work(start, end);
    watch?.onProgress?.(end);
  }
}

/** The engine solves the plain lines together, and says which puzzles it must read one by one. */
function solveBlock(block: readonly Puzzle[], start: number): (string | null)[] {
  const lines = Array.from(block, (it) =>
    typeof it === "string" && it.length === 81 ? it : NO_LINE,
  );
  const cells = byteForEachCharacter(lines.join(""));
  const oddCells = enter(() => wasm.solveCells(cells, ZERO));
  const solved = new TextDecoder().decode(cells);
  const solutions = lines.map((_, at) =>
    cells[at * 81] === ZERO ? null : solved.slice(at * 81, at * 81 + 81),
  );
  for (const cell of oddCells) {
    const at = Math.floor(cell / 81);
    solutions[at] = solveOne(block[at] as Puzzle, start + at + 1);
  }
  return solutions;
}

function byteForEachCharacter(text: string): Uint8Array {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length === text.length) return bytes;
  return new TextEncoder().encode(text.replace(/[^ -~]/g, "?"));
}

function solveOne(puzzle: Puzzle, index: number): string | null {
  try {
    return call("solve", { puzzle: positionOf(puzzle), first: true }).solution ?? null;
  } catch (error) {
    if (!(error instanceof EurekaError)) throw error;
    throw new EurekaError({ ...error, message: `puzzle ${index}: ${error.message}`, index });
  }
}
