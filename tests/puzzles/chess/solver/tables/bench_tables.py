"""Times the chess solver through the command line, beside the Syzygy generator where its folder is given.

Our times are those of the whole process, from an empty cache to a written one unless they say otherwise.
Syzygy gets as many threads. It only generates, without compressing or saving, and gives no distance to mate.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import cli

PUZZLE = "8/8/5K2/5BnP/5k2/8/8/8 b - - 2 85"
MOVE_81 = "8/8/5K2/3kn3/6B1/7P/8/8 b - - 0 81"
# Pawns on neighbouring files lead to more four-man tables than anything else does.
FOUR_MEN = "7k/4p3/8/8/8/8/3P4/K7 w - - 0 1"
THREE_PAWNS = "8/8/8/8/1p2P3/4P3/1k6/3K4 w - - 0 1"
BLOCKED_PAWNS = "8/2k5/p1P5/P1K5/8/8/8/8 w - - 0 1"
CASTLING = "8/7r/8/2k5/8/8/3P4/4K2R w K - 0 1"
# Some of the large tables behind three pawns. Without pawns and bishops, both programs solve the same positions.
SAMPLE = {"KQRvKQ": "7k/7q/8/8/8/8/1R6/KQ6 w", "KRNvKR": "7k/6r1/8/8/8/8/1R6/KN6 w",
          "KQNvKN": "7k/6n1/8/8/8/8/1N6/KQ6 w"}
BELOW_SAMPLE = "KQRvK KQvKQ KQvKR KRNvK KRvKR KRvKN KQNvK".split()
# The 20 endings behind the puzzle, each after those that it needs.
ENDINGS = ("KQvK KRvK KBvK KNvK KPvK KQBvK KRBvK KBBvK KBNvK KBPvK KQvKN KRvKN KBvKN KNvKN KNvKP "
           "KQBvKN KRBvKN KBBvKN KBNvKN KBPvKN").split()
VECTORS = {
    "avx512": {"avx512bw", "avx512dq", "avx512_vbmi2", "gfni"},
    "avx2": {"avx2", "bmi2"},
    "portable": set(),
}
THREADS = len(os.sched_getaffinity(0))


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float


def measure(command, env, folder=None):
    """What the command costs, and what it prints."""
    began = time.perf_counter()
    with subprocess.Popen(command, env={**os.environ, **env}, cwd=folder, stdout=subprocess.PIPE) as process:
        printed = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, f"{command} failed"
    seconds = time.perf_counter() - began
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6), printed


def report(label, cost):
    print(f"{label:<30} {cost.seconds:7.2f} s {cost.processor_seconds:7.2f} s of processor "
          f"{cost.megabytes:5.0f} MB", flush=True)
    return cost


def solve(cache, fen, result=None, threads=THREADS, vectors=""):
    env = {"XDG_CACHE_HOME": cache, "AFTER_YOU_THREADS": str(threads), "AFTER_YOU_VECTORS": vectors}
    cost, printed = measure([cli.CLI, "solve", "chess", f"fen={fen}", "--json"], env)
    answer = json.loads(printed)
    assert result in (None, answer["value"]["result"])
    assert all(move["value"]["result"] != "unknown" for move in answer["moves"])
    return cost


def empty_cache():
    """A folder on the disk that the tests use, as /tmp may be memory."""
    parent = os.environ.get("XDG_CACHE_HOME")
    if parent:
        os.makedirs(parent, exist_ok=True)
    return tempfile.TemporaryDirectory(dir=parent)


def solve_once(*arguments, **options):
    with empty_cache() as cache:
        return solve(cache, *arguments, **options)


def solve_afresh(label, *arguments, **options):
    """The middle one of three runs."""
    return report(label, sorted(solve_once(*arguments, **options) for _ in range(3))[1])


def compare_threads():
    """The middle ones of five runs each. They alternate, as the cost of fresh memory drifts."""
    pairs = [[solve_once(MOVE_81, "draw", threads=threads) for threads in (1, 2)] for _ in range(5)]
    one, two = (sorted(costs)[2] for costs in zip(*pairs))
    return report("Move 81, one thread", one), report("Move 81, two threads", two)


def solve_twice(label, fen, result):
    """From an empty cache and again; and the megabytes that the cache then takes."""
    with empty_cache() as cache:
        first = report(label, solve(cache, fen, result))
        again = report("  again", solve(cache, fen, result))
        size = sum(file.stat().st_size for file in Path(cache).rglob("*.table")) / 1e6
        print(f"  its cache takes {size:.0f} MB")
        return first, again, size


def total_of(costs):
    seconds, processor_seconds, megabytes = zip(*costs)
    return Cost(sum(seconds), sum(processor_seconds), max(megabytes))


def run_syzygy(folder, endings, below):
    """It reads the smaller tables from disk. They are made once, untimed, and kept in its folder."""
    def generate(ending, option):
        program = folder / ("rtbgenp" if "P" in ending else "rtbgen")
        return measure([program, option, "-t", str(THREADS), ending], {"RTBPATH": str(folder)}, folder)[0]

    for ending in below:
        if not (folder / f"{ending}.rtbw").exists():
            print(f"Saving Syzygy's {ending}, once only", flush=True)
            generate(ending, "-w")
    return report(f"Syzygy, {len(endings)} tables", total_of(generate(ending, "-g") for ending in endings))


def judge(target, figure, met):
    print(f"{target}: {figure}: {'yes' if met else 'NO'}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--syzygy", default="", help="the folder with rtbgen and rtbgenp")
    options, _ = parser.parse_known_args()
    print(f"Threads: {THREADS}")

    puzzle = solve_afresh("The puzzle", PUZZLE, "loss")
    _, cached, size = solve_twice("The puzzle once more", PUZZLE, "loss")
    flags = set(Path("/proc/cpuinfo").read_text().split())
    for name in (name for name, needed in VECTORS.items() if needed <= flags):
        solve_afresh(f"Move 81, {name}", MOVE_81, "draw", vectors=name)
    one, two = compare_threads()
    solve_afresh("Four men", FOUR_MEN, "draw")
    solve_twice("Triangulation", BLOCKED_PAWNS, "win")
    _, castling, _ = solve_twice("Castling", CASTLING, "win")
    pawns, pawns_again, _ = solve_twice("Three pawns", THREE_PAWNS, "win")
    sample = report("The sample of large tables", total_of(solve_once(fen) for fen in SAMPLE.values()))

    if options.syzygy:
        folder = Path(options.syzygy).resolve()
        ratio = run_syzygy(folder, ENDINGS, ENDINGS[:-1]).seconds / puzzle.seconds
        judge("The puzzle at least 42 times as fast as Syzygy", f"{ratio:.1f} times", ratio >= 42)
        print(f"The sample: {run_syzygy(folder, SAMPLE, BELOW_SAMPLE).seconds / sample.seconds:.1f} times as fast")
    else:
        print("Ran without Syzygy. Set the Meson option “syzygy” to its folder.")
    judge("The puzzle within 500 MB", f"{puzzle.megabytes:.0f} MB", puzzle.megabytes <= 500)
    judge("Its cache within 130 MB", f"{size:.0f} MB", size <= 130)
    judge("Three pawns within 1,000 MB", f"{pawns.megabytes:.0f} MB", pawns.megabytes <= 1000)
    slowest = max(cached.seconds, pawns_again.seconds, castling.seconds)
    judge("From the cache within 0.3 s", f"{slowest:.3f} s", slowest <= 0.3)
    judge("Two threads at least 1.8 times as fast as one", f"{one.seconds / two.seconds:.2f} times",
          one.seconds >= 1.8 * two.seconds)


if __name__ == "__main__":
    main()
