"""Presenting with two screens. They are Weston's, and differ in size, so a window's width says where it is."""

import os
import shutil
import subprocess
import unittest
from pathlib import Path

import desktop
from desktop import App, wait

LAPTOP, PROJECTOR = 1100, 800
OUTPUTS = f"[output]\nname=X1\nmode={LAPTOP}x700\n[output]\nname=X2\nmode={PROJECTOR}x600\n"


def widths(app):
    """Of the class's window and of the teacher's."""
    return [node.box()[2] for title in ("^After You$", "^Teacher’s Window$") for node in app.all(title, "window")]


@unittest.skipUnless(shutil.which("weston"), "Weston is not installed")
class Screens(unittest.TestCase):
    def setUp(self):
        folder = Path(os.environ["AFTER_YOU_DESKTOP"])
        (folder / "weston.ini").write_text(OUTPUTS)
        weston = subprocess.Popen(["weston", "--backend=x11-backend.so", "--use-pixman", "--output-count=2",
                                   "--idle-time=0", "--socket=screens", f"--config={folder / 'weston.ini'}"],
                                  stderr=subprocess.DEVNULL)
        self.addCleanup(weston.wait)
        self.addCleanup(weston.terminate)
        wait((folder / "screens").exists, "Weston")

    def start(self, home=None):
        env = {"WAYLAND_DISPLAY": "screens", "GDK_BACKEND": "wayland", "G_DEBUG": "fatal-criticals"}
        return App("after-you:sim", home=home, on_x11=False, env=env)

    def choose(self, app, width):
        app.press("^More$")
        app.press(f", {width} × ", "item")

    def test_the_teacher_stays_off_the_projector(self):
        with self.start() as app:
            app.press("^Present$")
            self.choose(app, LAPTOP)
            wait(lambda: widths(app) == [LAPTOP], "the class's window to be on the laptop")
            app.press("^More$")
            app.press("^Teacher’s Window$", "item")
            wait(lambda: widths(app) == [LAPTOP, PROJECTOR], "the teacher to get the other screen, unasked")
            self.choose(app, PROJECTOR)
            wait(lambda: widths(app) == [PROJECTOR, LAPTOP], "the two to change places")
        with self.start(app.home) as app:
            app.press("^Present$")
            wait(lambda: widths(app) == [PROJECTOR], "the same projector as before")


if __name__ == "__main__":
    desktop.main()
