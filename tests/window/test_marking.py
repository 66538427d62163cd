"""A teacher drops a class's results on a lesson, shows one sentence, and exports the table."""

import shutil
import unittest

import cli
import desktop
from desktop import App, set_clipboard, wait
from stored import app_for_drops, choose_file, drop, holds

LESSON = cli.DATA / "every-kind.lesson"
RESULT = cli.DATA / "every-kind-result.txt"
ZOE = RESULT.read_text(encoding="utf-8")


class Marking(unittest.TestCase):
    def test_thirty_results(self):
        with app_for_drops(LESSON, size=(900, 600)) as app:
            app.find("^Follow$")
            folder = app.home / "handed in"
            folder.mkdir()
            for number in range(29):
                (folder / f"Kid{number}.txt").write_text(ZOE.replace("Zoë", f"<b>Kid{number}"), encoding="utf-8")
            (folder / "photo.txt").write_text("Sorry, wrong file")
            drop(app, folder.iterdir(), lambda: app.all("^29 results$", "label"))
            app.find("photo.txt: It holds no pupil’s result", "label")
            app.focus()
            set_clipboard(ZOE.replace("Takes=1", "Takes=2").replace("Whatever", "<i>Whatever"))
            app.key("ctrl+v")
            app.find("^30 results$", "label")
            app.find("^<b>Kid7$", "button")
            app.find("^begun 2 times$", "label")

            app.press("^By Step", "radio")
            app.find("“First” .30 pupils.", "label")
            self.assertEqual(app.all("Kid|Zoë"), [])
            app.press("^Show the Class$")
            app.dismiss("^“<i>Whatever you take")
            app.press("^Export as CSV")
            choose_file(app, folder / "marks.csv")
            wait(lambda: holds(folder / "marks.csv", '"Zoë",1,4,2,'), "the table")
            app.key("Escape")
            app.answer("Discard")
            app.gone("^30 results$")
        shutil.rmtree(folder)
        kept = [path for path in app.home.rglob("*") if path.is_file() and b"Kid" in path.read_bytes()]
        self.assertEqual(kept, [])

    def test_a_result_needs_its_lesson_on_the_screen(self):
        with App(RESULT) as app:
            app.dismiss("Open its lesson first")
            app.open(LESSON)
            app.press("^Edit$")
            app.find("^Try It$")
            app.open(RESULT)
            app.find("^1 result$", "label")

    def test_a_lesson_of_text_alone_is_made_and_marked_from_the_home_page(self):
        with App("after-you:nim") as app:
            app.scene("Nim")
            app.key("ctrl+shift+l")
            app.press("^Edit( Edit)?$")
            app.click("^Puzzle: ", "")
            app.find("^Text Alone$", "menu item")
            app.key("Up", "Return")
            app.gone("^Text Alone$", "menu item")
            app.find("neither a text nor a position", "label")
            app.focus()
            app.fill("^Question or text$", "Only words")
            app.find(r"^1\. Only words", "label")
            app.press("^Present$")
            app.dismiss("^Leave$")
            app.find("^Try It$")
            app.press("^Home$")
            app.click("^New lesson$", "cell")
            app.press("^Pupils’ Results")
            app.find("^Add Files")


if __name__ == "__main__":
    desktop.main()
