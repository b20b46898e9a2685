/** Each key and what it does, the most useful first. */
const SHORTCUTS = [
  ["Shift + digit", "Corner mark"],
  ["Ctrl or Alt + digit", "Centre mark"],
  ["Z, X, C, V or Space", "Digit, corner, centre, colour"],
  ["Drag, Shift + arrow", "Select several cells"],
  ["H, then Enter", "A hint, or more of it; apply it"],
  ["1 to 9", "Write; with no cell, highlight"],
  ["Delete", "Erase"],
  ["Ctrl + Z, Ctrl + Y", "Undo, redo"],
  ["Ctrl + A, Esc", "Select all, select none"],
  ["A", "Automatic candidates"],
  ["K", "Check for mistakes"],
  ["P", "Pause"],
];

export function ShortcutList({ most }: { most?: number }) {
  return (
    <dl class="shortcuts">
      {SHORTCUTS.slice(0, most).map(([keys, effect]) => (
        <div key={keys}>
          <dt>{keys}</dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  );
}
