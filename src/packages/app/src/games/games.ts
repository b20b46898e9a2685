/** This browser's shelf of games, and the one that is open. */

import { computed, effect, signal } from "@preact/signals";

import { go } from "../frame/router";
import { hrefWith, playedPosition } from "../frame/subject";
import { type Game, isSolved, newGame, positionOf } from "../model/game";
import { encodePosition, type Position, puzzleOf } from "../model/position";
import { encodeFile } from "../model/save";
import { GAME_KEY, isGame, Shelf, type Store } from "../model/shelf";
import { download } from "../ui/export";

function browserStore(): Store | null {
  try {
    return localStorage;
  } catch {
    // Where storage is turned off, even naming it throws.
    return null;
  }
}

export const shelf = new Shelf(browserStore());

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(GAME_KEY)) shelf.refresh();
});
addEventListener("beforeunload", (event) => {
  if (shelf.hasUnsaved) event.preventDefault();
});

export const openedId = signal("");

/** The game last opened in this tab, or else the latest that is unfinished. */
export const currentGame = computed(() => {
  const opened = shelf.get(openedId.value);
  return isGame(opened) ? opened : shelf.list().games.find((it) => !isSolved(it));
});

effect(() => {
  const game = currentGame.value;
  playedPosition.value = !game ? null : isSolved(game) ? puzzleOf(game.givens) : positionOf(game);
});

/** It names the puzzle as well, so that it also opens for someone who lacks the game. */
export const hrefOfGame = ({ id, givens }: Game): string =>
  hrefWith("play", puzzleOf(givens), { game: id });

/** Opens `position`: in the unfinished game that it belongs to, or else in a new one. */
export function play(
  position: Position,
  { replace = false, ...about }: Parameters<typeof newGame>[1] & { replace?: boolean } = {},
): void {
  const fresh = newGame(position, about);
  const code = (game: Game) => encodePosition(positionOf(game));
  const isBare = !fresh.automatic && !position.notes && position.digits === position.givens;
  const belongs = (it: Game) =>
    it.givens === position.givens &&
    !isSolved(it) &&
    (isBare || (!position.notes && code(it) === code(fresh)));
  go(hrefOfGame(shelf.list().games.find(belongs) ?? shelf.add(fresh)), { replace });
}

export function exportGames(games: readonly Game[]): void {
  const file = encodeFile(games.map((game) => ({ game, seconds: shelf.seconds(game.id) })));
  download("eureka-games.json", new Blob([file], { type: "application/json" }));
}
