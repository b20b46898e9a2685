import type { Face } from "./faces";

// Places in a cell, numbered like a telephone's keys: the corners fill first, then the edges.
const CORNER_PLACES = "137928465";

/** The digit or the marks of one cell. */
export function CellContent({ face, highlight }: { face: Face; highlight?: string }) {
  const { digit, candidates, corner = "", centre = "" } = face;
  if (digit) return <span class={face.given ? "cell-digit is-given" : "cell-digit"}>{digit}</span>;

  const mark = (it: string, kind: string, place?: string) => (
    <span key={it} class={it === highlight ? `${kind} is-same` : kind} data-place={place}>
      {it}
    </span>
  );
  if (candidates !== undefined) {
    const kind = (it: string) => (corner.includes(it) ? "cell-mark picked" : "cell-mark");
    return <>{[...candidates].map((it) => mark(it, kind(it), it))}</>;
  }
  return (
    <>
      {[...corner].map((it, index) => mark(it, "cell-mark corner", CORNER_PLACES[index]))}
      {centre && (
        <span class="cell-centre" style={{ "--count": centre.length }}>
          {[...centre].map((it) => mark(it, ""))}
        </span>
      )}
    </>
  );
}
