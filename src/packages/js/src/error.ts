import type { Problem, ProblemKind } from "./generated/types.js";

/** A puzzle, a file or an option cannot be used. The message is the command's. */
export class EurekaError extends Error implements Problem {
  override readonly name = "EurekaError";
  readonly kind: ProblemKind;
  /** The place of the fault in the input, from 1, as far as it is known. */
  readonly line: number | null;
  readonly column: number | null;
  /** The place of the damaged puzzle among those of the input, from 1. */
  readonly index: number | null;

  constructor(problem: Pick<Problem, "kind" | "message"> & Partial<Problem>) {
    super(problem.message);
    this.kind = problem.kind;
    this.line = problem.line ?? null;
    this.column = problem.column ?? null;
    this.index = problem.index ?? null;
  }
}
