import "./learn.css";

import { engine } from "../engine/engine";
import { useJob } from "../engine/job";
import { JobStatus } from "../engine/JobStatus";
import { route } from "../frame/router";
import { DeadEnd } from "../ui/DeadEnd";
import { Catalogue } from "./Catalogue";
import { PRACTISED_AS } from "./drills";
import { Lesson } from "./Lesson";
import { Practice } from "./Practice";

/** `learn`, `learn/x-wing` or `learn/x-wing/practice`. */
export default function Learn() {
  const [, name, mode] = route.value.path;
  const job = useJob((watch) => engine.techniques(watch), []);
  const all = job.value;
  if (!all) {
    return (
      <div class="page">
        <JobStatus job={job} doing="Opening the techniques" />
      </div>
    );
  }
  if (!name) return <Catalogue techniques={all} />;
  const at = all.findIndex((it) => it.name === name);
  const technique = all[at];
  if (!technique)
    return <DeadEnd title="That link does not open">No technique has this name.</DeadEnd>;
  return mode === "practice" && technique.family !== "backtracking" && !PRACTISED_AS[name] ? (
    <Practice key={name} technique={technique} />
  ) : (
    <Lesson technique={technique} next={all[at + 1]} />
  );
}
