/** Makes a compiled module smaller to download, and drops its debugging names. */

import binaryen from "binaryen";

/** The functions that begin a panic. Nothing shows its message, so a bare trap does as well. */
const PANICS = /core::panicking::|_fail(ed)?(::h[0-9a-f]{16})?$/;

const PASSES = [
  // Drop the arguments that the panics no longer use.
  ["dae", "vacuum", "remove-unused-module-elements", "duplicate-function-elimination"],
  ["simplify-locals", "code-folding", "remove-unused-brs", "merge-blocks"],
  ["coalesce-locals", "reorder-locals", "vacuum"],
  // Gzip finds repeats only nearby, and the copies of a generic function have like names.
  ["reorder-functions-by-name"],
];

/**
 * @param {Uint8Array} compiled
 * @returns {Uint8Array}
 */
export function shrink(compiled) {
  const module = binaryen.readBinary(compiled);
  const functions = Array.from({ length: module.getNumFunctions() }, (_, at) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(at)),
  );
  for (const { name, params, results } of functions.filter((it) => PANICS.test(it.name))) {
    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.unreachable());
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  module.runPasses(PASSES.flat());
  return module.emitBinary();
}
