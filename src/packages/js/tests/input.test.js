import assert from "node:assert/strict";
import { test } from "node:test";
import * as e from "eureka-sudoku";
import { EMPTY, PUZZLE, SOLUTION } from "./support.js";

const numbers = (line) => [...line].map((it) => Number(it) || 0);
const rowsOf = (cells) => Array.from({ length: 9 }, (_, row) => cells.slice(row * 9, row * 9 + 9));

test("a puzzle may come in any form", () => {
  const cells = numbers(PUZZLE);
  const forms = [
    cells,
    Uint8Array.from(cells),
    rowsOf(cells),
    rowsOf(cells.map((it) => it || null)),
    rowsOf(Int32Array.from(cells)),
    e.grid(PUZZLE),
    { givens: PUZZLE },
    ...["grid", "pencilmarks", "sukaku", "library"].map((format) => e.convert(PUZZLE, { format })),
  ];
  for (const form of forms) assert.equal(e.solve(form), SOLUTION);
  assert.deepEqual(new Set(e.solveAll(forms)), new Set([SOLUTION]));
});

test("a line of 81 characters is read in a batch as it is alone", () => {
  const clash = "1".repeat(81);
  const dashed = PUZZLE.replaceAll(".", "-");
  assert.deepEqual(e.solveAll([clash, dashed, PUZZLE]), [null, SOLUTION, SOLUTION]);
  const dotted = PUZZLE.replaceAll(".", "·");
  assert.deepEqual(e.solveAll([dotted, clash, PUZZLE]), [SOLUTION, null, SOLUTION]);
  for (const stray of "/:é") {
    assert.throws(() => e.solveAll([PUZZLE, PUZZLE.replace("6", stray)]), { index: 2 }, stray);
  }
});

test("a damaged puzzle in a file costs no other", () => {
  const text = `\ufeff${PUZZLE} café\r\n${PUZZLE.slice(1)}\r\n${PUZZLE}\r\n`;
  for (const file of [text, Buffer.from(text, "utf16le"), new TextEncoder().encode(text).buffer]) {
    const { puzzles, errors } = e.read(file);
    const found = puzzles.map((it) => [it.index, it.label, it.grid.digits]);
    assert.deepEqual(found, [
      [1, "café", PUZZLE],
      [3, "", PUZZLE],
    ]);
    assert.deepEqual([errors.length, errors[0].line, errors[0].index], [1, 2, 2]);
  }
});

test("a puzzle without one solution shows its cells at fault", () => {
  const clash = `2${PUZZLE.slice(1)}`;
  assert.equal(e.solve(clash), null);
  assert.deepEqual(e.solveAll([clash, PUZZLE]), [null, SOLUTION]);
  assert.deepEqual(e.diagnose(clash).cells, ["r1c1", "r1c2"]);
  const { status, cells } = e.diagnose(SOLUTION.replace(/[12]/g, "."));
  assert.deepEqual([status, cells.length], ["multiple", 18]);
});

test("cells are solved in blocks, and their input is left alone", () => {
  const lines = Array.from({ length: 5000 }, (_, at) => (at === 4999 ? "1".repeat(81) : PUZZLE));
  const cells = Uint8Array.from(numbers(lines.join("")));
  const done = [];
  const solved = e.solveCells(cells, { onProgress: (count) => done.push(count) });
  assert.equal(solved.join(""), SOLUTION.repeat(4999) + "0".repeat(81));
  assert.deepEqual([cells[0], done], [0, [2048, 4096, 5000]]);
  cells[3000 * 81 + 5] = 10;
  assert.throws(() => e.solveCells(cells), { index: 3001, message: /10 is not a digit/ });
});

test("bad input is an error, and the module stays usable", () => {
  const cases = [
    [() => e.solve(PUZZLE.slice(1)), "input", /line 1.*80/],
    [() => e.solve(`${PUZZLE}\n${PUZZLE}`), "input", /a second puzzle/],
    [() => e.solve(""), "input", /the input is empty/],
    [() => e.solve(), "input", /a puzzle is text/],
    [() => e.solve(42), "input", /a puzzle is text/],
    [() => e.solve([[1]]), "input", /81 cells/],
    [() => e.solve([10, ...numbers(PUZZLE).slice(1)]), "input", /10 is not a digit/],
    [() => e.solve([NaN, ...numbers(PUZZLE).slice(1)]), "input", /is not a digit/],
    [() => e.solve({ givens: "12" }), "input", /`givens` must be 81/],
    [() => e.solveAll([PUZZLE, "x"]), "input", /^puzzle 2: /],
    [() => e.solveAll(PUZZLE), "input", /takes an array/],
    [() => e.read(null), "input", /string or as bytes/],
    [() => e.explain(PUZZLE, { shorter: true }), "option", /unknown option `shorter`/],
    [() => e.explain(PUZZLE, { without: "x-wng" }), "option", /did you mean "x-wing"/],
    [() => e.count(EMPTY, { limit: Infinity }), "option", /limit/],
    [() => e.count(EMPTY, { limit: -1 }), "option", /^limit: /],
    [() => e.svg(e.explain(PUZZLE), { step: 999 }), "option", /none at 999/],
    [() => e.text({ ...e.explain(PUZZLE), solved: false }), "option", /solved/],
  ];
  for (const [call, kind, message] of cases) {
    assert.throws(call, { name: "EurekaError", kind, message }, String(call));
    assert.equal(e.solve(PUZZLE), SOLUTION);
  }
});

test("a call stops when its progress function throws or aborts", () => {
  const [controller, limit] = [new AbortController(), 1e15];
  const onProgress = () => controller.abort();
  const watch = { limit, onProgress, signal: controller.signal };
  assert.throws(() => e.count(EMPTY, watch), { name: "AbortError" });
  const reenter = () => e.solve(PUZZLE);
  assert.throws(() => e.count(EMPTY, { limit, onProgress: reenter }), /cannot be called from/);
  assert.equal(e.solve(PUZZLE), SOLUTION);
});

test("the module is set up anew after a trap", async () => {
  const { enter } = await import("../dist/bridge.js");
  const { call } = await import("../dist/generated/engine.js");
  // An exception through the engine's frames abandons their stack, as a trap does.
  const watch = () => assert.fail("trapped");
  const request = JSON.stringify({ puzzle: PUZZLE });
  for (let round = 0; round < 300; round++) {
    assert.throws(() => enter(() => call("explain", request, [], { watch })), /trapped/);
  }
  assert.equal(e.explain(PUZZLE).solution, SOLUTION);
});
