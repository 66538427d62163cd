"""Times the verdict on random Hex positions from 8x8 to 11x11, beside Benzene where its path is given.

Both get one thread and an empty table, and are timed by processor time, without their start-up. The stored positions
are those of `--make 40 --seed 1`. Never tune the solver on them: make others with another seed.
"""

import argparse
import csv
import itertools
import os
import random
import statistics
import subprocess
from pathlib import Path

from benzene import Benzene

POSITIONS = Path(__file__).resolve().parents[3] / "data" / "hex-verdicts.tsv"
SIZES = 8, 9, 10, 11
LEAST_SECONDS, MOST_SECONDS = 0.4, 6
FULLEST = 0.4
STRIDE = 3
MEDIAN_RATIO = 3
NO_SLOWER_SHARE = 0.9


def find_position(peer, size, chance):
    """Takes stones off a random board until Benzene needs long enough. None if it then needs too long."""
    cells = [f"{chr(ord('a') + column)}{row + 1}" for row in range(size) for column in range(size)]
    chance.shuffle(cells)
    for length in range(int(FULLEST * len(cells)) + chance.randrange(STRIDE), 0, -STRIDE):
        peer.forget(size)
        seconds, wins = peer.solve(cells[:length], MOST_SECONDS)
        if wins is None or seconds > MOST_SECONDS:
            break
        if seconds >= LEAST_SECONDS:
            return size, " ".join(cells[:length]), "win" if wins else "loss", f"{seconds:.2f}"
    return None


def make(peer, count, seed):
    print("size", "moves", "result", "benzene_seconds", sep="\t")
    for index in range(count):
        tries = (find_position(peer, SIZES[index % len(SIZES)], random.Random(f"{seed} {index} {attempt}"))
                 for attempt in itertools.count())
        print(*next(filter(None, tries)), sep="\t", flush=True)


def run_ours(row, options):
    """The seconds and the result. A search that is cut short counts as endless."""
    result, seconds = subprocess.run(
        [options.solver, str(options.time_limit), row["size"], *row["moves"].split()], check=True, text=True,
        stdout=subprocess.PIPE, env={**os.environ, "AFTER_YOU_THREADS": "1"}).stdout.split()
    assert result in ("unknown", row["result"]), f"the two solvers disagree on {row}"
    return float("inf") if result == "unknown" else float(seconds)


def run_benzene(peer, row, limit):
    peer.forget(int(row["size"]))
    seconds, wins = peer.solve(row["moves"].split(), limit)
    assert wins in (None, row["result"] == "win"), f"Benzene disagrees with its stored result on {row}"
    return seconds


def compare(peer, options):
    with open(options.positions, encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    ratios = []
    for row in rows:
        ours = run_ours(row, options)
        theirs = run_benzene(peer, row, options.time_limit) if options.benzene else float(row["benzene_seconds"])
        ratios.append(theirs / ours)
        print(f"size {row['size']:>2}, {len(row['moves'].split()):2} stones, {row['result']:<4}  "
              f"After You {ours:6.3f} s  Benzene {theirs:5.2f} s  {ratios[-1]:6.1f} times as fast", flush=True)
    print(f"The median is {statistics.median(ratios):.1f} times Benzene's speed; the target is {MEDIAN_RATIO}")
    print(f"{sum(ratio >= 1 for ratio in ratios)} of {len(rows)} are no slower; the target is "
          f"{NO_SLOWER_SHARE * len(rows):.0f}")
    if not options.benzene:
        print("Ran without Benzene, so its times are the stored ones, which may be from another machine. "
              "The Meson option “benzene” takes its path.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--benzene", default="", help="the path of Benzene's mohex")
    parser.add_argument("--solver", help="the path of hex-verdict")
    parser.add_argument("--positions", default=POSITIONS, help="a table that --make has printed")
    parser.add_argument("--time-limit", type=float, default=30, help="processor seconds for each search")
    parser.add_argument("--make", type=int, metavar="COUNT", help="print new positions, chosen by Benzene's time alone")
    parser.add_argument("--seed", type=int, default=2, help="for --make")
    options = parser.parse_args()
    if not (options.benzene if options.make else options.solver):
        parser.error("--make needs --benzene, and timing needs --solver")
    with Benzene(options.benzene) as peer:
        if options.make:
            make(peer, options.make, options.seed)
        else:
            compare(peer, options)


if __name__ == "__main__":
    main()
