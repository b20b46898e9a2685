import * as eureka from "eureka-sudoku";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";

import { decodePosition } from "../../src/model/position";
import { candidateOf } from "../../src/viewer/effects";
import { DESKTOP, expectAccessible, open, PHONE, urlOf } from "../support/browser";
import { addressOf, example, press, tapCandidate, textOf } from "../support/examples";

async function practised(page: Page) {
  await page.getByText(/^Find it/).waitFor();
  return decodePosition(/p=([^&]+)/.exec(page.url())?.[1] ?? "");
}

test("every technique is listed, and has a lesson with its example drawn", async () => {
  const all = eureka.techniques();
  const page = await open("#/learn", DESKTOP);
  await expect.poll(() => page.locator(".catalogue li").count()).toBe(all.length);
  await page.getByLabel("Find a technique").fill("box line");
  await expect.poll(() => textOf(page, ".catalogue strong")).toBe("Claiming");
  await expectAccessible(page);
  for (const { name, title } of all) {
    await page.goto(urlOf(`#/learn/${name}`));
    await page
      .locator(`.stage:has(h1:text-is("${title}")) .board :is(.badge-removed, .badge-placed)`)
      .first()
      .waitFor();
  }
  await expectAccessible(page);
});

test("practice judges an answer, and then gives another position", async () => {
  const page = await open("#/learn/pointing", PHONE);
  await page.getByRole("link", { name: "Practise" }).click();
  const position = await practised(page);
  const [step] = eureka.hint(position).steps;
  expect(step?.technique).toBe("pointing");
  const [removal = ""] = step?.eliminations ?? [];
  const cell = position.digits.indexOf(".");
  const truth = `(${eureka.solve(position)?.[cell]})r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

  await tapCandidate(page, truth);
  await press(page, "Check");
  await page.getByText("No: it is not true").waitFor();
  await expectAccessible(page);
  await tapCandidate(page, truth);
  await tapCandidate(page, candidateOf(removal));
  await press(page, "Check");
  await page.getByText("Right!").waitFor();
  await page.getByText("1 found").waitFor();
  await page.getByRole("link", { name: "Next" }).click();
  expect((await practised(page)).givens).not.toBe(position.givens);
});

test("a true removal that the technique does not make is not accepted", async () => {
  const page = await open(addressOf("learn/x-wing/practice", example("skyscraper")), DESKTOP);
  await page.getByText("This position has no such step.").waitFor();
  await tapCandidate(page, "(6)r3c2");
  await page.keyboard.press("Enter");
  await page.getByText("but this technique does not show it").waitFor();
});

test("a single is placed without candidates, and a rare pattern comes in disguise", async () => {
  const page = await open("#/learn/hidden-single/practice", PHONE);
  const [single = ""] = eureka.hint(await practised(page)).steps[0]?.placements ?? [];
  expect(await page.locator(".cell-mark").count()).toBe(0);
  await page.locator(`[data-cell=${single.slice(0, 4)}]`).tap();
  await press(page, single.slice(-1));
  await page.getByText("Right!").waitFor();

  await page.goto(urlOf("#/learn/junior-exocet/practice"));
  expect((await practised(page)).givens).not.toBe(example("junior-exocet").givens);
  await press(page, "Where?");
  await press(page, "Show me");
  await expect.poll(() => textOf(page, ".proof-notation")).toMatch(/^Exocet/);
});
