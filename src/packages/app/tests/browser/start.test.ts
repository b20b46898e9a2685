import { convert } from "eureka-sudoku";
import { expect, test } from "vitest";

import { DESKTOP, expectAccessible, open, PHONE } from "../support/browser";
import {
  button,
  cellsThatAre,
  CHAINY,
  digitsShown,
  EASY,
  linkTo,
  paste,
  write,
} from "../support/playing";

test.each([
  ["phone", PHONE],
  ["desktop", DESKTOP],
])("on a %s, a new puzzle starts and is listed", async (_, device) => {
  const page = await open("", device);
  await page.getByRole("link", { name: /^Hard/ }).click();
  await page.getByRole("heading", { name: "Hard" }).waitFor();
  expect(await digitsShown(page)).toMatch(/^(\.*[1-9]){17,45}\.*$/);
  await page.goBack();
  await page.getByRole("link", { name: /Continue: Hard/ }).waitFor();
  await expectAccessible(page);
});

test("a puzzle opens from any format, a link, the clipboard or a dropped file", async () => {
  const page = await open("");
  const opens = async (puzzle: string) => {
    await page.waitForURL(/game=/);
    await expect.poll(() => digitsShown(page)).toBe(puzzle);
    await page.getByRole("link", { name: "Eureka: start" }).click();
  };
  for (const format of ["grid", "pencilmarks", "sudokuwiki"] as const) {
    await paste(page, convert(EASY.puzzle, { format }));
    await opens(EASY.puzzle);
  }
  await paste(page, page.url() + linkTo(CHAINY.puzzle).slice(2));
  await opens(CHAINY.puzzle);
  await page.evaluate((text) => navigator.clipboard.writeText(text), EASY.puzzle);
  await page.keyboard.press("Control+v");
  await opens(EASY.puzzle);
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "puzzle.sdk"));
    return data;
  }, CHAINY.puzzle);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await opens(CHAINY.puzzle);
  await page.goto(`${page.url()}open?text=${EASY.puzzle}`);
  await opens(EASY.puzzle);
  expect(await page.getByRole("listitem").count()).toBe(2);
});

test("of several puzzles the good ones are offered, and their labels stay text", async () => {
  const page = await open("", PHONE);
  const label = "<b>Café</b> & co";
  await paste(page, `${EASY.puzzle} ${label}\n${EASY.puzzle.slice(1)}\n${CHAINY.puzzle}`);
  await page.getByRole("heading", { name: "2 puzzles" }).waitFor();
  expect(await page.getByRole("alert").innerText()).toMatch(/line 2/i);
  await expectAccessible(page);
  await button(page, /Café/).click();
  await page.getByRole("heading", { name: label }).waitFor();
});

test("what is no puzzle, or too large, is refused in words", async () => {
  const page = await open("");
  await paste(page, "hello");
  await page
    .getByRole("alert")
    .getByText(/no puzzle/i)
    .waitFor();
  expect(await page.getByLabel("Paste a puzzle").inputValue()).toBe("hello");
  const file = { name: "big.txt", mimeType: "text/plain", buffer: Buffer.alloc(3 << 20, "1") };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await page.getByText("up to 2 MB").waitFor();
});

test("a broken puzzle shows its cells at fault, and is mended", async () => {
  const page = await open("", PHONE);
  const clue = EASY.puzzle.search(/\d/);
  const blank = EASY.blanks.find((cell) => cell % 9 === clue % 9) ?? 0;
  await paste(page, [...EASY.puzzle].with(blank, EASY.puzzle.charAt(clue)).join(""));
  await page.getByText("No solution").waitFor();
  expect(await cellsThatAre(page, "fault")).toContain(blank);
  expect(await button(page, "Play").isDisabled()).toBe(true);
  await expectAccessible(page);
  await write(page, blank, "Delete");
  await page.getByText("exactly one solution").waitFor();
});

test("a grid is typed in, and survives a reload", async () => {
  const page = await open("#/enter");
  await page.getByText("Type the clues").waitFor();
  await page.keyboard.type(EASY.puzzle.replaceAll(".", " "));
  await page.reload();
  await page.getByText("exactly one solution").waitFor();
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Easy" }).waitFor();
  expect(await digitsShown(page)).toBe(EASY.puzzle);
});

test.each([
  [linkTo(EASY.puzzle).slice(0, -9), "This link is damaged"],
  [linkTo(EASY.puzzle).replace("p=1", "p=2"), "newer version"],
  [linkTo("11".padEnd(81, ".")), "has no solution"],
  [linkTo("12".padEnd(81, ".")), "has several solutions"],
  ["#/new?grade=constructor", "no such grade"],
  ["#/nowhere", "no page"],
])("the bad link %s is explained", async (address, words) => {
  await (await open(address)).getByText(words).waitFor();
});
