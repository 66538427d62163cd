"""Nothing is ever lost: autosave, files, links and the clipboard, in the real window."""

import contextlib
import subprocess
import tempfile
import unittest
from pathlib import Path

from gi.repository import Gio, GLib

import cli
import desktop
from desktop import App, wait, xdotool

GAME = "after-you:sim?player2=person&moves=AB%20CD"
DRAG_SOURCE = Path(desktop.APP).parents[1] / "tests/drag-source"
MARKUP = "<b>&amp;%s"


def autosave(app, puzzle="sim"):
    return app.home / f"data/after-you/autosave/{puzzle}.afteryou"


def holds(path, text):
    return path.exists() and text in path.read_text(encoding="utf-8")


def choose_file(app, path):
    app.find("Cancel$", "button")
    app.focus()
    app.key("ctrl+a")
    app.type(f"{path}\n")
    app.gone("Cancel$", "button")
    app.focus()


class Keeping(unittest.TestCase):
    def test_every_way_of_quitting_restores_the_work(self):
        with App(GAME) as app:
            app.open("after-you:rope?extra=2")
        for key in "ctrl+q", "ctrl+w":
            with App(home=app.home) as app:
                self.assertEqual(app.link(), "after-you:rope?extra=2")
                app.key(key)
                self.assertEqual(app.process.wait(desktop.PATIENCE), 0)
        with App(home=app.home) as app:
            app.click("^Sim$", "list item")
            app.press("^edge E to F")
            wait(lambda: holds(autosave(app), "AB CD EF"), "the autosave")
            app.kill()
        with App("after-you:nim", home=app.home) as app:
            app.key("ctrl+Next")
            self.assertEqual(app.link(), GAME + "%20EF")

    def test_a_damaged_autosave_is_set_aside(self):
        with App(GAME) as app:
            pass
        autosave(app).write_text("[After You]\nVersion=1\nPuzzle=sim\n[Moves]\nLine1=0: AB AB\n")
        with App(home=app.home) as app:
            app.find("could not be read, and is set aside")
            self.assertEqual(app.link(), "after-you:sim")
        self.assertTrue(any(holds(path, "AB AB") for path in autosave(app).parent.glob("*set-aside*")))

    def test_a_failed_autosave_is_shown_and_made_up_for(self):
        home = Path(tempfile.mkdtemp())
        (home / "data").mkdir()
        (home / "data/after-you").write_text("a file where the folder should be")
        with App(GAME, home=home) as app:
            app.find("could not be saved automatically")
            (home / "data/after-you").unlink()
        self.assertTrue(holds(autosave(app), "AB CD"))

    def test_opening_keeps_unsaved_work_and_bad_input_changes_nothing(self):
        with App(GAME) as app:
            app.press("^edge E to F")
            app.open("after-you:sim?points=4")
            app.find("kept under Open Recent")
            wait(lambda: any(holds(path, "AB CD EF") for path in app.home.glob("data/after-you/replaced/*")))
            app.key("ctrl+z")
            self.assertEqual(app.link(), GAME + "%20EF")
            app.open(f"after-you:sim?{MARKUP.replace('%', '%25').replace('&', '%26')}=1")
            app.find(f"Unknown key “{MARKUP}”")
            app.dismiss("^Could Not Open$")
            self.assertEqual(app.link(), GAME + "%20EF")

    def test_notes_are_saved_and_opened(self):
        with App(GAME) as app:
            path = app.home / "class.afteryou"
            app.key("F2")
            app.find("^Note on the move CD$", "text")
            app.focus()
            app.type(MARKUP)
            app.dismiss("^Note on the move")
            app.key("ctrl+s")
            choose_file(app, path)
            wait(lambda: holds(path, MARKUP), "the file")
        with App(path) as app:
            app.find(f"^{MARKUP}$", "label")
            path.write_text("[After You]\nVersion=2\n")
            app.key("ctrl+s")
            app.find("from a newer version of After You, and is not overwritten")
        self.assertTrue(holds(path, "Version=2"))

    def test_the_desktop_hands_links_over_d_bus(self):
        with App() as app:
            name = next(Path(desktop.APP).parents[1].glob("data/*.service")).stem
            Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
                name, "/" + name.replace(".", "/"), "org.freedesktop.Application", "Open",
                GLib.Variant("(asa{sv})", (["after-you:///logic?formula=A%2BB+C&moves=A"], {})), None, 0, -1)
            app.scene("True or False")
            self.assertEqual(app.link(), "after-you:logic?formula=A%2BB%2BC&moves=A")

    def test_a_file_is_dropped_on_the_window(self):
        with App(size=(900, 600)) as app, contextlib.ExitStack() as stack:
            path = app.home / "dropped here.afteryou"
            cli.output("save", GAME, "-o", path)
            source = stack.enter_context(subprocess.Popen([DRAG_SOURCE, path], env={**app.env, "GTK_A11Y": "none"}))
            stack.callback(source.kill)
            window = wait(lambda: xdotool("search", "--onlyvisible", "--name", "Drag source")).split()[-1]
            xdotool("windowmove", "--sync", window, 1200, 200)

            def dropped():
                """Neither program tells when it has noticed a drag, so one that was too quick is tried again."""
                xdotool("mousemove", 1250, 250, "mousedown", 1)
                for x in range(1230, 400, -40):
                    xdotool("mousemove", x, 250, "sleep", 0.02)
                xdotool("mouseup", 1)
                return app.all("^Sim$", "image")
            wait(dropped, "the drop")
            app.focus()
            self.assertEqual(app.link(), GAME)

    def test_the_clipboard(self):
        games = '[White "Ann"]\n\n1. e4 e5 *\n\n[White "Bob"]\n\n1. d4 d5 *\n'
        with App() as app:
            for text, link in ((" <after-you:HEX?size=3>\n", "after-you:hex?size=3"),
                               ("k7/8/1K6/8/8/8/8/7R w", "after-you:chess?fen=k7/8/1K6/8/8/8/8/7R%20w")):
                desktop.set_clipboard(text)
                app.key("ctrl+v")
                app.scene("Hex" if "hex" in link else "Chess")
                self.assertTrue(app.link().startswith(link))
            app.key("ctrl+shift+c")
            wait(lambda: desktop.clipboard("-t", "image/png").startswith(b"\x89PNG"), "the picture")
            desktop.set_clipboard(games)
            app.key("ctrl+v")
            app.find(r"^2\. Bob", "label")

    def test_german_numbers_on_screen_and_plain_ones_in_files(self):
        with App("after-you:rope?guess=skip", env=desktop.german_locale()) as app:
            app.find("^15,92\xa0cm$")
            app.fill("^Radius$", "1,5")
            self.assertEqual(app.link(), "after-you:rope?radius=1.5&guess=skip")
        self.assertEqual(autosave(app, "rope").read_text(),
                         cli.output("save", "rope", "radius=1.5", "guess=skip", "-o", "-"))

    def test_sharp_at_scale_two(self):
        """A picture that was drawn at scale 1 and enlarged has no edge so steep."""
        with App("after-you:chess", size=(1600, 1000), env={"GDK_SCALE": "2"}) as app:
            def steepest_edge():
                x, y, width, height = (2 * each for each in app.scene("Chess").box())
                app.screenshot(app.home / "shot.png")
                row = subprocess.check_output(["convert", app.home / "shot.png", "-crop",
                                               f"{width // 4}x1+{x + width // 3}+{y + height // 5}",
                                               "-colorspace", "Gray", "-depth", "8", "gray:-"])
                return max(abs(a - b) for a, b in zip(row, row[1:])) / max(1, max(row) - min(row))
            wait(lambda: steepest_edge() > 0.55, "an edge between two squares that takes at most two pixels")


if __name__ == "__main__":
    desktop.main()
