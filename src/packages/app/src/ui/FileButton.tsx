import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

import { Button } from "./Button";

interface Props {
  icon: LucideIcon;
  look?: string;
  accept?: string;
  /** Opens that camera in the place of the chooser. */
  capture?: "environment";
  onChoose: (file: File) => void;
  children: ComponentChildren;
}

/** A button that opens the device's chooser of files. */
export function FileButton({ accept, capture, onChoose, ...button }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const choose = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) onChoose(file);
    currentTarget.value = "";
  };
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" accept={accept} capture={capture} hidden onChange={choose} />
    </>
  );
}
