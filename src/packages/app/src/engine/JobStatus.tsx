import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import type { Job } from "./job";

const amount = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long" });

/** Progress and a way to cancel while `job` runs; why, if it gave no result; otherwise nothing. */
export function JobStatus({ job, doing }: { job: Job<unknown>; doing: string }) {
  if (job.state === "idle" || job.state === "done") return null;
  if (job.state === "running") {
    return (
      <div class="searching">
        <div>
          <p role="status">{doing}…</p>
          {job.work > 0 && <p class="small-print">{amount.format(job.work)} tries so far</p>}
        </div>
        <Button look="compact" onClick={job.cancel}>
          Cancel
        </Button>
      </div>
    );
  }
  return (
    <Notice tone={job.state === "failed" ? "bad" : "info"}>
      <div class="row spread">
        {job.state === "failed" ? job.message : "The search was cancelled."}
        <Button look="compact" onClick={job.retry}>
          Try again
        </Button>
      </div>
    </Notice>
  );
}
