import { FastForward } from "lucide-preact";

import { setQuery } from "../frame/router";
import { Button } from "../ui/Button";
import { goToStep, numberAt } from "../viewer/address";
import { isSingle, type ShownStep } from "../viewer/paths";
import { StepList } from "../viewer/StepList";

interface Props {
  steps: ShownStep[];
  at: number;
  onPick: () => void;
}

/** The list of a path's steps, with or without its singles. */
export function Contents({ steps, at, onPick }: Props) {
  const skips = numberAt("skip") > 0;
  const entries = steps
    .map((it, index) => ({
      step: index + 1,
      title: `${index + 1}. ${it.title}`,
      isMinor: isSingle(it),
    }))
    .filter(({ step, isMinor }) => !(skips && isMinor) || step === at);
  const end = steps.length > 0 ? [{ step: steps.length + 1, title: "The end" }] : [];
  const pick = (step: number) => {
    onPick();
    goToStep(step);
  };
  return (
    <>
      <Button
        look="compact"
        icon={FastForward}
        pressed={skips}
        onClick={() => setQuery({ skip: skips ? null : 1 })}
      >
        Skip singles
      </Button>
      <StepList
        entries={[{ step: 0, title: "Overview" }, ...entries, ...end]}
        current={at}
        onPick={pick}
      />
    </>
  );
}
