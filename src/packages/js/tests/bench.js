// Times the package beside the command on one thread, and beside npm's `sudoku-core`.

import { execFileSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import * as e from "eureka-sudoku";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "5" }, "sudoku-core": { type: "string" } },
});
const [program, file] = positionals;
if (!file) {
  console.error("usage: node tests/bench.js EUREKA PUZZLES [--runs N] [--sudoku-core MODULE]");
  process.exit(2);
}
const all = e.read(readFileSync(file)).puzzles.map((it) => it.grid.digits);
const take = (count) =>
  Array.from(
    { length: count },
    (_, at) => all[Math.floor((at * all.length) / count + at) % all.length],
  );
const folder = mkdtempSync(join(tmpdir(), "eureka-"));

/** The jobs take turns, and each gets its median time. The first is ours. */
function compare(title, count, jobs) {
  const times = Object.keys(jobs).map(() => []);
  for (let run = 0; run < Number(values.runs); run++) {
    for (const [at, job] of Object.values(jobs).entries()) {
      const start = performance.now();
      job();
      times[at].push(performance.now() - start);
    }
  }
  const medians = times.map((it) => it.sort((a, b) => a - b)[it.length >> 1]);
  const cells = Object.keys(jobs).map((name, at) => {
    const ratio = at > 0 ? ` (ours/its ${(medians[0] / medians[at]).toPrecision(3)})` : "";
    return `${name} ${((medians[at] * 1000) / count).toFixed(2)} µs${ratio}`;
  });
  console.log(`${title}: ${cells.join("; ")}`);
}

function native(puzzles, args) {
  const input = join(folder, `${puzzles.length}.txt`);
  writeFileSync(input, puzzles.join("\n"));
  return () => {
    const output = openSync(join(folder, "output"), "w");
    const stdio = ["ignore", output, "ignore"];
    execFileSync(program, [...args.split(" "), "--threads", "1", input], { stdio });
    closeSync(output);
  };
}

const [many, some, few] = [take(1_000_000), take(2_000), take(100)];
const cells = new TextEncoder().encode(many.join("")).map((it) => Math.max(it - 48, 0));
const solving = {
  command: native(many, "solve --first"),
  avx2: native(many, "solve --first --kernel avx2"),
  portable: native(many, "solve --first --kernel portable"),
};
compare("solveCells", many.length, { ours: () => e.solveCells(cells), ...solving });
compare("solveAll", many.length, { ours: () => e.solveAll(many), ...solving });
for (const name of ["explain", "rate"]) {
  const ours = () => some.forEach((it) => e[name](it));
  compare(name, some.length, { ours, command: native(some, `${name} --format json`) });
}
if (values["sudoku-core"]) {
  const peer = await import(pathToFileURL(values["sudoku-core"]));
  const boards = few.map((line) => [...line].map((it) => Number(it) || null));
  const solved = boards.filter((it) => peer.solve(it).solved).length;
  console.log(`sudoku-core solves ${solved} of ${few.length}`);
  for (const [name, theirs] of Object.entries({
    solve: "solve",
    explain: "solve",
    rate: "analyze",
  })) {
    compare(`${name}, one by one`, few.length, {
      ours: () => few.forEach((it) => e[name](it)),
      "sudoku-core": () => boards.forEach((it) => peer[theirs](it)),
    });
  }
}
rmSync(folder, { recursive: true });
