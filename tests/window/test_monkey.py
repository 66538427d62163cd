"""Seeded random clicks, drags, keys, resizes and page changes, while solvers run. Any warning is fatal."""

import os
import random
import unittest

import cli
import desktop
from desktop import App, xdotool

EVENTS = 6000 if cli.FULL else 500
BATCH = 25
SIZES = [(1280, 800), (1024, 600), (360, 600), (1600, 1000), (760, 500)]
KEYS = ["Left", "Right", "Up", "Down", "Return", "space", "Escape", "Next", "Prior", "ctrl+z", "ctrl+z", "ctrl+y",
        "ctrl+r",
        "ctrl+h", "ctrl+1", "ctrl+2", "ctrl+3", "ctrl+space", "alt+Left", "alt+Right", "alt+1", "alt+1", "alt+2",
        "alt+3",
        "ctrl+Next", "ctrl+Next", "ctrl+l", "ctrl+v", "F5", "F6", "F9", "shift+F9", "7", "a", "minus",
        "alt+0", "ctrl+t", "ctrl+k"]
HEADER = 56  # left alone, since it can close the window and open file dialogs


def random_event(chance, width, height):
    def somewhere():
        return ["mousemove", chance.randrange(8, width - 8), chance.randrange(HEADER, height - 8)]
    kind = chance.random()
    if kind < 0.45:
        return [*somewhere(), "click", "--delay", 1, 1]
    if kind < 0.6:
        return [*somewhere(), "mousedown", 1, *somewhere(), *somewhere(), "mouseup", 1]
    return ["key", chance.choice(KEYS)]


class Monkey(unittest.TestCase):
    def test_nothing_breaks(self):
        chance = random.Random(int(os.environ.get("AFTER_YOU_SEED", 1)))
        with App("after-you:coins", animated=True) as app:
            for _ in range(EVENTS // BATCH):
                size = chance.choice(SIZES)
                app.resize(*size)
                xdotool("windowfocus", desktop.wait(app.top_window))
                xdotool(*[word for _ in range(BATCH) for word in random_event(chance, *size)])
                self.assertTrue(desktop.wait(app.nodes))
        drafts = list(app.home.glob("data/after-you/drafts/*/*.afteryou"))
        self.assertTrue(drafts)
        for path in drafts:
            self.assertRegex(cli.output("link", path), "^after-you:")


if __name__ == "__main__":
    desktop.main()
