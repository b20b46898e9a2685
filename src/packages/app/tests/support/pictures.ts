/** Pictures of another app's screen, drawn in a page, and the ways to bring them. */

import type { Page } from "playwright-core";

export interface Screen {
  givens: string;
  /** By the number of their cell. */
  entries?: Record<number, string>;
  marks?: Record<number, string>;
  /** A cell in which several digits lie on one another. */
  blot?: number;
  /** In pixels. A phone's screen by default. */
  size?: [width: number, height: number];
  /** In radians. */
  tilt?: number;
  type?: "image/png" | "image/jpeg";
}

export async function draw(page: Page, screen: Screen): Promise<Buffer> {
  const address = await page.evaluate(paint, screen);
  return Buffer.from(address.slice(address.indexOf(",") + 1), "base64");
}

/** Runs in the page, so it can use nothing from outside itself. */
function paint(screen: Screen): string {
  const { givens, entries = {}, marks = {}, blot, size = [1170, 2532], tilt = 0 } = screen;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: size[0],
    height: size[1],
  });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, ...size);
  // From here on, a cell is 100 units wide.
  const scale = Math.min(...size) / 1100;
  pen.translate(size[0] / 2, size[1] / 2);
  pen.rotate(tilt);
  pen.transform(scale, 0, 0, scale, -450 * scale, -450 * scale);
  pen.fillStyle = "black";
  for (let line = 0; line <= 9; line++) {
    const width = line % 3 ? 2 : 5;
    pen.fillRect(line * 100 - width / 2, -2, width, 904);
    pen.fillRect(-2, line * 100 - width / 2, 904, width);
  }
  const write = (cell: number, text: string, colour: string, height = 64, x = 50, y = 50) => {
    Object.assign(pen, { fillStyle: colour, font: `${height}px sans-serif`, textAlign: "center" });
    pen.fillText(text, (cell % 9) * 100 + x, Math.floor(cell / 9) * 100 + y + 0.36 * height);
  };
  for (let cell = 0; cell < 81; cell++) {
    write(cell, givens.charAt(cell).replace(".", ""), "black");
    write(cell, entries[cell] ?? "", "#1f55d0");
    for (const digit of cell === blot ? "4738" : "") write(cell, digit, "black");
    for (const digit of marks[cell] ?? "") {
      const place = Number(digit) - 1;
      write(cell, digit, "#444", 25, 20 + 30 * (place % 3), 20 + 30 * Math.floor(place / 3));
    }
  }
  return canvas.toDataURL(screen.type);
}

/** Answers the chooser that the button of this name opens. */
export async function choose(page: Page, name: string, buffer: Buffer, mimeType = "image/png") {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name, exact: true }).click();
  await (await chooser).setFiles({ name: "picture", mimeType, buffer });
}

/** Drops a file that has no type, and no ending to its name. */
export async function drop(page: Page, buffer: Buffer): Promise<void> {
  const dataTransfer = await page.evaluateHandle((base64) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], "file"));
    return data;
  }, buffer.toString("base64"));
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export async function pastePicture(page: Page, png: Buffer): Promise<void> {
  await page.evaluate((base64) => {
    const bytes = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
    const picture = new Blob([bytes], { type: "image/png" });
    return navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
  }, png.toString("base64"));
  await page.keyboard.press("Control+v");
}

export const comparison = (page: Page): Promise<void> =>
  page.getByRole("heading", { name: "Is this your grid?" }).waitFor();
