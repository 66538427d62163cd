"""The processor time of opening and saving a document, at two sizes and in three shapes: by the command line, and by
the window, which also shows it and writes its draft. The argument is the program bench-window."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import cli
import desktop

RUNS = 7
SMALL, LARGE = 20_000, 200_000
HEAD = "[After You]\nVersion=1\nPuzzle=nim\nPlace={}\n[Parameters]\nstart={}\nplayer2=person\n[Moves]\n"


def long_line(moves):
    """No game that the window shows is as long."""
    return f"{HEAD.format(moves, 1_000_000)}Line1=0:{' 1' * moves}\n"


def long_variations(moves):
    """Of 500 moves each, which leave the main line one after the other."""
    return HEAD.format(moves, 1000) + "".join(f"Line{i + 1}={i}: {2 if i else 1}{' 1' * 499}\n"
                                              for i in range(moves // 500))


def bushy_tree(moves):
    """Each position has three moves, and every tenth move a note."""
    lines = "".join(f"Line{i + 1}={i // 3}: {i % 3 + 1}\n" for i in range(moves))
    notes = "".join(f"{i}=Why this?\n" for i in range(0, moves, 10))
    return f"{HEAD.format(moves, 1000)}{lines}[Notes]\n{notes}"


def spent_by_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def by_command_line(path):
    began = spent_by_children()
    cli.output("save", path, "-o", "-")
    return spent_by_children() - began


def by_window(path):
    env = {**os.environ, "GSK_RENDERER": "cairo", "GSETTINGS_BACKEND": "memory", "XDG_DATA_HOME": str(path.parent)}
    return float(subprocess.check_output([sys.argv[1], "document", path], env=env))


def measure(way, text):
    with tempfile.TemporaryDirectory() as home:
        path = Path(home, "game.afteryou")
        path.write_text(text, encoding="utf-8")
        return way(path)


desktop.enter()
os.environ.update(G_DEBUG="", G_SLICE="")
for shape in long_line, long_variations, bushy_tree:
    texts = HEAD.format(0, 1000), shape(SMALL), shape(LARGE)
    for way in [by_command_line] if shape is long_line else [by_command_line, by_window]:
        runs = [[measure(way, text) for text in texts] for _ in range(RUNS)]
        empty, small, large = (1000 * statistics.median(times) for times in zip(*runs))
        print(f"{shape.__name__} {way.__name__}: {small:.0f} ms and {large:.0f} ms, "
              f"{large / small:.1f} times as long; {(large - empty) / (small - empty):.1f} times "
              f"without the {empty:.0f} ms of an empty document", flush=True)
