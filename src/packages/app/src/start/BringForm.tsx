import { FolderOpen, Keyboard } from "lucide-preact";
import { useRef, useState } from "preact/hooks";

import { href } from "../frame/router";
import { Button } from "../ui/Button";
import { bring } from "./bring";

/** The longest text that is put back into the box for mending. */
const LONGEST_SHOWN = 20_000;

export function BringForm({ initial = "" }: { initial?: string }) {
  const [text, setText] = useState(initial.length > LONGEST_SHOWN ? "" : initial);
  const picker = useRef<HTMLInputElement>(null);
  const submit = (event: Event) => {
    event.preventDefault();
    bring(text);
  };
  const choose = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) bring(file);
    currentTarget.value = "";
  };
  return (
    <form class="bring" onSubmit={submit}>
      <textarea
        class={text ? "mono" : undefined}
        aria-label="Paste a puzzle"
        placeholder="Paste 81 digits, a grid, pencilmarks, or a link from another Sudoku site. Or drop a file here."
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) =>
          event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit(event)
        }
      />
      <div class="row">
        <Button icon={Keyboard} href={href("enter")}>
          Type it in
        </Button>
        <Button icon={FolderOpen} onClick={() => picker.current?.click()}>
          File
        </Button>
        <Button look="primary" type="submit" disabled={!text.trim()}>
          Open
        </Button>
      </div>
      <input ref={picker} type="file" hidden onChange={choose} />
    </form>
  );
}
