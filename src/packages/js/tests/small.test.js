// The browsers' module is built apart from Node's, and must give the same results.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as e from "../dist/index.js";
import { command, SAMPLE } from "./support.js";

test("the browsers' module gives the command's results, once it is loaded", async () => {
  assert.throws(() => e.solve(SAMPLE[0]), /await init/);
  await e.init(readFileSync(new URL("../dist/generated/engine_bg.wasm", import.meta.url)));
  const ofSample = (name) => command([name], SAMPLE.join("\n"));
  const solutions = ofSample("solve").map((it) => it.solution);
  assert.deepEqual(e.solveAll(SAMPLE), solutions);
  for (const name of ["explain", "rate"]) {
    const results = SAMPLE.map((it) => e[name](it));
    assert.deepEqual(results, ofSample(name));
  }
});
