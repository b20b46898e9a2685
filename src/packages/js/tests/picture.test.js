// Chromium draws the pictures, and both Node and a page without a bundler read them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as e from "eureka-sudoku";
import { EurekaError, readPicture } from "eureka-sudoku/picture";
import { needsChromium, pageIn } from "./browser.js";
import { command, inRepository, PUZZLE } from "./support.js";

/** A page, and its screenshot of `PUZZLE` with a wrong 9 entered in r1c1 and marks in r1c3. */
async function screenshot(t) {
  const page = await pageIn(t, inRepository("src/packages/js"), "dist/api.js");
  const cell = (digit, at) => {
    const edges = `border-width: ${at % 27 < 9 ? 3 : 1}px 1px 1px ${at % 3 ? 1 : 3}px`;
    if (at === 0) return `<td style="${edges}; color: #1f55d0">9`;
    if (at === 2) return `<td style="${edges}; font-size: 17px">458`;
    return `${at % 9 ? "" : "<tr>"}<td style="${edges}">${digit.replace(".", "")}`;
  };
  await page.setContent(`<!doctype html><style>
    table { margin: 40px; border: 3px solid; border-collapse: collapse; font: 42px sans-serif }
    td { width: 64px; height: 64px; padding: 0; border: solid black; text-align: center }
    </style><table>${[...PUZZLE].map(cell).join("")}</table>`);
  return { page, png: await page.screenshot() };
}

test("a picture gives the command's position, in Node and in a page", needsChromium, async (t) => {
  const { page, png } = await screenshot(t);
  const picture = await readPicture(png);
  assert.equal(picture.grid.givens, PUZZLE);
  assert.equal(picture.cells[2].marks, "458");
  const hint = e.hint(picture.grid);
  assert.deepEqual(hint.mistakes, [{ kind: "wrong-digit", candidate: "(9)r1c1" }]);
  assert.deepEqual([{ ...hint, doubtful: picture.doubtful }], command(["hint"], png));

  await assert.rejects(readPicture(png.subarray(0, 200)), EurekaError);
  assert.deepEqual(await readPicture(new Blob([png])), picture);
  assert.match(e.read(png).errors[0].message, /is a picture/);

  const outcomes = await page.evaluate(async (bytes) => {
    const { readPicture } = await import("/dist/picture/index.js");
    const file = new Uint8Array(bytes);
    return [
      await readPicture(file, { source: "missing.wasm" }).catch((error) => error.message),
      await readPicture(file),
      await readPicture(file.slice(0, 200)).catch((error) => error.name),
      await readPicture(file, { signal: AbortSignal.timeout(1) }).catch((error) => error.name),
    ];
  }, Array.from(png));
  const missing = "the engine could not be fetched: status 404";
  assert.deepEqual(outcomes, [missing, picture, "EurekaError", "TimeoutError"]);
});

test("what is no picture is refused", async () => {
  await assert.rejects(readPicture(PUZZLE), { name: "EurekaError", message: /bytes/ });
  await assert.rejects(readPicture(Buffer.from(PUZZLE)), { kind: "input", message: /PNG/ });
});

test("the reader's module stays under 1 MB gzipped", () => {
  const module = new URL(import.meta.resolve("eureka-sudoku/picture.wasm"));
  const size = gzipSync(readFileSync(module), { level: 9 }).length;
  assert.ok(size <= 1e6, `${size} bytes`);
});
