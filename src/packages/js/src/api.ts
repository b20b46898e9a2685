/** What every entry point exports besides its own way to load the engine. */

export type { Watch } from "./bridge.js";
export type { HasSteps, Options, Result } from "./calls.js";
export { EurekaError } from "./error.js";
export type * from "./generated/types.js";
export type { Contents, Puzzle } from "./input.js";
