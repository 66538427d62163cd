"""Nothing is ever lost: autosave, files, links and the clipboard, in the real window."""


import os

import subprocess
import tempfile
import unittest
from pathlib import Path

from gi.repository import Gio, GLib

import cli
import desktop
from desktop import App, wait
from stored import choose_file, drafts, drop, holds

GAME = "after-you:sim?player2=person&moves=AB%20CD"
MARKUP = "<b>&amp;%s"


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
            wait(lambda: drafts(app, "AB CD EF"), "the autosave")
            app.kill()
        with App("after-you:nim", home=app.home) as app:
            app.key("ctrl+Next")
            self.assertEqual(app.link(), GAME + "%20EF")

    def test_a_damaged_autosave_is_set_aside(self):
        with App(GAME) as app:
            pass
        draft = drafts(app, "AB CD")[0]
        draft.write_text("[After You]\nVersion=1\nPuzzle=sim\n[Moves]\nLine1=0: AB AB\n")
        with App(home=app.home) as app:
            app.dismiss("could not be read, and is set aside")
            self.assertEqual(app.link(), "after-you:sim")
        self.assertTrue(any(holds(path, "AB AB") for path in draft.parent.glob("*set-aside*")))

    def test_a_failed_autosave_stays_in_view_and_quitting_asks(self):
        home = Path(tempfile.mkdtemp(dir=os.environ["AFTER_YOU_DESKTOP"]))
        (home / "data").mkdir()
        (home / "data/after-you").write_text("a file where the folder should be")
        with App(GAME, home=home) as app:
            app.find("cannot be saved automatically.*Not a directory")
            app.key("ctrl+q")
            app.dismiss("^Quit Without Saving")
            (home / "data/after-you").unlink()
            app.press("^Try Again$")
            app.gone("cannot be saved automatically")
            self.assertTrue(drafts(app, "AB CD"))

    def test_the_home_page_leads_to_puzzles_and_to_work(self):
        with App() as app:
            app.find("^Who is forced to draw a triangle")
            self.assertFalse(app.all("^Your work$"))
            app.key("ctrl+s", "ctrl+z", "F5", "F2", "alt+2", "ctrl+1")  # none of these has a page to act on
            app.press("^Sim$")
            app.press("^edge A to B")
            app.key("alt+0")
            app.press("^Close “Sim”$")
            app.find("^Save Before Closing")
            app.answer("Discard")
            app.gone("^Your work$")

    def test_opening_keeps_unsaved_work_and_bad_input_changes_nothing(self):
        with App(GAME) as app:
            app.find("^Nothing to save$")
            app.press("^edge E to F")
            app.find("^Unsaved draft$")
            app.open("after-you:sim?points=4")
            app.find("^Nothing to save$")
            app.key("ctrl+z")
            self.assertEqual(app.link(), "after-you:sim?points=4")
            app.key("ctrl+shift+w")
            self.assertEqual(app.link(), GAME + "%20EF")
            app.open(f"after-you:sim?{MARKUP.replace('%', '%25').replace('&', '%26')}=1")
            app.find(f"Unknown key “{MARKUP}”")
            app.dismiss("^Could Not Open$")
            self.assertEqual(app.link(), GAME + "%20EF")

    def test_a_conflict_offers_every_way_out(self):
        with App() as app:
            path = app.home / "class.afteryou"
            cli.output("save", GAME, "-o", path)
            app.open(path)
            for edge, answer, kept in ("E to F", "Overwrite", "AB CD EF"), ("A to C", "Reload", "BC"):
                app.press(f"^edge {edge}")
                app.find("^Unsaved changes$")
                cli.output("save", "sim", "player2=person", "moves=BC", "-o", path)
                app.focus()
                app.key("ctrl+s")
                app.find("^Save As…", "button")
                app.answer(answer)
                app.find("^Saved$", "label")
                app.gone("changed on disk")
                app.focus()
                self.assertTrue(holds(path, kept))
                self.assertTrue(app.link().endswith(kept.replace(" ", "%20")))

    def test_a_long_title_and_note_leave_the_board_its_room(self):
        with App() as app:
            path = app.home / "long.afteryou"
            lines = "a line\\n" * 20000
            path.write_text(f"[After You]\nVersion=1\nPuzzle=sim\nTitle={'word ' * 20000}\n[Notes]\n0={lines}\n")
            app.open(path)
            app.find("^(word ){20}…$", "label")
            wait(lambda: app.scene("Sim").box()[3] > 300, "the board to keep its room")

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
        with App(size=(900, 600)) as app:
            path = app.home / "dropped here.afteryou"
            cli.output("save", GAME, "-o", path)
            drop(app, [path], lambda: app.all("^Sim$", "image"))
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
        self.assertTrue(drafts(app, cli.output("save", "rope", "radius=1.5", "guess=skip", "-o", "-")))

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
