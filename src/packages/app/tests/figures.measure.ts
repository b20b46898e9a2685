/** `npm run measure` prints the figures of the manual. */

import { generate } from "eureka-sudoku";
import type { Page } from "playwright-core";
import { test } from "vitest";

import { counted, type Grade, GRADES } from "../src/model/words";
import "./support/browser";
import { digitsShown, followHint, openGame } from "./support/playing";
import { builtSizes, total } from "./support/size";

const PUZZLES_PER_GRADE = 2;

test("sizes", () => {
  const files = builtSizes();
  const kilobytes = (name: RegExp) =>
    Math.round(total(files.filter((it) => name.test(it.name))) / 1000);
  console.log(
    `Gzipped: ${kilobytes(/./)} kB in all, of which the engine is ${kilobytes(/\.wasm$/)} kB.`,
  );
});

/** Milliseconds from the key to the frame that shows the hint. */
const timeHint = (page: Page) =>
  page.evaluate(async () => {
    const start = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(".help .spark"));
    return performance.now() - start;
  });

test("hints", { timeout: 1_800_000 }, async () => {
  const times = { singles: Array<number>(), others: Array<number>() };
  for (const grade of Object.keys(GRADES) as Grade[]) {
    for (const { puzzle, solution } of generate({ grade, seed: 1, count: PUZZLES_PER_GRADE })) {
      const page = await openGame(puzzle);
      // The grade shows that the engine has arrived.
      await page.getByRole("heading", { name: grade }).waitFor();
      while ((await digitsShown(page)) !== solution) {
        const time = await timeHint(page);
        times[/Single|Full House/.test(await followHint(page)) ? "singles" : "others"].push(time);
      }
      await page.close();
    }
  }
  for (const [kind, own] of Object.entries(times)) {
    own.sort((a, b) => a - b);
    const at = (share: number) => own[Math.floor(share * (own.length - 1))]?.toFixed(0);
    console.log(
      `${counted(own.length, "hint")}, ${kind}: median ${at(0.5)} ms, 95% within ${at(0.95)}, slowest ${at(1)}.`,
    );
  }
});
