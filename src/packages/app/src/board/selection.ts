/** A selection lists its cells in the order that they were taken. The last is the cursor. */

import { columnOf, rowOf } from "../model/cells";

const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Modifiers {
  shiftKey: boolean;
  ctrlKey: boolean;
  metaKey: boolean;
}

export const isExtending = (event: Modifiers): boolean =>
  event.shiftKey || event.ctrlKey || event.metaKey;

export const including = (selected: readonly number[], cell: number): number[] => [
  ...selected.filter((it) => it !== cell),
  cell,
];

/** The selection after an arrow key, which wraps at the edges; null for any other key. */
export function afterArrow(
  selected: readonly number[],
  event: Modifiers & { key: string },
): number[] | null {
  const [rows, columns] = ARROWS[event.key] ?? [];
  if (rows === undefined || columns === undefined) return null;
  const from = selected.at(-1);
  if (from === undefined) return [0];
  const to = ((rowOf(from) + rows + 9) % 9) * 9 + ((columnOf(from) + columns + 9) % 9);
  return isExtending(event) ? including(selected, to) : [to];
}
