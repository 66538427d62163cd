"""Times the valuing of every Hex opening, beside Benzene where its path is given.

Our time is that of the whole process, and Benzene's leaves out its start-up. One thread is timed by processor time,
and more by the clock. Benzene gets one thread and, like our solver, only one of two openings that a half-turn swaps.
"""

import argparse
import os
import resource
import statistics
import time

import cli
from benzene import Benzene

FIVE_SECONDS = 0.3
SEVEN_RATIO = 10
CENTRE = "d5"
SIX_RATIO = 3


def solve(threads, limit, *settings):
    """The seconds and the answer."""
    def now():
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return used.ru_utime + used.ru_stime if threads == 1 else time.perf_counter()

    began = now()
    answer = cli.answer("solve", "hex", *settings, "--time-limit", limit, env={"AFTER_YOU_THREADS": str(threads)})
    return now() - began, answer


def run_ours(size, limit, threads):
    """The seconds, and the winning cells or None if time ran out."""
    seconds, answer = solve(threads, limit, f"size={size}")
    results = {move["move"]: move["value"]["result"] for move in answer["moves"]}
    wins = {cell for cell, result in results.items() if result == "win"}
    return seconds, None if "unknown" in results.values() else wins


def run_centre(limit):
    """The first stone wins, so all the replies are valued as soon as the position is."""
    seconds, answer = solve(1, limit, "size=8", f"moves={CENTRE}")
    result = answer["value"]["result"]
    return seconds, None if result == "unknown" else {CENTRE} if result == "loss" else set()


def run_benzene(path, size, limit, cells=None):
    """Of two cells that a half-turn swaps, it solves one."""
    cells = cells or [f"{chr(ord('a') + column)}{row + 1}" for row in range(size) for column in range(size)]
    seconds, wins = 0, set()
    with Benzene(path) as peer:
        peer.forget(size)
        for cell, twin in list(zip(cells, reversed(cells)))[:(len(cells) + 1) // 2]:
            taken, reply_wins = peer.solve([cell], limit - seconds)
            seconds += taken
            if reply_wins is None:
                return seconds, None
            wins |= set() if reply_wins else {cell, twin}
    return seconds, wins


def report(label, size, runs):
    seconds, wins = statistics.median(run[0] for run in runs), runs[0][1]
    outcome = "did not finish" if wins is None else f"{len(wins)} winning openings"
    print(f"{size}x{size}  {label:<22} {seconds:8.3f} s  {outcome}", flush=True)
    return seconds, wins


def measure(size, repeats, options):
    """Our seconds on all cores, and Benzene's or None."""
    for threads in sorted({1, len(os.sched_getaffinity(0))}):
        ours, wins = report(f"After You, threads: {threads}", size,
                            [run_ours(size, options.time_limit, threads) for _ in range(repeats)])
    if not options.benzene:
        return ours, None
    runs = [run_benzene(options.benzene, size, options.time_limit) for _ in range(repeats)]
    theirs, their_wins = report("Benzene, threads: 1", size, runs)
    assert None in (wins, their_wins) or wins == their_wins, "the two solvers disagree"
    return ours, theirs


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--benzene", default="", help="the path of Benzene's mohex")
    parser.add_argument("--seven", action="store_true", help="also time 7x7, which takes minutes")
    parser.add_argument("--eight", action="store_true", help="also time the centre opening of 8x8")
    parser.add_argument("--time-limit", type=float, default=300, help="seconds for each run")
    options, _ = parser.parse_known_args()
    five, _ = measure(5, 3, options)
    six, peer = measure(6, 3, options)
    if options.seven:
        seven, seven_peer = measure(7, 1, options)
        if seven_peer:
            print(f"On all cores, 7x7 is {seven_peer / seven:.1f} times as fast as Benzene; "
                  f"the target is {SEVEN_RATIO}")
    if options.eight:
        report(f"After You, only {CENTRE}", 8, [run_centre(options.time_limit)])
    if options.eight and options.benzene:
        report(f"Benzene, only {CENTRE}", 8, [run_benzene(options.benzene, 8, options.time_limit, [CENTRE])])
    print(f"5x5 within {FIVE_SECONDS} s: {'yes' if five <= FIVE_SECONDS else 'NO'}")
    if peer:
        print(f"6x6 takes {six / peer:.2f} of Benzene's time; at most {SIX_RATIO}: "
              f"{'yes' if six <= SIX_RATIO * peer else 'NO'}")
    else:
        print("Ran without Benzene, so 6x6 is not compared. The Meson option “benzene” takes its path.")


if __name__ == "__main__":
    main()
