/** Puzzles to test with, and a player's hands and eyes. */

import { generate } from "eureka-sudoku";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";

import { cellName } from "../../src/model/cells";
import { encodePosition, puzzleOf } from "../../src/model/position";
import { open } from "./browser";

function made(options: Parameters<typeof generate>[0]) {
  const [first] = generate(options);
  if (!first) throw new Error("No puzzle was made.");
  const blanks = [...first.puzzle].flatMap((it, cell) => (it === "." ? [cell] : []));
  const wrongDigit = (cell: number) => String((Number(first.solution[cell]) % 9) + 1);
  return { ...first, blanks, wrongDigit };
}

export const EASY = made({ seed: 1, max: 1.5 });
export const CHAINY = made({ seed: 1, min: 6.6, max: 7.2 });

export const linkTo = (givens: string, screen = "play"): string =>
  `#/${screen}?p=${encodePosition(puzzleOf(givens))}`;

export async function openGame(givens: string, options?: BrowserContextOptions): Promise<Page> {
  const page = await open(linkTo(givens), options);
  await page.waitForURL(/game=/);
  return page;
}

export const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole("button", { name, exact: true });

export const cellAt = (page: Page, cell = 0): Locator =>
  page.locator(`[data-cell=${cellName(cell)}]`);

/** What a screen reader says is in the cell, such as `corner 1 2`. */
export const contentOf = async (page: Page, cell = 0): Promise<string> =>
  (await cellAt(page, cell).locator(".unseen").textContent())?.slice(6) ?? "";

export const digitsShown = (page: Page): Promise<string> =>
  page
    .locator(".cell")
    .evaluateAll((cells) =>
      cells.map((it) => it.querySelector(".cell-digit")?.textContent ?? ".").join(""),
    );

export const cellsThatAre = (page: Page, state: string): Promise<number[]> =>
  page
    .locator(".cell")
    .evaluateAll(
      (cells, name) => cells.flatMap((it, at) => (it.matches(name) ? [at] : [])),
      `.is-${state}`,
    );

export async function write(page: Page, cell: number | undefined, key: string): Promise<void> {
  await cellAt(page, cell).click();
  await page.keyboard.press(key);
}

export async function paste(page: Page, text: string): Promise<void> {
  await page.getByLabel("Paste a puzzle").fill(text);
  await button(page, "Open").click();
}

/** Takes one hint to its end by keyboard, and gives its title. */
export async function followHint(page: Page): Promise<string> {
  for (const key of "hhh") await page.keyboard.press(key);
  const title = await page.locator(".help.whole h2").innerText();
  await page.keyboard.press("Enter");
  return title;
}
