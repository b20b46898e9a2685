/** Whether the givens that were read make a puzzle. The player's own mistakes are left to the hint. */

import type { Watch } from "../engine/job";
import { soundness } from "../engine/puzzles";
import { cellNamed } from "../model/cells";
import type { Position } from "../model/position";

export async function judge(position: Position, watch: Watch) {
  const { status, cells } = await soundness(position, watch);
  if (status === "unique") return { status, faults: [], words: "The puzzle has one solution." };
  if (status !== "none") {
    const words = "The givens have several solutions. Is one missing, or taken for an entry?";
    return { status, faults: [], words };
  }
  const which = cells.length > 0 ? "a red cell" : "one";
  const words = `The givens have no solution. Is ${which} misread, or an entry of yours?`;
  return { status, faults: cells.map(cellNamed), words };
}
