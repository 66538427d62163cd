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


def solve(cache, fen, result, threads=THREADS, vectors=""):
    env = {"XDG_CACHE_HOME": cache, "AFTER_YOU_THREADS": str(threads), "AFTER_YOU_VECTORS": vectors}
    cost, printed = measure([cli.CLI, "solve", "chess", f"fen={fen}", "--json"], env)
    answer = json.loads(printed)
    assert answer["value"]["result"] == result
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


def run_syzygy(folder):
    """It reads the smaller tables from disk. They are made once, untimed, and kept in its folder."""
    def generate(ending, option):
        program = folder / ("rtbgenp" if "P" in ending else "rtbgen")
        return measure([program, option, "-t", str(THREADS), ending], {"RTBPATH": str(folder)}, folder)[0]

    for ending in ENDINGS[:-1]:
        if not (folder / f"{ending}.rtbw").exists():
            print(f"Saving Syzygy's {ending}, once only", flush=True)
            generate(ending, "-w")
    seconds, processor_seconds, megabytes = zip(*(generate(ending, "-g") for ending in ENDINGS))
    total = Cost(sum(seconds), sum(processor_seconds), max(megabytes))
    return report(f"Syzygy, {len(ENDINGS)} tables", total)


def judge(target, figure, met):
    print(f"{target}: {figure}: {'yes' if met else 'NO'}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--syzygy", default="", help="the folder with rtbgen and rtbgenp")
    options, _ = parser.parse_known_args()
    print(f"Threads: {THREADS}")

    puzzle = solve_afresh("The puzzle", PUZZLE, "loss")
    flags = set(Path("/proc/cpuinfo").read_text().split())
    paths = [solve_afresh(f"Move 81, {name}", MOVE_81, "draw", vectors=name)
             for name, needed in VECTORS.items() if needed <= flags]
    drawn = paths[0]
    one, two = compare_threads()
    four = solve_afresh("Four men", FOUR_MEN, "draw")
    with empty_cache() as cache:
        solve(cache, PUZZLE, "loss")
        cached = report("The puzzle, from the cache", solve(cache, PUZZLE, "loss"))
        size = sum(file.stat().st_size for file in Path(cache).rglob("*.table"))
        print(f"Its cache takes {size / 1e6:.0f} MB")

    if options.syzygy:
        peer = run_syzygy(Path(options.syzygy).resolve())
        for name, cost, wanted in ("The puzzle", puzzle, 10), ("Move 81", drawn, 5):
            ratio = peer.seconds / cost.seconds
            judge(f"{name} at least {wanted} times as fast as Syzygy", f"{ratio:.1f} times", ratio >= wanted)
    else:
        print("Ran without Syzygy, so nothing is compared. Set the Meson option “syzygy” to its folder.")
    judge("Move 81 within 1,500 MB", f"{drawn.megabytes:.0f} MB", drawn.megabytes <= 1500)
    judge("From the cache within 0.3 s and 150 MB", f"{cached.seconds:.3f} s, {cached.megabytes:.0f} MB",
          cached.seconds <= 0.3 and cached.megabytes <= 150)
    judge("Four men within 3 s", f"{four.seconds:.2f} s", four.seconds <= 3)
    judge("Two threads at least 1.7 times as fast as one", f"{one.seconds / two.seconds:.2f} times",
          one.seconds >= 1.7 * two.seconds)


if __name__ == "__main__":
    main()
