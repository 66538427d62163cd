"""Drives Benzene's solver, the peer of the Hex benchmarks, on its default of one thread."""

import os
import select
import subprocess
import tempfile
from pathlib import Path

SIDES = "black", "white"
POLL_SECONDS = 0.1


class Benzene:
    """Starts the program when it is first needed, and again after a search that had to be ended."""

    def __init__(self, path):
        self.path, self.process = path, None
        self.folder = tempfile.TemporaryDirectory()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self.folder.cleanup()

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
        self.process = None

    def seconds(self):
        """The processor time that it has used."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text(encoding="utf-8").rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def ask(self, command, deadline=float("inf")):
        """The answer, or None if its processor time reaches the deadline first."""
        self.process = self.process or subprocess.Popen(
            [self.path, "--quiet", "--use-logfile=0"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL, bufsize=0, cwd=self.folder.name)
        self.process.stdin.write(f"{command}\n".encode())
        while self.seconds() < deadline:
            if select.select([self.process.stdout], [], [], POLL_SECONDS)[0]:
                line = self.process.stdout.readline().decode()
                assert line and not line.startswith("?"), f"Benzene refused “{command}”: {line}"
                if line.startswith("="):
                    return line[1:].strip()
        self.stop()
        return None

    def forget(self, size):
        self.ask(f"boardsize {size} {size}")
        self.ask("dfpn-clear-tt")

    def solve(self, moves, limit):
        """The processor seconds of the search alone, and whether the player to move wins, or None."""
        self.ask("clear_board")
        for ply, move in enumerate(moves):
            self.ask(f"play {SIDES[ply % 2]} {move}")
        mover, began = SIDES[len(moves) % 2], self.seconds()
        winner = self.ask(f"dfpn-solve-state {mover}", began + limit)
        assert winner in (*SIDES, None), winner
        return (self.seconds() - began, winner == mover) if winner else (limit, None)
