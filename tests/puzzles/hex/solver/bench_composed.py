"""Puzzles on large boards, beside Benzene: each gets as long as Benzene took to prove it, on one thread.

They are positions from the engine's own games, which `bench-hex-engine games` prints on standard input. From each
game it takes the earliest position that Benzene proves within the limit.
"""

import subprocess
import sys
import tempfile
import time

import cli

LIMIT = 4
LEAST_SECONDS = 0.3
STRIDE = 3


def ask_benzene(path, size, moves):
    """The seconds and whether the player to move wins, or None."""
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(
            [path, "--quiet", "--use-logfile=0"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL, text=True, cwd=folder) as peer:

        def ask(command):
            print(command, file=peer.stdin, flush=True)
            return next(line for line in peer.stdout if line[0] in "=?")[1:].strip()

        sides = "black", "white"
        ask(f"boardsize {size} {size}")
        ask(f"param_dfpn timelimit {LIMIT}")
        for ply, move in enumerate(moves):
            ask(f"play {sides[ply % 2]} {move}")
        began = time.perf_counter()
        winner = ask(f"dfpn-solve-state {sides[len(moves) % 2]}")
        seconds = time.perf_counter() - began
        ask("quit")
    return (seconds, winner == sides[len(moves) % 2]) if winner in sides else None


def compare(path, size, game):
    found = None
    for length in range(STRIDE * size // 2, len(game), STRIDE):
        if found := ask_benzene(path, size, game[:length]):
            break
    if found and found[0] >= LEAST_SECONDS:
        result = cli.answer("solve", "hex", f"size={size}", "moves=" + " ".join(game[:length]), "--time-limit",
                            f"{found[0]:.2f}", env={"AFTER_YOU_THREADS": "1"})["value"]["result"]
        assert result in ("unknown", "win" if found[1] else "loss")
        print(f"{size} × {size}, {length} stones: Benzene {found[0]:.2f} s; in that time: {result}", flush=True)


if __name__ == "__main__":
    for line in sys.stdin:
        compare(sys.argv[1], int(line.split()[0]), line.split()[1:])
