import "./ui.css";

import type { ComponentChildren } from "preact";

import { Button } from "./Button";

/** A whole screen that says why there is nothing to show, and leads back to the start. */
export function DeadEnd({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="page dead-end">
      <h1>{title}</h1>
      <p class="muted">{children}</p>
      <Button look="primary" href="#/">
        Choose a puzzle
      </Button>
    </div>
  );
}
