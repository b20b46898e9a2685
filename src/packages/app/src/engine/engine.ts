import { Engine } from "eureka-sudoku/worker";

/** The one engine. It runs in a worker, so the board never waits for it. */
export const engine = new Engine();
