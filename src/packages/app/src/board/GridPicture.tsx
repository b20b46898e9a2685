import "./board.css";

import { columnOf, rowOf } from "../model/cells";
import type { Face } from "./faces";

/** The path of the rules at these places, across and down a grid of 9 by 9. */
const rules = (places: number[]): string => places.map((at) => `M${at} 0V9M0 ${at}H9`).join("");
export const THIN_RULES = rules([1, 2, 4, 5, 7, 8]);
export const THICK_RULES = rules([0, 3, 6, 9]);

/** A grid that is only looked at, in a list or on paper. Without a `label`, it is an ornament. */
export function GridPicture({ faces, label }: { faces: readonly Face[]; label?: string }) {
  const glyph = (cell: number, digit: string, kind: string, across = 0.5, down = 0.5) => (
    <text class={kind} x={(columnOf(cell) + across) * 40} y={(rowOf(cell) + down) * 40} dy="0.36em">
      {digit}
    </text>
  );
  const mark = (cell: number, digit: string) => {
    const place = Number(digit) - 1;
    return glyph(cell, digit, "mark", 0.2 + 0.3 * (place % 3), 0.2 + 0.3 * Math.floor(place / 3));
  };
  return (
    <svg
      class="grid-picture"
      viewBox="-2 -2 364 364"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <g transform="scale(40)">
        <rect width={9} height={9} />
        <path class="thin" d={THIN_RULES} />
        <path class="thick" d={THICK_RULES} />
      </g>
      {faces.map(({ digit, given, candidates = "" }, cell) =>
        digit
          ? glyph(cell, digit, given ? "given" : "entry")
          : [...candidates].map((it) => mark(cell, it)),
      )}
    </svg>
  );
}
