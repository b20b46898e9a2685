import "./start.css";

import { href } from "../frame/router";
import { GameLink, GameList } from "../games/GameList";
import { currentGame } from "../games/games";
import { UnsavedWarning } from "../games/UnsavedWarning";
import { isSolved } from "../model/game";
import { capitalised, GRADES } from "../model/words";
import { BringForm } from "./BringForm";

export function Start() {
  const current = currentGame.value;
  return (
    <div class="page start">
      <header class="welcome">
        <div>
          <h1>
            Never stay <em>stuck</em>.
          </h1>
          <p class="muted">
            Sudoku with hints that tell only as much as you ask, and a proof for every step.
          </p>
        </div>
        {current && !isSolved(current) && (
          <div class="tile resume">
            <GameLink game={current} lead="Continue: " />
          </div>
        )}
      </header>
      <UnsavedWarning />
      <div class="ways-in">
        <section class="stack" aria-label="A new puzzle">
          <div class="row spread">
            <h2>A new puzzle</h2>
            <a class="small-print" href={href("print")}>
              Print a set
            </a>
          </div>
          <div class="grades">
            {Object.entries(GRADES).map(([grade, takes], at) => (
              <a key={grade} class="grade" href={href("new", { grade })}>
                <span class="pips" style={{ "--pips": at + 1 }} />
                <strong>{capitalised(grade)}</strong>
                <span class="small-print">{takes}</span>
              </a>
            ))}
          </div>
        </section>
        <section class="stack" aria-label="Your own puzzle">
          <h2>Your own puzzle</h2>
          <BringForm />
        </section>
      </div>
      <GameList />
    </div>
  );
}
