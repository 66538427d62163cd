"""What someone who cannot see the screen is told: by Orca, or on the accessibility bus."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import atspi
import cli
from desktop import wait

SKIPPED = 77
# GTK 4.8 warns whenever Orca asks where something is on the screen.
LENIENT = {"G_DEBUG": "fatal-criticals"}
# The log has what would be said, so no voice is needed.
SILENT = """import orca.debug, orca.speech
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.speech.init = lambda: None
"""


class Listener:
    """`fetch` gives the sentences that are new since its last call."""

    def __init__(self, fetch):
        self.fetch, self.said, self.place = fetch, "", 0

    def hears(self, *patterns, since=None):
        """Waits for each among what has been said since the last call, or since an earlier `place`. Returns all
        of that, a line for each sentence."""
        start = self.place if since is None else since

        def heard():
            self.said += "".join(" ".join(each.split()) + "\n" for each in self.fetch())
            return all(re.search(pattern, self.said[start:]) for pattern in patterns)
        try:
            wait(heard, f"{patterns} to be said")
        except AssertionError as error:
            raise AssertionError(f"{error}, and heard:\n{self.said[start:]}") from None
        self.place = len(self.said)
        return self.said[start:]


def verbatim(text):
    return re.escape(" ".join(text.split()))


def require_orca():
    """Ends a test as skipped, unless this is the full run and Orca is installed."""
    if not (cli.FULL and shutil.which("orca") and shutil.which("openbox")):
        sys.exit(SKIPPED)


@contextlib.contextmanager
def orca():
    """Orca, and the window manager that it needs."""
    home = Path(os.environ["HOME"])
    (home / ".local/share/orca").mkdir(parents=True, exist_ok=True)
    (home / ".local/share/orca/orca-customizations.py").write_text(SILENT)
    (home / "orca.log").write_text("")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": {**os.environ, "G_DEBUG": ""}}
    unread = b""

    def fetch():
        nonlocal unread
        unread += log.read()
        found = list(re.finditer(rb"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?\[?\{", unread, re.S))
        unread = unread[found[-1].end():] if found else unread
        return [match[1].decode(errors="replace") for match in found]

    with open(home / "orca.log", "rb") as log, subprocess.Popen(["openbox"], **quiet) as manager, \
            subprocess.Popen(["orca", f"--debug-file={log.name}"], **quiet) as reader:
        try:
            listener = Listener(fetch)
            listener.hears("Screen reader on")
            yield listener
        finally:
            reader.kill()
            manager.kill()


def on_the_bus(new_gtk):
    """Listens as a screen reader that knows announcements, which an old GTK sends as descriptions."""
    events = atspi.listen("object:announcement", "object:property-change:accessible-description")
    return Listener(lambda: [text for name, kind, text in events()
                             if (name == "Announcement" if new_gtk else kind == "accessible-description")])
