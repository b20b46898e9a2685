import { readFileSync } from "node:fs";

export const readModule = (): WebAssembly.Module =>
  new WebAssembly.Module(readFileSync(new URL("../generated/engine_bg.wasm", import.meta.url)));
