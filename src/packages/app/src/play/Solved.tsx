import { href } from "../frame/router";
import { settings } from "../frame/settings";
import { hrefWith } from "../frame/subject";
import { shelf } from "../games/games";
import type { Game } from "../model/game";
import { puzzleOf } from "../model/position";
import { clockFace, counted, isGrade } from "../model/words";
import { Button } from "../ui/Button";

export function Solved({ game: { id, hints, grade, givens } }: { game: Game }) {
  return (
    <section class="solved">
      <div role="status">
        <h2>Eureka!</h2>
        <p class="muted">
          Solved{settings.value.timer && ` in ${clockFace(shelf.seconds(id))}`},{" "}
          {hints > 0 ? `with ${counted(hints, "hint")}` : "without a hint"}.
        </p>
      </div>
      <div class="row">
        <Button look="primary" href={isGrade(grade) ? href("new", { grade }) : href("")}>
          {isGrade(grade) ? `Another ${grade} one` : "Another puzzle"}
        </Button>
        <Button href={hrefWith("explain", puzzleOf(givens))}>See it explained</Button>
      </div>
    </section>
  );
}
