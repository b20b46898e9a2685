import "./print.css";

import { Printer, RefreshCw } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { useJob, type Watch } from "../engine/job";
import { JobStatus } from "../engine/JobStatus";
import { route, setQuery } from "../frame/router";
import { linkedPosition } from "../frame/subject";
import { BadInput } from "../model/position";
import { capitalised, GRADES, isGrade } from "../model/words";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { DeadEnd } from "../ui/DeadEnd";
import { Notice } from "../ui/Notice";
import { Pages } from "./Pages";
import { checkedSet, newSet, offeredSet } from "./set";

const COUNTS = ["1", "2", "4", "6", "12", "24", "48"];
const PER_PAGE = { 1: "1", 2: "2", 4: "4", 6: "6" };

const choose = (changes: Parameters<typeof setQuery>[0]) => setQuery(changes, { replace: true });
const reseed = () => choose({ seed: 1 + Math.floor(Math.random() * 1e9) });

/** Prints the position in the address, the puzzles that were opened, or new ones. */
export default function Print() {
  const { query } = route.value;
  const linked = linkedPosition.value;
  const isNew = !linked && query.get("set") !== "opened";
  const among = (key: string, values: string[], fallback: string) =>
    values.find((it) => it === query.get(key)) ?? fallback;
  const [asked, count] = [query.get("grade"), among("count", COUNTS, "4")];
  const grade = isGrade(asked) ? asked : "medium";
  const seed = Number(/^\d{1,10}$/.exec(query.get("seed") ?? "")?.[0] ?? 0);
  const perPage = among("per", Object.keys(PER_PAGE), linked ? "1" : "4");
  const solutions = among("solutions", ["yes", "no"], linked ? "no" : "yes") === "yes";
  const [title, setTitle] = useState("");

  // With its seed in the address, a set can be printed again, or sent to someone.
  useLayoutEffect(() => {
    if (isNew && !seed) reseed();
  }, [isNew, seed]);

  const gather = (watch: Watch) => {
    if (isNew) return newSet(grade, Number(count), seed, watch);
    const isLinked = linked && !(linked instanceof BadInput);
    return checkedSet(isLinked ? [{ position: linked, label: "" }] : offeredSet.value, watch);
  };
  const job = useJob(isNew && !seed ? null : gather, [isNew, linked, grade, count, seed]);
  const { puzzles = [], omissions = [] } = job.value ?? {};

  if (linked instanceof BadInput) {
    return <DeadEnd title="That link does not open">{linked.message}</DeadEnd>;
  }
  if (!isNew && !linked && offeredSet.value.length === 0) {
    return <DeadEnd title="Nothing to print">Open your puzzles again, then print them.</DeadEnd>;
  }
  return (
    <div class="page printing">
      <div class="stack print-options">
        <h1>Print</h1>
        {isNew && (
          <div class="row">
            <Select label="Grade" name="grade" values={Object.keys(GRADES)} value={grade} />
            <Select label="Puzzles" name="count" values={COUNTS} value={count} />
            <Button look="icon" icon={RefreshCw} label="Other puzzles" onClick={reseed} />
          </div>
        )}
        <label class="field">
          Title
          <input
            placeholder="Sudoku"
            maxLength={80}
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        <div class="field">
          On each page
          <Choice
            label="On each page"
            options={PER_PAGE as Record<string, string>}
            value={perPage}
            onChange={(per) => choose({ per })}
          />
        </div>
        <label class="tick">
          <input
            type="checkbox"
            checked={solutions}
            onChange={() => choose({ solutions: solutions ? "no" : "yes" })}
          />
          Solutions at the back
        </label>
        <Button
          look="primary"
          icon={Printer}
          disabled={puzzles.length === 0}
          onClick={() => print()}
        >
          Print or save as PDF
        </Button>
        <JobStatus job={job} doing={isNew ? "Making the puzzles" : "Checking the puzzles"} />
        {omissions.length > 0 && (
          <Notice tone="bad">
            {omissions.map((it) => (
              <p key={it}>{it}</p>
            ))}
          </Notice>
        )}
      </div>
      <Pages puzzles={puzzles} title={title} perPage={Number(perPage)} solutions={solutions} />
    </div>
  );
}

function Select(props: { label: string; name: string; values: string[]; value: string }) {
  return (
    <label class="field">
      {props.label}
      <select
        value={props.value}
        onChange={(event) => choose({ [props.name]: event.currentTarget.value })}
      >
        {props.values.map((it) => (
          <option key={it} value={it}>
            {capitalised(it)}
          </option>
        ))}
      </select>
    </label>
  );
}
