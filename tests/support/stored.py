"""What the app has written, and the ways in which files reach it."""

import contextlib
import re
import subprocess
import tempfile
from pathlib import Path

from desktop import APP, App, wait, xdotool

DRAG_SOURCE = Path(APP).parents[1] / "tests/drag-source"
# GTK 4.22 says this of a drag over a window that a dialog blocks, and delivers the drop all the same.
TOOLKIT_COMPLAINT = "gtk_drop_target_async_handle_event"


def drafts(app, text):
    """The drafts that hold a text."""
    return [path for path in app.home.glob("data/after-you/drafts/*/*.afteryou") if holds(path, text)]


def holds(path, text):
    with contextlib.suppress(FileNotFoundError):
        return text in path.read_text(encoding="utf-8")
    return False


def choose_file(app, path):
    app.find("Cancel$", "button")
    app.focus()
    app.key("ctrl+a")
    app.type(f"{path}\n")
    app.gone("Cancel$", "button")
    app.focus()


def follow(app):
    """Goes from the cover of a lesson that was just opened to its first question."""
    app.press("^Follow$")
    app.gone("^Follow$")
    app.focus()


@contextlib.contextmanager
def app_for_drops(*arguments, **options):
    """An App in which only that one complaint passes."""
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        try:
            with App(*arguments, env={"G_DEBUG": ""}, stderr=log, **options) as app:
                yield app
        finally:
            log.seek(0)
            said = [line for line in log if TOOLKIT_COMPLAINT not in line]
            print(*said, sep="", end="")
        assert not any(re.search("WARNING|CRITICAL", line) for line in said), "The app has complained"


def drop(app, paths, has_arrived):
    """Drags files from another program to the middle of a window of at most 900 pixels."""
    with subprocess.Popen([DRAG_SOURCE, *paths], env={**app.env, "GTK_A11Y": "none"}) as source:
        def source_at_rest():
            found = wait(lambda: xdotool("search", "--onlyvisible", "--name", "Drag source"), "the drag to end")
            return found.split()[-1]

        def dropped():
            """The app does not tell when it has noticed a drag, so one that was too quick is tried again."""
            xdotool("mousemove", 1250, 250, "mousedown", 1)
            for x in (*range(1230, 920, -40), *range(490, 350, -20)):
                xdotool("mousemove", x, 250, "sleep", 0.02)
            xdotool("mouseup", 1)
            source_at_rest()
            return has_arrived()
        try:
            xdotool("windowmove", "--sync", source_at_rest(), 1200, 200)
            wait(dropped, "the drop")
        finally:
            source.kill()
