import { useSignal } from "@preact/signals";
import { Trash2 } from "lucide-preact";

import { Board } from "../board/Board";
import { facesOf } from "../board/faces";
import { Keypad } from "../board/Keypad";
import { digitOfKey, focusBoard, useKeys } from "../board/keys";
import { afterArrow } from "../board/selection";
import { Workbench } from "../board/Workbench";
import { engine } from "../engine/engine";
import { useJob, type Watch } from "../engine/job";
import { route, setQuery } from "../frame/router";
import { linkedPosition } from "../frame/subject";
import { play } from "../games/games";
import { cellNamed } from "../model/cells";
import { BadInput, clueCount, encodePosition, puzzleOf } from "../model/position";
import { capitalised, counted } from "../model/words";
import { Button, IconButton } from "../ui/Button";
import { DeadEnd } from "../ui/DeadEnd";
import { toast } from "../ui/toasts";

const EMPTY = ".".repeat(81);
const MOST_COUNTED = 100;
/** With fewer clues, the typing has plainly not ended. */
const ENOUGH_TO_JUDGE = 17;

/** The address holds the grid, so a reload loses nothing. */
function typed(): string {
  const linked = linkedPosition.value;
  return !linked || linked instanceof BadInput ? EMPTY : linked.givens;
}

const retype = (givens: string) =>
  setQuery({ p: encodePosition(puzzleOf(givens)) }, { replace: true });

/** Typing a puzzle in, or mending one, with the engine's verdict after each digit. */
export function Enter() {
  const cursor = useSignal(0);
  const givens = typed();
  const job = useJob((watch) => judge(givens, watch), [givens]);
  const { status, words, faults } = job.value ?? {};

  const put = (digit: string) =>
    retype(typed().slice(0, cursor.value) + digit + typed().slice(cursor.value + 1));
  const type = (digit: string) => {
    put(digit);
    cursor.value = Math.min(cursor.value + 1, 80);
  };
  const backspace = () => {
    if (typed()[cursor.value] === ".") cursor.value = Math.max(cursor.value - 1, 0);
    put(".");
  };
  const clear = () => {
    retype(EMPTY);
    cursor.value = 0;
    toast("Grid cleared.", {
      label: "Undo",
      run: () => route.peek().path[0] === "enter" && retype(givens),
    });
  };
  const begin = () =>
    play(puzzleOf(typed()), { label: route.peek().query.get("label") ?? "", replace: true });

  useKeys((event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const [digit, moved] = [digitOfKey(event), afterArrow([cursor.value], event)?.at(-1)];
    if (moved !== undefined) cursor.value = moved;
    else if (digit === "0" || event.key === " " || event.key === ".") type(".");
    else if (digit) type(digit);
    else if (event.key === "Backspace") backspace();
    else if (event.key === "Delete") put(".");
    else if (event.key === "Enter" && status === "unique") begin();
    else return false;
    focusBoard();
    return true;
  });

  if (linkedPosition.value instanceof BadInput) {
    return <DeadEnd title="That link does not open">{linkedPosition.value.message}</DeadEnd>;
  }
  const head = (
    <>
      <h1>Type in a puzzle</h1>
      <span class="chip">{counted(clueCount(givens), "clue")}</span>
      <IconButton icon={Trash2} label="Clear the grid" onClick={clear} />
    </>
  );
  const board = (
    <Board
      label="The puzzle’s clues"
      faces={facesOf(puzzleOf(givens))}
      selected={[cursor.value]}
      onSelect={(cells) => (cursor.value = cells.at(-1) ?? cursor.value)}
      faults={faults}
      shadeSeen
      axes
    />
  );
  return (
    <Workbench head={head} board={board}>
      <p class="verdict" role="status" data-status={status} tabIndex={0}>
        {job.state === "failed" ? job.message : words}
      </p>
      <Keypad onDigit={type} onErase={backspace} />
      <div class="entering">
        <Button onClick={() => type(".")}>Blank</Button>
        <Button look="primary" disabled={status === "none" || status === "open"} onClick={begin}>
          {status === "multiple" ? "Play anyway" : "Play"}
        </Button>
      </div>
    </Workbench>
  );
}

async function judge(givens: string, watch: Watch) {
  const puzzle = puzzleOf(givens);
  const { status, message, cells } = await engine.diagnose(puzzle, watch);
  const faults = cells.map(cellNamed);
  if (status === "none")
    return { status, faults, words: `No solution. ${capitalised(message ?? "")}.` };
  if (status !== "multiple") return { status, words: "It has exactly one solution." };
  const { count = 0, exact } = await engine.count(puzzle, { limit: MOST_COUNTED, ...watch });
  if (!exact) {
    const words =
      clueCount(givens) < ENOUGH_TO_JUDGE
        ? "Type the clues row by row, with a space or 0 for a blank."
        : `It has ${MOST_COUNTED} solutions or more, so some clues are still missing.`;
    return { status: "open", words };
  }
  const where = faults.length > 0 ? " The marked cells are undecided." : "";
  return { status, faults, words: `It has ${count} solutions, so a clue may be missing.${where}` };
}
