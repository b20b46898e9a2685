import "./picture.css";

import { useJob, type Watch } from "../engine/job";
import { JobStatus } from "../engine/JobStatus";
import { brought } from "../start/bring";
import { BringForm } from "../start/BringForm";
import { Compare } from "./Compare";
import { Corrections } from "./corrections";
import { scan } from "./scan";
import { transcriptOf } from "./transcript";

/** Kept so that Back, from the game, finds the corrections as they were left. */
const scanned = new WeakMap<File, Parameters<typeof Compare>[0]>();

/** Reads the picture that was brought. */
export default function FromPicture() {
  const file = brought.value instanceof File ? brought.value : null;
  const job = useJob(file && ((watch) => prepare(file, watch)), [file]);
  if (job.value) return <Compare {...job.value} />;
  const isWaiting = job.state === "running";
  return (
    <div class={isWaiting ? "page making" : "page narrow another-picture"}>
      <h1 class={isWaiting ? "unseen" : undefined}>Open a picture</h1>
      <JobStatus job={job} doing="Reading the picture" />
      {!isWaiting && <BringForm />}
    </div>
  );
}

async function prepare(file: File, { signal }: Watch) {
  const known = scanned.get(file);
  if (known) return known;
  const { picture, square } = await scan(file, signal);
  const fresh = { square, corrections: new Corrections(transcriptOf(picture)) };
  scanned.set(file, fresh);
  return fresh;
}
