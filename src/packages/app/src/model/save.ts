/** Games as JSON, in the browser's storage and in exported files. Nothing read is trusted. */

import { type Game, LONGEST_LABEL, MOST_MOVES, type Move } from "./game";
import { BadInput } from "./position";
import { type Square, squareAt } from "./sheet";

const VERSION = 1;
const FILE_FORMAT = "eureka-games";
const LAYERS = ["digit", "corner", "centre", "struck", "colour"] as const;
const SET = "1?2?3?4?5?6?7?8?9?";
const SQUARE = new RegExp(`^[1-9]?(/${SET}(/${SET}(/${SET}(/[1-9])?)?)?)?$`);
/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

/** A game with the time spent on it. */
export interface Timed {
  game: Game;
  seconds: number;
}

const packSquare = (square: Square): string =>
  LAYERS.map((layer) => square[layer])
    .join("/")
    .replace(/\/+$/, "");

function pack({ sheet, past, future, ...rest }: Game): object {
  const packMove = (move: Move) => move.map(([cell, square]) => [cell, packSquare(square)]);
  const moves = { past: past.map(packMove), future: future.map(packMove) };
  return { version: VERSION, ...rest, sheet: sheet.map(packSquare), ...moves };
}

function demand(holds: boolean): asserts holds {
  if (!holds) throw new BadInput("This saved game is damaged.");
}

function text(value: unknown, form: RegExp): string {
  demand(typeof value === "string" && form.test(value));
  return value;
}

function whole(value: unknown, most: number): number {
  demand(typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most);
  return value;
}

function list(value: unknown, most: number): unknown[] {
  demand(Array.isArray(value) && value.length <= most);
  return value;
}

const fields = (value: unknown) => Object(value) as Record<string, unknown>;

function parse(json: string): Record<string, unknown> {
  try {
    return fields(JSON.parse(json));
  } catch {
    return {};
  }
}

function demandKnown(version: unknown, what: string): void {
  if (typeof version === "number" && version > VERSION) {
    throw new BadInput(`This ${what} was saved by a newer version of Eureka. Reload to update.`);
  }
}

function unpack(saved: Record<string, unknown>): Game {
  demandKnown(saved.version, "game");
  demand(saved.version === VERSION);
  const givens = text(saved.givens, /^[1-9.]{81}$/);
  const square = (value: unknown, cell: number): Square => {
    const [digit = "", corner = "", centre = "", struck = "", colour = ""] = text(
      value,
      SQUARE,
    ).split("/");
    demand(givens[cell] === "." || givens[cell] === digit);
    return { digit, corner, centre, struck, colour };
  };
  const change = (value: unknown) => {
    const [place, packed] = list(value, 2);
    const cell = whole(place, 80);
    return [cell, square(packed, cell)] as const;
  };
  const moves = (value: unknown) => list(value, MOST_MOVES).map((it) => list(it, 81).map(change));
  const sheet = list(saved.sheet, 81).map(square);
  demand(sheet.length === 81);
  const [past, future] = [moves(saved.past), moves(saved.future)];
  demand(past.length + future.length <= MOST_MOVES);
  return {
    id: text(saved.id, /^[0-9a-z]{1,32}$/),
    givens,
    label: text(saved.label, /^/).slice(0, LONGEST_LABEL),
    grade: text(saved.grade, /^[a-z]{0,20}$/),
    sheet,
    automatic: saved.automatic === true,
    past,
    future,
    hints: whole(saved.hints, Number.MAX_SAFE_INTEGER),
    played: whole(saved.played, END_OF_TIME),
  };
}

export const encodeGame = (game: Game): string => JSON.stringify(pack(game));
export const decodeGame = (json: string): Game => unpack(parse(json));

/** Whether two games are of one puzzle, with the same things written in it. */
export const isSameWork = (a: Game, b: Game): boolean =>
  a.givens === b.givens &&
  a.sheet.every((square, cell) => packSquare(square) === packSquare(squareAt(b.sheet, cell)));

export function encodeFile(games: readonly Timed[]): string {
  const packed = games.map(({ game, seconds }) => ({ ...pack(game), seconds }));
  return JSON.stringify({ format: FILE_FORMAT, version: VERSION, games: packed });
}

export const isGamesFile = (start: string): boolean =>
  new RegExp(`^\\s*{\\s*"format":\\s*"${FILE_FORMAT}"`).test(start);

/** The games of an exported file. One that is damaged is counted, and costs no other. */
export function decodeFile(json: string): { games: Timed[]; damaged: number } {
  const file = parse(json);
  demandKnown(file.version, "file");
  if (file.version !== VERSION || !Array.isArray(file.games)) {
    throw new BadInput("This file of games is damaged.");
  }
  const games = file.games.map(fields).flatMap((saved) => {
    try {
      return [{ game: unpack(saved), seconds: whole(saved.seconds, Number.MAX_SAFE_INTEGER) }];
    } catch (error) {
      if (error instanceof BadInput) return [];
      throw error;
    }
  });
  return { games, damaged: file.games.length - games.length };
}
