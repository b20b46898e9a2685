import "./workbench.css";

import type { ComponentChildren } from "preact";

interface Props {
  /** A line of titles and tools: over the board on a phone, and over the panel beside it. */
  head: ComponentChildren;
  board: ComponentChildren;
  children: ComponentChildren;
}

/** Fills the window with a board that never scrolls away, and a panel beside or under it. */
export function Workbench({ head, board, children }: Props) {
  return (
    <div class="workbench">
      <div class="workbench-head">{head}</div>
      <div class="workbench-board">{board}</div>
      <div class="workbench-panel">{children}</div>
    </div>
  );
}
