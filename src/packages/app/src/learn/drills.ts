/** Positions to practise on, and the engine's verdict on an answer. */

import { EurekaError } from "eureka-sudoku/worker";

import { engine } from "../engine/engine";
import type { Watch } from "../engine/job";
import type { Position } from "../model/position";
import { shown, type ShownStep } from "../viewer/paths";
import type { Technique } from "./Catalogue";
import { exampleOf } from "./examples";

/** The work, of about a millisecond a unit, that the search for a new position may take. */
const EFFORT = 2500;

/** The solver makes the removals of these by other names. */
const FOUND_AS: Record<string, string> = {
  "large-set": "locked-sets",
  "large-fish": "fish",
  "set-logic": "als,exotic,locked-sets",
};

/** Those for which a search has come to nothing, and is not tried again. */
const rare = new Set(Object.keys(FOUND_AS));

/** A new position or, for a pattern too rare to search for, its example in a new disguise. */
export async function newDrill({ name, family }: Technique, watch: Watch) {
  try {
    const isRare = rare.has(name) || family === "exotic";
    const [made] = isRare ? [] : await engine.generate({ drill: name, effort: EFFORT, ...watch });
    if (made?.position) return { position: await engine.grid(made.position, watch), isNew: true };
  } catch (error) {
    if (!(error instanceof EurekaError) || error.kind === "cancelled") throw error;
    rare.add(name);
  }
  const disguised = await engine.disguise(exampleOf(name).position, watch);
  return { position: await engine.grid(disguised, watch), isNew: false };
}

/** The technique's steps in `position`. Nets are too many to list, so they give one. */
export async function answersIn(position: Position, { name, family }: Technique, watch: Watch) {
  const options = { techniques: FOUND_AS[name] ?? name, ...watch };
  const found =
    family === "nets" ? engine.hint(position, options) : engine.steps(position, options);
  const { steps } = await shown<Awaited<typeof found>>(found, watch);
  return steps.toSorted((a, b) => Number(b.technique === name) - Number(a.technique === name));
}

export type Judgement =
  | { verdict: "right"; step: ShownStep; missed: number }
  /** `false`: the solution goes against the claim. `other`: it holds, but not by this technique. */
  | { verdict: "false" | "other"; claim: string };

const effectsOf = (step: ShownStep) => [...step.eliminations, ...step.placements];

/** Each of `claims` must follow by one step of the technique. */
export async function judge(
  position: Position,
  { name }: Technique,
  answers: ShownStep[],
  claims: string[],
  watch: Watch,
): Promise<Judgement> {
  const steps = [...answers];
  let unshown: string | undefined;
  for (const claim of claims) {
    if (steps.some((it) => effectsOf(it).includes(claim))) continue;
    const options = { techniques: FOUND_AS[name] ?? name, ...watch };
    const proof = await shown(engine.prove(position, claim, options), watch);
    if (proof.path.verdict === "false") return { verdict: "false", claim };
    if (proof.steps.length === 1) steps.push(...proof.steps);
    else unshown ??= claim;
  }
  const share = (step: ShownStep) => effectsOf(step).filter((it) => claims.includes(it)).length;
  const [step] = steps.sort((a, b) => share(b) - share(a));
  if (unshown || !step) return { verdict: "other", claim: unshown ?? claims.join(", ") };
  return { verdict: "right", step, missed: effectsOf(step).length - share(step) };
}
