"""Other people's files in the real window, and the file dialogs of the desktop's real portal."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import cli
import desktop
from desktop import App, wait, xdotool
from stored import follow

KINGS = '[FEN "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1"]\n'


def write(name, text, encoding="utf-8"):
    path = Path(tempfile.mkdtemp(dir=os.environ["AFTER_YOU_DESKTOP"])) / name
    path.write_text(text, encoding=encoding)
    return path


class Files(unittest.TestCase):
    def test_games_as_they_come(self):
        study = "".join(f'[ChapterName "{name}"]\n[Orientation "black"]\n{KINGS}\n{{{name} begins}} 1. Kd2 *\n\n'
                        for name in ["Opposition", "Key squares"])
        with App(write("study.pgn", study)) as app:
            app.find("^Opposition begins$")
            self.assertIn("flip=yes", app.link())
            app.key("alt+Next")
            app.find("^Chapter 2 of 2$")
            app.find("^Key squares begins$")
            app.press("^Previous Chapter$")
            app.find("^Opposition begins$")

            app.open(write("old.pgn", KINGS + "1. Kd2 (1. Kf2) {Der König} Ke4 {[%csl Rd5] geht}", "latin-1"))
            app.answer("Open as Latin-1")
            app.find("^Der König 1….Ke4 geht$")
            app.gone("^Chapter")

            app.open(write("two.pgn", '[Event "Good"]\n1. e4 *\n[Event "Bad"]\n1. e5 *'))
            app.find("^1. Good$")
            app.dismiss("Game 2, line 4: Move 1, “e5”")

            app.open("after-you:hex?player2=person")
            app.scene("Hex")
            desktop.set_clipboard("1. c3 2. c5")
            app.key("ctrl+v")
            app.find("^cell c5, blue stone")

            app.open("after-you:chess?play_on=yes&player1=person&fen=4k3/8/8/8/8/8/8/4K3 w&moves="
                     + "Kd1 Kd8 Ke1 Ke8 " * 20 + "Kf2")
            wait(lambda: 0 < app.find("^41..Kf2$", "button").box()[0] < 1000, "the current move to be in sight")

    def test_a_lesson_over_several_puzzles(self):
        with App(cli.DATA / "lessons/version-1.lesson") as app:
            follow(app)
            app.find("^Three <b>games</b> & a rope$")
            app.scene("Nim")
            app.key("Next", "Next")
            app.scene("Sim")
            app.click("^edge A to C")
            app.find("^Well done")
            app.key("F5")
            app.find("^Leave$")
            app.focus()
            app.key("Next", "Next")
            app.scene("Rope")
            app.key("Next")
            app.find("^Choose a start that Blue wins")
            app.scene("Nim")

    def test_portal(self):
        def type_path(app, path, done):
            """The dialog may not be listening yet, so this types until it has had its effect."""
            def typed():
                dialogs = xdotool("search", "--onlyvisible", "--class", "xdg-desktop-portal-gtk").split()
                if dialogs and not done():
                    xdotool("windowfocus", "--sync", dialogs[-1])
                    app.key("ctrl+l", "ctrl+a")
                    app.type(str(path))
                    xdotool("sleep", 0.5, "key", "Return", "sleep", 1)
                return done()
            wait(typed, f"the portal to take {path.name}")
            wait(lambda: not xdotool("search", "--onlyvisible", "--class", "xdg-desktop-portal-gtk"))
            app.focus()

        game = write("game.sgf", "(;GM[11]SZ[4];B[b2];W[c3])")
        subprocess.run(["dbus-update-activation-environment", "XDG_CURRENT_DESKTOP=GNOME",
                        "GTK_USE_PORTAL=0", "NO_AT_BRIDGE=1"], check=True)
        env = {"GTK_USE_PORTAL": "1", "GDK_DEBUG": "portals", "G_DEBUG": "fatal-criticals"}
        with App("after-you:nim", env=env) as app:
            app.scene("Nim")
            app.key("ctrl+o")
            type_path(app, game, lambda: app.all("^cell c3, blue stone"))
            app.key("ctrl+s")
            document, picture = game.with_suffix(".afteryou"), game.with_suffix(".png")
            type_path(app, document, document.exists)
            wait(lambda: "b2 c3" in document.read_text())
            app.key("ctrl+e")
            app.press("^Save…$")
            type_path(app, picture, picture.exists)
            wait(lambda: picture.read_bytes().startswith(b"\x89PNG"))


class Wayland(unittest.TestCase):
    def test_a_game_is_played(self):
        socket = Path(os.environ["XDG_RUNTIME_DIR"]) / "weston"
        command = ["weston", "--backend=headless-backend.so", "--use-pixman", f"--socket={socket.name}",
                   "--idle-time=0"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as compositor:
            try:
                wait(socket.exists, "Weston")
                env = {"WAYLAND_DISPLAY": socket.name, "GDK_BACKEND": "wayland", "G_DEBUG": "fatal-criticals"}
                with App("after-you:hex?size=3&player2=person", on_x11=False, env=env) as app:
                    for cell in "b1", "a1", "b2", "a2", "b3":
                        app.press(f"^cell {cell}, empty")
                        app.find(f"^cell {cell}, .* stone")
                    app.find("Red’s chain joins row 1 to row 3")
            finally:
                compositor.terminate()


if __name__ == "__main__":
    desktop.main()
