"""Seeded random clicks, drags, keys, resizes and page changes, while solvers run. Any warning fails it."""

import os
import random
import tempfile
import unittest

import cli
import desktop
from desktop import App, xdotool

EVENTS = 6000 if cli.FULL else 500
BATCH = 25
SIZES = [(1280, 800), (1024, 600), (360, 600), (1600, 1000), (760, 500)]
KEYS = ["Left", "Right", "Up", "Down", "Return", "space", "Escape", "Next", "Prior", "ctrl+z", "ctrl+z", "ctrl+y",
        "ctrl+r", "ctrl+h", "ctrl+1", "ctrl+2", "ctrl+3", "ctrl+space", "alt+Left", "alt+Right", "alt+1", "alt+1",
        "alt+2", "alt+3", "ctrl+Next", "ctrl+Next", "ctrl+l", "ctrl+v", "F5", "F6", "F9", "shift+F9", "7", "a", "minus",
        "alt+0", "ctrl+t", "ctrl+k"]
HEADER = 56  # left alone, since it can close the window and open file dialogs
# GTK says this from its own event loop, with none of our code on the stack, when clicks rain on a modal dialog.
TOOLKIT_WARNING = "Broken accounting of active state"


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
    def check_warnings(self, log):
        log.seek(0)
        said = log.read()
        print(said)
        self.assertEqual([line for line in said.splitlines() if "WARNING" in line and TOOLKIT_WARNING not in line], [])

    def test_nothing_breaks(self):
        chance = random.Random(int(os.environ.get("AFTER_YOU_SEED", 1)))
        log = self.enterContext(tempfile.TemporaryFile("w+"))
        self.addCleanup(self.check_warnings, log)
        with App("after-you:coins", animated=True, env={"G_DEBUG": "fatal-criticals"}, stderr=log) as app:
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
