import type { ComponentChildren } from "preact";

import { BadInput, type Position } from "../model/position";
import { DeadEnd } from "../ui/DeadEnd";
import { linkedPosition } from "./subject";

/** Shows `children` for the position in the address, or says why there is none. */
export function WithPosition({
  children,
}: {
  children: (position: Position) => ComponentChildren;
}) {
  const position = linkedPosition.value;
  if (position instanceof BadInput) {
    return <DeadEnd title="That link does not open">{position.message}</DeadEnd>;
  }
  if (!position) {
    return (
      <DeadEnd title="First, a puzzle">
        Start a new one or bring your own, and it will be waiting here.
      </DeadEnd>
    );
  }
  return <>{children(position)}</>;
}
