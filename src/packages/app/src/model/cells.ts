/** The cells are numbered from 0 to 80 in reading order. */

export const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS = [..."123456789"];

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
const boxOf = (cell: number): number =>
  Math.floor(rowOf(cell) / 3) * 3 + Math.floor(columnOf(cell) / 3);

/** Whether two different cells share a row, a column or a box. */
export const sees = (a: number, b: number): boolean =>
  a !== b && (rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || boxOf(a) === boxOf(b));

export const cellName = (cell: number): string => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

/** The cell in a text of the engine's, such as `r7c6`, `r7c6<>2` or `(2)r7c6`; -1 if none. */
export function cellNamed(text: string): number {
  const [, row, column] = /r([1-9])c([1-9])/.exec(text) ?? [];
  return row ? (Number(row) - 1) * 9 + Number(column) - 1 : -1;
}

/** The digit in a text of the engine's, such as `r7c6=8`, `r7c6<>2` or `(2)r7c6`. */
export const digitNamed = (text: string): string => /[(=>]([1-9])/.exec(text)?.[1] ?? "";

/** The cells of a slot, which is a cell or a digit in a house: `r7c6`, `2r7`, `2c6` or `2b8`. */
export function cellsOfSlot(slot: string): number[] {
  const [, kind, number] = /^[1-9]([rcb])([1-9])$/.exec(slot) ?? [];
  if (!kind) return [cellNamed(slot)];
  const houseOf = kind === "r" ? rowOf : kind === "c" ? columnOf : boxOf;
  return CELLS.filter((cell) => houseOf(cell) === Number(number) - 1);
}
