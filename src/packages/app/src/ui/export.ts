/** Ways out of the app: the clipboard and files. */

import { toast } from "./toasts";

/** Copies `text`, and says that `what`, such as "Link", was copied. */
export async function copyText(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} copied.`);
  } catch {
    // A page served over plain HTTP has no clipboard, and a user may refuse it.
    const save = () => download("eureka.txt", new Blob([text], { type: "text/plain" }));
    toast("The browser does not allow copying here.", { label: "Save as a file", run: save });
  }
}

export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
