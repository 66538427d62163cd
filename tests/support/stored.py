"""What the app has written, and the dialog that says where."""

import contextlib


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
