"""Runs the real window on a screen and a bus of its own, and uses it as people and screen readers do."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import atspi

APP = os.environ.get("AFTER_YOU_APP", str(Path(__file__).resolve().parents[2] / "_build/src/after-you"))
NEW_GTK = "AFTER_YOU_NEW_GTK" in os.environ  # it asks a portal even outside a sandbox, unless told not to
FRAME = 5  # without a compositor a window has this border, which the tree's coordinates leave out
PATIENCE = int(os.environ.get("AFTER_YOU_PATIENCE", 120))  # seconds; only a failing test waits this long


def enter(width=1920, height=1080):
    """Starts this script again under Xvfb and D-Bus, unless that has been done."""
    if "AFTER_YOU_DESKTOP" in os.environ:
        return
    scratch = tempfile.mkdtemp()
    env = {key: value for key, value in os.environ.items() if key not in ("WAYLAND_DISPLAY", "GTK_A11Y")}
    env.update(AFTER_YOU_DESKTOP=scratch, HOME=scratch, XDG_RUNTIME_DIR=scratch)
    # Warnings are fatal for our programs alone, not for the portals and other services that the bus starts.
    strictness = "G_DEBUG=" + env.pop("G_DEBUG", "")
    screen = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", f"{width}x{height}x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        env["DISPLAY"] = ":" + server.stdout.readline().strip()
        status = subprocess.call(["dbus-run-session", "--", "env", strictness, sys.executable, *sys.argv], env=env)
        server.terminate()
    # The document portal may still have its folder mounted in there, on which TemporaryDirectory fails.
    shutil.rmtree(scratch, ignore_errors=True)
    sys.exit(status)


def wait(condition, what="something"):
    """The first true value that the condition gives."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.06)
    return value


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True, check=False).stdout


def german_locale():
    """The variables that make a program speak German, with a locale built for the purpose."""
    folder = Path(os.environ["AFTER_YOU_DESKTOP"]) / "locales"
    if not folder.exists():
        folder.mkdir()
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", folder / "de_DE.UTF-8"], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": "de_DE.UTF-8"}


