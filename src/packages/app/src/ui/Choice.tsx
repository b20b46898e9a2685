import "./ui.css";

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<Value extends string> {
  /** What is being chosen, for a screen reader. */
  label: string;
  options: Record<Value, ComponentChildren>;
  value: string;
  onChange: (value: Value) => void;
}

/** A few options side by side, of which one is taken. */
export function Choice<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Value[]).map((it) => (
        <label key={it}>
          <input type="radio" name={name} checked={it === value} onChange={() => onChange(it)} />
          {options[it]}
        </label>
      ))}
    </div>
  );
}
