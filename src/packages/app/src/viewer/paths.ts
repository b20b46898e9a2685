/** A path with all that it takes to show it. */

import type { HasSteps, Result } from "eureka-sudoku/worker";

import { engine } from "../engine/engine";
import type { Watch } from "../engine/job";

export type ShownStep = HasSteps["steps"][number] & Result<"details">[number];

export interface ShownPath<Path extends HasSteps = HasSteps> {
  path: Path;
  steps: ShownStep[];
}

export async function shown<Path extends HasSteps>(
  found: Promise<Path>,
  watch: Watch,
): Promise<ShownPath<Path>> {
  const path = await found;
  const details = await engine.details(path, watch);
  return { path, steps: details.map((it, at) => ({ ...path.steps[at], ...it }) as ShownStep) };
}

export const isSingle = ({ family }: { family: string }): boolean => family === "singles";
