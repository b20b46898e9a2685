import { useLayoutEffect, useRef } from "preact/hooks";

import { cellName, columnOf, rowOf } from "../model/cells";

interface Props {
  square: ImageData;
  doubts?: readonly number[];
  selected?: readonly number[];
  onSelect?: (cells: number[]) => void;
}

/** The picture's grid, with the same cells marked as on the board. */
export function Original({ square, doubts = [], selected = [], onSelect }: Props) {
  const frame = (kind: string) => (cell: number) => (
    <rect key={cell} class={kind} x={columnOf(cell)} y={rowOf(cell)} width={1} height={1} />
  );
  const press = ({ currentTarget, clientX, clientY }: PointerEvent) => {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const place = (offset: number) => Math.max(0, Math.min(8, Math.floor((9 * offset) / width)));
    onSelect?.([9 * place(clientY - top) + place(clientX - left)]);
  };
  return (
    <div class="original" role="img" aria-label="The grid in your picture" onPointerDown={press}>
      <Cutting square={square} left={0} top={0} cells={9} />
      <svg viewBox="0 0 9 9" aria-hidden>
        {doubts.map(frame("doubt"))}
        {selected.map(frame("selected"))}
      </svg>
    </div>
  );
}

/** One cell of the picture, enlarged, with a margin in case the paper is bent. */
export function CloseUp({ square, cell }: { square: ImageData; cell: number }) {
  return (
    <div class="original" role="img" aria-label={`${cellName(cell)} in your picture`}>
      <Cutting square={square} left={columnOf(cell) - 0.1} top={rowOf(cell) - 0.1} cells={1.2} />
    </div>
  );
}

/** A square part of the picture. Its place and its side are counted in cells. */
function Cutting(props: { square: ImageData; left: number; top: number; cells: number }) {
  const { square, left, top, cells } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const pixels = (length: number) => Math.round((length * square.width) / 9);
  const [x, y, side] = [pixels(left), pixels(top), pixels(cells)];
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    pen?.clearRect(0, 0, side, side);
    pen?.putImageData(square, -x, -y);
  }, [square, x, y, side]);
  return <canvas ref={canvas} width={side} height={side} />;
}
