import { readFileSync } from "node:fs";

export const readModule = (): WebAssembly.Module =>
  new WebAssembly.Module(readFileSync(new URL("./engine.wasm", import.meta.url)));
