import { expect, test } from "vitest";

import { perspective } from "../../src/picture/straighten";

test("a square goes to its corners, and its middle to where their diagonals cross", () => {
  const place = perspective([
    [10, 0],
    [30, 0],
    [40, 30],
    [0, 30],
  ]);
  const found = [place(0, 0), place(1, 0), place(1, 1), place(0, 1), place(0.5, 0.5)];
  expect(found.flat().map(Math.round)).toEqual([10, 0, 30, 0, 40, 30, 0, 30, 20, 10]);
});
