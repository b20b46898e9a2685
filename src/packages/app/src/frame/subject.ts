/** The position that Explain, Analyse and Print are about. */

import { computed, signal } from "@preact/signals";

import { BadInput, decodePosition, encodePosition, type Position } from "../model/position";
import { href, route } from "./router";

/** Where the open game stands. */
export const playedPosition = signal<Position | null>(null);

const code = computed(() => route.value.query.get("p"));

/** The position in the address, under `p`; or what is wrong with it; or null if there is none. */
export const linkedPosition = computed<Position | BadInput | null>(() => {
  try {
    return code.value === null ? null : decodePosition(code.value);
  } catch (error) {
    if (error instanceof BadInput) return error;
    throw error;
  }
});

/** The address of a screen with a position. That of `play` opens it as a game. */
export function hrefWith(
  screen: string,
  position: Position | null,
  query: Parameters<typeof href>[1] = {},
): string {
  return href(screen, { p: position && encodePosition(position), ...query });
}
