/** A game: a puzzle, the player's sheet, and the moves that can be undone. */

import { CELLS, cellNamed, digitNamed } from "./cells";
import { type Position, puzzleOf } from "./position";
import {
  automaticCandidates,
  digitsOf,
  erase,
  type Mistake,
  place,
  repeats,
  type Sheet,
  sheetOf,
  type Square,
  squareAt,
  toggleColour,
  toggleMark,
  union,
  unseenDigits,
  without,
} from "./sheet";

/** The squares that undoing or redoing a move puts back. */
export type Move = readonly (readonly [cell: number, square: Square])[];

export interface Game {
  id: string;
  givens: string;
  /** The name that the puzzle came with, if any. */
  label: string;
  /** Empty until it is known. */
  grade: string;
  sheet: Sheet;
  /** Whether automatic candidates are shown in place of the centre marks. */
  automatic: boolean;
  past: readonly Move[];
  future: readonly Move[];
  hints: number;
  /** When it was last played, in milliseconds since 1970. */
  played: number;
}

export type Tool = "digit" | "corner" | "centre" | "colour";

export const MOST_MOVES = 1000;
export const LONGEST_LABEL = 120;

export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((it) => it.toString(36)).join("");

export function newGame(
  position: Position,
  { label = "", grade = "", automatic = false } = {},
): Game {
  const sheet = sheetOf(position);
  return {
    id: newId(),
    givens: position.givens,
    label: label.slice(0, LONGEST_LABEL),
    grade,
    sheet,
    automatic: automatic || sheet.some((it) => it.struck),
    past: [],
    future: [],
    hints: 0,
    played: Date.now(),
  };
}

export const isFull = ({ sheet }: Game): boolean => sheet.every((it) => it.digit);
export const isSolved = (game: Game): boolean => isFull(game) && repeats(game.sheet).length === 0;

/**
 * The game as the engine should take it. Marks are candidates only if they are automatic, or if
 * every empty cell has centre marks. Any others are notes, and so never a mistake.
 */
export function positionOf({ givens, sheet, automatic }: Game): Position {
  const position = { givens, digits: digitsOf(sheet) };
  if (automatic) {
    return { ...position, candidates: CELLS.map((cell) => automaticCandidates(sheet, cell)) };
  }
  const notes = sheet.map((it, cell) => {
    const unseen = unseenDigits(sheet, cell);
    return without(unseen, without(unseen, union(it.corner, it.centre)));
  });
  if (sheet.every((it) => it.digit || it.centre)) return { ...position, candidates: notes };
  return notes.some(Boolean) ? { ...position, notes } : position;
}

const isSame = (a: Square, b: Square): boolean =>
  (Object.keys(a) as (keyof Square)[]).every((layer) => a[layer] === b[layer]);

/** The game with a new sheet, as one move. If nothing differs, it is the same game. */
export function withSheet(game: Game, sheet: Sheet): Game {
  const move = game.sheet.flatMap((square, cell) =>
    isSame(square, squareAt(sheet, cell)) ? [] : [[cell, square] as const],
  );
  if (move.length === 0) return game;
  return { ...game, sheet, past: [...game.past, move].slice(-MOST_MOVES), future: [] };
}

function travel(game: Game, from: "past" | "future", to: "past" | "future"): Game {
  const move = game[from].at(-1);
  if (!move) return game;
  const restored = new Map(move);
  const back = move.map(([cell]) => [cell, squareAt(game.sheet, cell)] as const);
  const sheet = game.sheet.map((square, cell) => restored.get(cell) ?? square);
  return { ...game, sheet, [from]: game[from].slice(0, -1), [to]: [...game[to], back] };
}

export const undo = (game: Game): Game => travel(game, "past", "future");
export const redo = (game: Game): Game => travel(game, "future", "past");
export const restart = (game: Game): Game => withSheet(game, sheetOf(puzzleOf(game.givens)));

const centreLayer = (game: Game) => (game.automatic ? "struck" : "centre");

/** A key of the pad. A digit for several cells at once can only be meant as a mark. */
export function write(
  game: Game,
  cells: readonly number[],
  { tool, digit, tidy }: { tool: Tool; digit: string; tidy: boolean },
): Game {
  const { sheet, givens } = game;
  const [cell = -1] = cells;
  if (tool === "colour") return withSheet(game, toggleColour(sheet, cells, digit));
  if (tool !== "digit" || cells.length > 1) {
    const kind = tool === "corner" ? tool : centreLayer(game);
    return withSheet(game, toggleMark(sheet, cells, kind, digit));
  }
  if (givens[cell] !== ".") return game;
  const isThere = squareAt(sheet, cell).digit === digit;
  return withSheet(game, isThere ? place(sheet, cell, "", false) : place(sheet, cell, digit, tidy));
}

/** Rubs out the top layer of `cells`: digits, then the marks of `tool`, the others, and colours. */
export function rubOut(game: Game, cells: readonly number[], tool: Tool): Game {
  const centre = centreLayer(game);
  const marks = tool === "corner" ? (["corner", centre] as const) : ([centre, "corner"] as const);
  const layers = ["digit", ...marks, "colour"] as const;
  return withSheet(
    game,
    erase(game.sheet, game.givens, cells, tool === "colour" ? ["colour"] : layers),
  );
}

/** The game undone to just before the first of `mistakes`; null if its moves do not go so far. */
export function beforeMistakes(game: Game, mistakes: readonly Mistake[]): Game | null {
  const isMade = ({ kind, candidate }: Mistake) => {
    const [square, digit] = [squareAt(game.sheet, cellNamed(candidate)), digitNamed(candidate)];
    if (kind === "wrong-digit") return square.digit === digit;
    if (game.automatic) return square.struck.includes(digit);
    return square.centre !== "" && !square.centre.includes(digit);
  };
  while (mistakes.some(isMade)) {
    if (game.past.length === 0) return null;
    game = undo(game);
  }
  return game;
}
