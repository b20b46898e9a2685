/** Puzzles on their way in: pasted, dropped, or chosen as a file. */

import { signal } from "@preact/signals";

import { isSpokenFor } from "../board/keys";
import { go, href, route } from "../frame/router";
import { isPicture } from "../picture/image";

/** What the Open screen reads, or the screen for a picture. */
export const brought = signal<string | File | null>(null);

/** A link of the app's own, from whichever copy of it. */
const OWN_LINK = /^\S*(#\/[a-z]+\?\S*\bp=\S*)$/;

export function bring(input: string | File): void {
  const own = typeof input === "string" && OWN_LINK.exec(input.trim())?.[1];
  if (own) return go(own);
  if (typeof input === "string") return show("open", input);
  void isPicture(input).then((is) => show(is ? "picture" : "open", input));
}

function show(screen: "open" | "picture", input: string | File): void {
  brought.value = input;
  go(href(screen), { replace: ["open", "picture"].includes(route.peek().path[0] ?? "") });
}

function take(event: Event, data: DataTransfer | null): void {
  const text = data?.getData("text/plain") ?? "";
  // A spreadsheet copies its cells both as text and as a picture, and the text is surer.
  const file = text.includes("\t") ? undefined : data?.files[0];
  const input = file ?? (isSpokenFor(event) ? "" : text);
  if (!input) return;
  event.preventDefault();
  bring(input);
}

/** Lets a puzzle be pasted or dropped anywhere in the app. */
export function acceptPuzzles(): void {
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
