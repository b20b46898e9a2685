import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { exportGames, shelf } from "./games";

export function UnsavedWarning() {
  if (!shelf.hasUnsaved) return null;
  return (
    <Notice tone="bad">
      <div class="unsaved">
        Not saved: the browser’s storage is full or turned off.
        <Button look="compact" onClick={() => exportGames(shelf.list().games)}>
          Export
        </Button>
      </div>
    </Notice>
  );
}
