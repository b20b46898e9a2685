/** The text of a step, from the viewer that the exported page also uses. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { Proof } from "../../../../render/picture/viewer/proof.js";
import { isFreeKey } from "../../../../render/picture/viewer/stepping.js";
import type { Drawing } from "../../../../render/picture/viewer/types.js";

export type { Drawing, Proof };

/** What `Marks` and `ProofText` share, so that the grid and the text are lit together. */
export function useProof(drawing: Drawing | null | undefined): Proof | null {
  return useMemo(() => (drawing ? new Proof(drawing) : null), [drawing]);
}

/** The notation, the English and the key. On other than the page's colour, set `--behind-proof`. */
export function ProofText({ proof }: { proof: Proof | null }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(proof?.element ?? ""), [proof]);
  // Where a board has the keys, Shift and an arrow select cells, and do not come this far.
  useKeys((event) => proof?.press(event) ?? false);
  return <div ref={holder} style={{ display: "contents" }} />;
}

/** Offers `press` each key that nothing else has taken. It says whether it takes it. */
export function useKeys(press: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (isFreeKey(event) && press(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
