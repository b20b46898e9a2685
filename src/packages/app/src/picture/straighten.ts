/** The grid of a picture as a square, so that its cells can be set beside the board's. */

import { drawn } from "./image";

type Point = readonly [x: number, y: number];

/** The side of the square in pixels: enough to show one cell's pencilmarks enlarged. */
const SIDE = 990;

/** `corners` go clockwise from that of r1c1. */
export function straightened(image: HTMLImageElement, corners: readonly Point[]): ImageData {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [x, y] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  const area = { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
  const { canvas, pen, scale } = drawn(image, area, 2 * SIDE * SIDE);
  const source = pen.getImageData(0, 0, canvas.width, canvas.height);
  const inSource = perspective(corners.map((it) => [(it[0] - x) * scale, (it[1] - y) * scale]));
  const square = new ImageData(SIDE, SIDE);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    const point = inSource(((pixel % SIDE) + 0.5) / SIDE, (Math.floor(pixel / SIDE) + 0.5) / SIDE);
    blend(source, point, square.data, 4 * pixel);
  }
  return square;
}

/** The projection that takes the corners of the unit square to `corners`. */
export function perspective(corners: readonly Point[]): (across: number, down: number) => Point {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners as [Point, Point, Point, Point];
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const tiltAcross = (skewX * (y3 - y2) - skewY * (x3 - x2)) / determinant;
  const tiltDown = (skewY * (x1 - x2) - skewX * (y1 - y2)) / determinant;
  return (across, down) => {
    const [right, bottom] = [across * (1 + tiltAcross), down * (1 + tiltDown)];
    const [origin, depth] = [1 - across - down, 1 + across * tiltAcross + down * tiltDown];
    return [
      (origin * x0 + right * x1 + bottom * x3) / depth,
      (origin * y0 + right * y1 + bottom * y3) / depth,
    ];
  };
}

/** Writes the colour at `point`, mixed from the four pixels around it. */
function blend(
  { data, width, height }: ImageData,
  point: Point,
  into: Uint8ClampedArray,
  at: number,
) {
  const x = Math.max(0, Math.min(point[0] - 0.5, width - 1.001));
  const y = Math.max(0, Math.min(point[1] - 0.5, height - 1.001));
  const [left, top] = [Math.floor(x), Math.floor(y)];
  for (let channel = 0; channel < 3; channel++) {
    const first = 4 * (top * width + left) + channel;
    const below = first + 4 * width;
    const upper = mix(data[first], data[first + 4], x - left);
    into[at + channel] = mix(upper, mix(data[below], data[below + 4], x - left), y - top);
  }
  into[at + 3] = 255;
}

const mix = (from = 0, to = 0, share = 0): number => from + (to - from) * share;