class App:
    """One run of the app. Any warning from GTK or GLib is fatal. Leaks count only on request, since GTK's own
    clipboard and file dialog have some."""

    def __init__(self, *arguments, home=None, size=(1280, 800), env=None, animated=False, leaks=False, command=(APP,),
                 on_x11=True, stderr=None, text_scale=1):
        self.home = Path(home or tempfile.mkdtemp(dir=os.environ["AFTER_YOU_DESKTOP"]))
        settings = self.home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(f"[Settings]\ngtk-enable-animations={int(animated)}\ngtk-cursor-blink=0\n"
                            "gtk-font-name=Cantarell 11\ngtk-icon-theme-name=Adwaita\n")
        if text_scale != 1:
            (self.home / ".Xdefaults").write_text(f"Xft.dpi: {round(96 * text_scale)}\n")
        self.env = {**os.environ, "HOME": str(self.home), "XDG_CONFIG_HOME": str(self.home / ".config"),
                    "XDG_DATA_HOME": str(self.home / "data"), "GSK_RENDERER": "cairo", "GSETTINGS_BACKEND": "keyfile",
                    "G_DEBUG": "fatal-warnings", "GDK_DISABLE": "gl,vulkan", "GIO_USE_VFS": "local",
                    "ASAN_OPTIONS": f"detect_leaks={int(leaks)}", "GTK_USE_PORTAL": "0",
                    "ADW_DISABLE_PORTAL": "1", "GDK_DEBUG": "no-portals" if NEW_GTK else "", **(env or {})}
        self.process = subprocess.Popen([*command, *map(str, arguments)], env=self.env, stderr=stderr)
        if not on_x11:
            return
        self.window = wait(self.top_window, "the window")
        if size:
            self.resize(*size)
        self.focus()

    def __enter__(self):
        return self

    def __exit__(self, kind, error, trace):
        if kind:
            self.kill()
        elif self.process.poll() is None:
            self.quit()

    def alive(self):
        assert self.process.poll() is None, f"The app ended with status {self.process.returncode}"
        return True

    def quit(self):
        self.process.send_signal(signal.SIGTERM)
        assert self.process.wait(PATIENCE) == 0, f"The app ended with status {self.process.returncode}"

    def kill(self):
        self.process.kill()
        self.process.wait()

    # The screen

    def top_window(self):
        self.alive()
        windows = xdotool("search", "--onlyvisible", "--class", "after-you|AfterYou").split()
        return max(windows, key=int) if windows else None

    def focus(self):
        """There is no window manager to give the newest window the keyboard."""
        xdotool("windowfocus", "--sync", wait(self.top_window))

    def resize(self, width, height):
        xdotool("windowsize", self.window, width, height)

    def screenshot(self, path, window=None):
        place = re.findall(r"-?\d+", xdotool("getwindowgeometry", "--shell", window or self.top_window()))
        subprocess.run(["import", "-window", "root", "-crop", "{3}x{4}+{1}+{2}".format(*place), "+repage", path],
                       check=True)

    def key(self, *keys):
        xdotool("key", "--delay", 20, *keys)

    def type(self, text):
        xdotool("type", "--delay", 5, "--", text.replace("\n", "\r"))

    def open(self, link):
        """As a second launch."""
        subprocess.run([APP, str(link)], env=self.env, check=True)

    # The accessibility tree

    def nodes(self):
        self.alive()
        return atspi.read_tree()

    def all(self, pattern, role=""):
        return [node for node in self.nodes() if re.search(pattern, node.name) and role in node.role()]

    def find(self, pattern, role=""):
        return wait(lambda: self.all(pattern, role), f"“{pattern}”")[-1]

    def gone(self, pattern, role=""):
        wait(lambda: not self.all(pattern, role), f"“{pattern}” to go")

    def dismiss(self, sign):
        """Closes the dialog that shows this."""
        self.find(sign)
        self.focus()
        self.key("Escape")
        self.gone(sign)
        self.focus()

    def scene(self, title):
        return self.find(f"^{title}$", "image")

    def press(self, pattern, role="button"):
        """As a screen reader does."""
        wait(lambda: (node := self.find(pattern, role)).has("sensitive") and node.press(), f"“{pattern}” to work")

    def answer(self, label):
        """Presses a button of an alert. libadwaita 1.2 lists a second, unseen row of them."""
        self.find(f"^{label}", "button")
        self.all(f"^{label}", "button")[0].press()

    def centre(self, pattern, role="button"):
        def settled():
            box = self.find(pattern, role).box()
            time.sleep(0.05)
            return box[2] > 0 and box == self.find(pattern, role).box() and box
        x, y, width, height = wait(settled, f"“{pattern}” to be laid out")
        return x + width // 2, y + height // 2

    def point_at(self, x, y):
        xdotool("mousemove", "--window", self.top_window(), x + FRAME, y + FRAME)

    def click(self, pattern, role="button"):
        self.point_at(*self.centre(pattern, role))
        xdotool("click", 1)

    def fill(self, pattern, text, tab="Tab"):
        """Tabs to a field, types into it, and presses Enter."""
        field = self.find(pattern, "text")

        def reached():
            if not field.has("focused"):
                before = self.focused()
                self.key(tab)
                wait(lambda: self.focused() != before, "the focus to move")
            return field.has("focused")
        wait(reached, f"Tab to reach “{pattern}”")
        self.key("ctrl+a")
        self.type(text + "\n")

    def focused(self):
        return [node.path for node in atspi.having(self.nodes(), "focused")]

    def link(self):
        """The position on the screen, through Copy Link."""
        set_clipboard("?")
        self.key("ctrl+l")
        wait(lambda: self.alive() and clipboard().startswith(b"after-you:"), "the link")
        return clipboard().decode()


def clipboard(*options):
    return subprocess.run(["xclip", "-o", "-selection", "clipboard", *options], capture_output=True, check=False).stdout


def set_clipboard(text):
    subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), check=True, stdout=subprocess.DEVNULL,
                   stderr=subprocess.DEVNULL)
    wait(lambda: clipboard() == text.encode(), "the clipboard")


def main():
    enter()
    unittest.main(verbosity=2)
