"""Times the package beside the command, and beside `py-sudoku` and `pencilmark` if installed."""

import argparse
import importlib.util
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import eureka_sudoku as e
import numpy as np


def compare(title, count, jobs, runs):
    """The jobs take turns, and each gets its median time. The first is ours."""
    times = {name: [] for name in jobs}
    for _ in range(runs):
        for name, job in jobs.items():
            start = time.perf_counter()
            job()
            times[name].append(time.perf_counter() - start)
    medians = {name: statistics.median(it) for name, it in times.items()}
    cells = (
        f"{name} {it / count * 1e6:.2f} µs (ours/its {medians['ours'] / it:.3g})"
        for name, it in medians.items()
    )
    print(f"{title}: {'; '.join(cells)}")


def lines_of(array):
    return ["".join(map(str, row)) for row in array.reshape(-1, 81).tolist()]


def beside_command(program, puzzles, folder, runs):
    def native(array, *args):
        file = folder / f"{len(array)}.txt"
        file.write_text("\n".join(lines_of(array)))

        def run():
            with (folder / "output").open("w") as output:
                subprocess.run([program, *args, file], stdout=output, check=True)

        return run

    many = np.resize(puzzles, (1_000_000, 9, 9))
    wide, lines, some = many.astype(np.int64), lines_of(many), puzzles[:: len(puzzles) // 2000 + 1]
    solve, first = native(many, "solve"), native(many, "solve", "--first")
    cases = {
        "uint8, unique": (many, lambda: e.solve_many(many, unique=True), solve),
        "uint8, first": (many, lambda: e.solve_many(many), first),
        "int64, first": (many, lambda: e.solve_many(wide), first),
        "list, first": (many, lambda: e.solve_many(lines), first),
        "rate": (some, lambda: e.rate_many(some), native(some, "rate", "--format=json")),
        "explain": (some, lambda: e.explain_many(some), native(some, "explain", "--format=json")),
    }
    for title, (array, ours, command) in cases.items():
        compare(title, len(array), {"ours": ours, "command": command}, runs)


def beside_peers(puzzles, runs):
    few = puzzles[:: len(puzzles) // 50 + 1]
    rows, lines = few.tolist(), lines_of(few)

    def one_by_one(ours, peer, theirs, inputs):
        jobs = {"ours": lambda: list(map(ours, inputs)), peer: lambda: list(map(theirs, inputs))}
        compare(f"{ours.__name__}, one by one", len(few), jobs, runs)

    if importlib.util.find_spec("sudoku"):
        from sudoku import Sudoku

        one_by_one(e.solve, "py-sudoku", lambda it: Sudoku(3, 3, board=it).solve(), rows)
    if importlib.util.find_spec("pencilmark"):
        import pencilmark

        one_by_one(e.solve, "pencilmark", pencilmark.solve, lines)
        one_by_one(e.rate, "pencilmark", pencilmark.rate, lines)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("eureka", help="a release build of the command")
    parser.add_argument("puzzles")
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    puzzles = e.read_array(args.puzzles)
    with tempfile.TemporaryDirectory() as folder:
        beside_command(args.eureka, puzzles, Path(folder), args.runs)
    beside_peers(puzzles, args.runs)
