import { expect, test } from "vitest";

import { extended, shortened, split, widened } from "../../src/analyse/draft";

const [A, B, C, D] = ["(1)r1c1", "(1)r1c5", "(1)r4c5", "(1)r4c1"];
const tapped = (...nodes: string[]) => nodes.reduce((text, it) => extended(text, [it]), "");

test("taps give strong and weak links in turn, and close a ring on the first node", () => {
  expect(tapped(A, B, C, D)).toBe(`${A} = ${B} - ${C} = ${D}`);
  expect(tapped(A, B, C, D, A)).toBe(`${A} = ${B} - ${C} = ${D} -`);
  expect(shortened(tapped(A, B, C, D, A))).toBe(tapped(A, B, C, D));
  expect(shortened(tapped(A))).toBe("");
});

test("a tap goes on from typed text, whose conclusion it drops", () => {
  expect(extended("(2=1)r7c2 => r1c1<>2", [C])).toBe(`(2=1)r7c2 - ${C}`);
  expect(extended("(2=1)r7c2 - r4c2", [C])).toBe(`(2=1)r7c2 - r4c2 = ${C}`);
});

test("a node or a group that awaits its strong link is not sent to be checked", () => {
  expect(split(tapped(A))).toEqual({ chain: "", loose: [A] });
  expect(split(widened(tapped(A, B, C), D))).toEqual({ chain: tapped(A, B), loose: [C, D] });
  expect(split(tapped(A, B))).toEqual({ chain: tapped(A, B) });
});
