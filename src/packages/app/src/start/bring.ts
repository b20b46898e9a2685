/** Puzzles on their way in: pasted, dropped, or chosen as a file. */

import { signal } from "@preact/signals";

import { isSpokenFor } from "../board/keys";
import { go, href, route } from "../frame/router";

/** What the Open screen reads. */
export const brought = signal<string | File | null>(null);

/** A link of the app's own, from whichever copy of it. */
const OWN_LINK = /^\S*(#\/[a-z]+\?\S*\bp=\S*)$/;

export function bring(input: string | File): void {
  const own = typeof input === "string" && OWN_LINK.exec(input.trim())?.[1];
  if (own) return go(own);
  brought.value = input;
  go(href("open"), { replace: route.peek().path[0] === "open" });
}

function take(event: Event, data: DataTransfer | null): void {
  const input = data?.files[0] ?? (isSpokenFor(event) ? "" : data?.getData("text/plain"));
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
