import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { href } from "../frame/router";
import { type Proof, ProofText } from "./proof";

interface Props {
  proof: Proof | null;
  technique: string;
  /** What can be done with the step. */
  children?: ComponentChildren;
}

/** A step in a panel, which starts at its top for each new step. */
export function StepText({ proof, technique, children }: Props) {
  const foot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => foot.current?.parentElement?.scrollTo(0, 0), [proof]);
  return (
    <>
      <ProofText proof={proof} />
      <div ref={foot} class="row step-foot">
        {children}
        <a href={href(`learn/${technique}`)}>Learn this technique</a>
      </div>
    </>
  );
}
