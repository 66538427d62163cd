"""A walk through the app with Orca, by what it says. It is part of the full run."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
import time
import unittest
from pathlib import Path

import cli
import desktop
from desktop import App, wait

SKIPPED = 77
# The log has what would be said, so no voice is needed.
SILENT = """import orca.debug, orca.speech
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.speech.init = lambda: None
"""


class Listener:
    def __init__(self, log):
        self.log, self.read = log, 0

    def hears(self, pattern):
        """Waits for it among what has been said since the last call."""
        def heard():
            text = self.log.read_text(errors="replace") if self.log.exists() else ""
            said = re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?\{", text[self.read:], re.S)
            return any(re.search(pattern, each, re.S) for each in said) and len(text)
        self.read = wait(heard, f"Orca to say “{pattern}”")
        time.sleep(0.3)


@contextlib.contextmanager
def orca():
    home = Path(os.environ["HOME"])
    (home / ".local/share/orca").mkdir(parents=True)
    (home / ".local/share/orca/orca-customizations.py").write_text(SILENT)
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": {**os.environ, "G_DEBUG": ""}}
    with subprocess.Popen(["openbox"], **quiet) as manager, \
            subprocess.Popen(["orca", f"--debug-file={home}/orca.log"], **quiet) as reader:
        try:
            listener = Listener(home / "orca.log")
            listener.hears("Screen reader on")
            yield listener
        finally:
            reader.kill()
            manager.kill()


class Orca(unittest.TestCase):
    def test_a_walk(self):
        with orca() as user, App("after-you:nim?start=23", env={"G_DEBUG": "fatal-criticals"}) as app:
            user.hears("Nim")
            for key, words in [("F6", "takes at most"), ("F8", "23"), ("ctrl+1", "Red wins in 18"),
                               ("ctrl+2", "ladder"),
                               ("ctrl+2", None), ("ctrl+Next", "forced to draw a triangle"), ("Return", "chosen"),
                               ("alt+2", "triangle"), ("F8", "Step 1 of"), ("alt+1", None), ("F1", "Controls"),
                               ("Escape", None), ("F2", "Note"), ("Escape", None)]:
                app.key(key)
                user.hears(words) if words else time.sleep(1)
            app.key("F6", "shift+Tab")
            user.hears("selected radio button")
            app.open("after-you:rope")
            user.hears("How high does it float")
            app.key("alt+2")
            user.hears("tallest thing")
            app.press("^A kitten$")
            user.hears("Right!.*16")
            app.open("after-you:diffuser")
            user.hears("Which depths")
            app.key("F6", "Return")
            user.hears("Diffusion")
            app.fill("^Prime$", "9")
            user.hears("not an odd prime")


if __name__ == "__main__":
    if not (cli.FULL and shutil.which("orca") and shutil.which("openbox")):
        sys.exit(SKIPPED)
    desktop.main()
