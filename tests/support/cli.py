"""Runs after-you-cli for the Python tests and benchmarks."""

import csv
import json
import os
import subprocess
from pathlib import Path
from urllib.parse import quote

CLI = os.environ["AFTER_YOU_CLI"]
DATA = Path(__file__).resolve().parent.parent / "data"
FULL = "AFTER_YOU_FULL" in os.environ
HAS_PLAYER = (Path(CLI).parent / "web/player.html").exists()
SANITIZED = "AFTER_YOU_SANITIZED" in os.environ


def run(*words, stdin="", env=None, **options):
    """The finished process, whatever its exit status."""
    return subprocess.run([CLI, *map(str, words)], input=stdin, capture_output=True, encoding="utf-8",
                          env={**os.environ, **(env or {})}, check=False, **options)


def output(*words, **options):
    done = run(*words, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def answer(*words, **options):
    return json.loads(output(*words, "--json", **options))


def refusal(*words, **options):
    """The one line with which bad input is refused."""
    done = run(*words, **options)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done
    return done.stderr


def link(puzzle, **settings):
    return f"after-you:{puzzle}?" + "&".join(f"{key}={quote(str(value))}" for key, value in settings.items())


def solve_all(links, **options):
    lines = output("solve", "--batch", stdin="".join(f"{each}\n" for each in links), **options).splitlines()
    assert len(lines) == len(links)
    return [json.loads(line) for line in lines]


def table(name):
    """The rows of a table of expected answers in tests/data/expected."""
    with open(DATA / "expected" / name, encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert rows
    return rows
