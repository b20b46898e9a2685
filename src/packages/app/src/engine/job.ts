/** A call of the engine as a screen sees it: running, with progress, until it ends or is cancelled. */

import { useEffect, useMemo, useState } from "preact/hooks";

/** Spread this into the options of each call that the job makes. */
export interface Watch {
  signal: AbortSignal;
  onProgress: (work: number) => void;
}

type Outcome<Value> =
  | { state: "idle" | "cancelled"; value?: undefined }
  | { state: "running"; work: number; value?: undefined }
  | { state: "failed"; message: string; value?: undefined }
  | { state: "done"; value: Value };

export type Job<Value> = Outcome<Value> & { cancel: () => void; retry: () => void };

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  // Each browser has its own words for a fetch that failed.
  const isUnfetched = error instanceof TypeError && /fetch|load failed/i.test(message);
  return isUnfetched ? "The engine could not be loaded. Check your connection." : message;
}

/**
 * Runs `task` whenever one of `inputs` changes, and cancels the run before it. The result never
 * belongs to older inputs. With no task, the job is idle.
 */
export function useJob<Value>(
  task: ((watch: Watch) => Promise<Value>) | null,
  inputs: unknown[],
): Job<Value> {
  const [attempt, setAttempt] = useState(0);
  const run = useMemo(() => new AbortController(), [...inputs, attempt, !task]);
  const [latest, setLatest] = useState<{ run: AbortController; outcome: Outcome<Value> }>();
  const report = (outcome: Outcome<Value>) => {
    if (!run.signal.aborted) setLatest({ run, outcome });
  };

  useEffect(() => {
    task?.({ signal: run.signal, onProgress: (work) => report({ state: "running", work }) }).then(
      (value) => report({ state: "done", value }),
      (error: unknown) => report({ state: "failed", message: messageOf(error) }),
    );
    return () => run.abort();
  }, [run]);

  const fresh: Outcome<Value> = task ? { state: "running", work: 0 } : { state: "idle" };
  return {
    ...(latest?.run === run ? latest.outcome : fresh),
    cancel: () => {
      report({ state: "cancelled" });
      run.abort();
    },
    retry: () => setAttempt(attempt + 1),
  };
}
