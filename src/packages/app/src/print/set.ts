/** The puzzles to be printed, and what the engine says of them. */

import { signal } from "@preact/signals";

import type { Watch } from "../engine/job";
import { gradeOf, newPuzzles, soundness } from "../engine/puzzles";
import { go, href } from "../frame/router";
import { type Position, puzzleOf } from "../model/position";
import { sheetOf } from "../model/sheet";
import type { Grade } from "../model/words";

export const MOST_PRINTED = 200;

interface Offered {
  position: Position;
  label: string;
}

export interface Printable extends Offered {
  number: number;
  grade: string;
  solution: string;
}

export interface PuzzleSet {
  puzzles: Printable[];
  /** What was left out, and why. */
  omissions: string[];
}

export const offeredSet = signal<Offered[]>([]);

export function printSet(puzzles: Offered[]): void {
  offeredSet.value = puzzles.map((it) => ({ ...it, position: withOwnMarks(it.position) }));
  go(href("print", { set: "opened" }));
}

/** Only a puzzle with exactly one solution is printed. */
export async function checkedSet(offered: Offered[], watch: Watch): Promise<PuzzleSet> {
  const set: PuzzleSet = { puzzles: [], omissions: [] };
  if (offered.length > MOST_PRINTED)
    set.omissions.push(`Only the first ${MOST_PRINTED} are printed.`);
  for (const [at, { position, label }] of offered.slice(0, MOST_PRINTED).entries()) {
    const { status, solution } = await soundness(position, watch);
    if (status !== "unique" || !solution) {
      const fault = status === "none" ? "no solution" : "several solutions";
      set.omissions.push(`Puzzle ${at + 1} has ${fault}, and is left out.`);
      continue;
    }
    const [number, grade] = [at + 1, await gradeOf(position.givens, watch)];
    set.puzzles.push({ position, label, number, grade, solution });
  }
  return set;
}

/** Candidates are printed only if some were removed: all others follow from the digits. */
function withOwnMarks(position: Position): Position {
  const { givens, digits, notes } = position;
  return sheetOf(position).some((it) => it.struck)
    ? position
    : { givens, digits, candidates: notes ?? undefined };
}

export async function newSet(
  grade: Grade,
  count: number,
  seed: number,
  watch: Watch,
): Promise<PuzzleSet> {
  const made = await newPuzzles(grade, { count, seed, ...watch });
  const puzzles = made.map(({ puzzle, solution }, at) => ({
    position: puzzleOf(puzzle),
    label: "",
    number: at + 1,
    grade,
    solution,
  }));
  return { puzzles, omissions: made.length < count ? [`Only ${made.length} were found.`] : [] };
}
