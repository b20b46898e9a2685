import "./ui.css";

import { CircleAlert, CircleCheck, Info } from "lucide-preact";
import type { ComponentChildren } from "preact";

const ICONS = { info: Info, good: CircleCheck, bad: CircleAlert };

interface Props {
  tone?: keyof typeof ICONS;
  children: ComponentChildren;
}

/** A message that stays in its place on the screen. */
export function Notice({ tone = "info", children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon aria-hidden />
      <div>{children}</div>
    </div>
  );
}
