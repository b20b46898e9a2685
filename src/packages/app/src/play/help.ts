/** Hints and checks: what is asked of the engine, and what of its answer the board shows. */

import type { Diagnosis, Step, StepDetails } from "eureka-sudoku";

import { engine } from "../engine/engine";
import type { Watch } from "../engine/job";
import { cellNamed, cellsOfSlot } from "../model/cells";
import type { Position } from "../model/position";
import { sheetOf, squareAt } from "../model/sheet";

export type HintStep = Step & { details: StepDetails };

export interface Help {
  diagnosis: Diagnosis;
  /** None for a check, or if there is a mistake. */
  steps: HintStep[];
}

export async function findHelp(
  position: Position,
  about: "hint" | "check",
  watch: Watch,
): Promise<Help> {
  const diagnosis = await engine.diagnose(position, watch);
  if (about === "check" || diagnosis.status === "none") return { diagnosis, steps: [] };
  // A removal is of no use to a player who keeps no candidates, so they get the way to a digit.
  const hint = await engine.hint(position, { digit: !position.candidates, ...watch });
  const details = await engine.details(hint, watch);
  const steps = hint.steps.flatMap((step, at) => {
    const own = details[at];
    return own ? [{ ...step, details: own }] : [];
  });
  return { diagnosis, steps };
}

/** Where to look for a step. A single's whole house is lit, so as not to give its cell away. */
export function whereabouts({ slots, placements, details }: HintStep): number[] {
  return slots.flatMap((slot) => {
    const isWhole = placements.length > 0 || slot.startsWith("r");
    const hasDigit = (cell: number) => details.before.candidates[cell]?.includes(slot.charAt(0));
    return cellsOfSlot(slot).filter((cell) => isWhole || hasDigit(cell));
  });
}

/** Whether a step can be drawn without candidates, as it rests on none that was removed. */
export function isPlainSingle({ family, slots, details }: HintStep): boolean {
  const sheet = sheetOf(details.before);
  const isWhole = (slot: string) =>
    cellsOfSlot(slot).every((cell) => {
      const { struck } = squareAt(sheet, cell);
      return slot.startsWith("r") ? !struck : !struck.includes(slot.charAt(0));
    });
  return family === "singles" && slots.every(isWhole);
}

export const cellsAtFault = ({ cells }: Diagnosis): number[] => cells.map(cellNamed);
