"""A teacher makes a lesson, loses the app midway, and presents the file on another computer."""

import os
import tempfile
import unittest
from pathlib import Path

import cli
import desktop
from desktop import App, wait, xdotool
from stored import choose_file, drafts, follow, holds

PROJECTOR = (1280, 720)
QUESTION = "Who wins <b>here</b> & why?"
POSITIONS = [("Nim", "nim?start=9"), ("Nim", "nim?start=23"), ("Sim", "sim?moves=AB%20CD"), ("Sim", "sim?points=5"),
             ("Pizza", "pizza?slices=2,3,1,4"), ("Pizza", "pizza?slices=1,3,1")]


def add_step(app, number):
    title, link = POSITIONS[number - 1]
    app.open("after-you:" + link)
    app.scene(title)
    app.focus()
    wait(lambda: link in app.link(), link)
    app.key("ctrl+shift+l")
    app.find(f"as step {number}$")


def choose_kind(app, steps_down):
    app.click("^Looks and reads$", "label")
    app.find("^Wins the game$", "label")
    app.key(*["Down"] * steps_down, "Return")
    app.gone("^Wins the game$", "label")


def scribble(app, title):
    x, y = app.centre(f"^{title}$", "image")
    app.point_at(x - 90, y + 70)
    xdotool("mousedown", 1)
    for step in range(1, 7):
        app.point_at(x - 90 + 30 * step, y + 70 + step % 2 * 20)
    xdotool("mouseup", 1)


class Teaching(unittest.TestCase):
    def make_lesson(self):
        with App(size=PROJECTOR) as app:
            for number in (1, 2, 3):
                add_step(app, number)
            wait(lambda: drafts(app, "[Step 3]"), "the draft")
            app.kill()
        with App(home=app.home, size=PROJECTOR) as app:
            for number in (4, 5, 6):
                add_step(app, number)
            app.click("^Edit$", "label")
            app.click(r"^1\. ", "label")
            app.press("^Ask Who Wins$")
            app.find("^Choice 2 is right$")
            app.key("ctrl+a")
            app.type(QUESTION)
            app.click("^Choice 1 is right$", "")
            app.find("but the solver’s verdict is", "label")
            app.press("^Undo$")
            app.gone("but the solver’s verdict is", "label")
            app.click(r"^2\. ", "label")
            choose_kind(app, 3)
            app.press("^Duplicate the Step$")
            app.find(r"^7\. ", "label")
            app.press("^Delete the Step$")
            app.gone(r"^7\. ", "label")
            path = app.home / "period.lesson"
            app.key("ctrl+s")
            choose_file(app, path)
            wait(lambda: holds(path, "[Step 6]"), "the file")
        return path

    def test_a_lesson_is_prepared_ahead(self):
        cache = Path(tempfile.mkdtemp(dir=os.environ["AFTER_YOU_DESKTOP"]))
        path = cache / "kings.lesson"
        path.write_text("[Lesson]\nTitle=Kings\n[Step 1]\nPosition=after-you:chess?fen=8/4k3/8/4K3/4P3/8/8/8 b\n")
        with App(path, env={"XDG_CACHE_HOME": str(cache)}) as app:
            follow(app)
            app.click("^Steps and Lessons$")
            app.find("^Prepare the Lesson")
            app.key("Up", "Return")
            app.dismiss("^The lesson is ready")
        self.assertTrue(list(cache.rglob("KPdvK.table")))

    def test_the_editor_keeps_paragraphs_and_refuses_a_long_paste(self):
        with App("after-you:nim") as app:
            add_step(app, 1)
            app.click("^Edit$", "label")
            app.find("^Ask Who Wins$")
            app.key("ctrl+a")
            app.type("x" * 9)
            app.key("Return", "Return")
            app.type("y" * 9)
            wait(lambda: drafts(app, r"xxx\\n\\nyyy"), "the paragraphs")
            desktop.set_clipboard("z" * 4001)
            app.key("ctrl+a", "ctrl+v")
            app.find("^Nothing was added", "label")
            app.key("ctrl+End")
            app.type("end")
            wait(lambda: drafts(app, r"xxx\\n\\nyyyyyyyyyend"), "the text as it was")

    def test_a_task_is_made_in_words_and_tried(self):
        with App(size=PROJECTOR) as app:
            app.press("^Make Your Own Lesson$")
            app.find("^Which puzzle does it start with")
            app.press("^Sim$")
            app.press("^Puzzle: Sim$")
            app.press("^Rope$", "item")
            app.find("^Puzzle: Rope$")
            app.focus()
            choose_kind(app, 5)
            app.find("^Choose Answer above the board", "label")
            app.press("^Add to the Goal$")
            app.press("^Gap, lifted evenly$", "item")
            app.find("^And also$")
            app.all("^Remove from the Goal$", "button")[0].press()
            app.gone("^And also$")
            app.focus()
            app.fill("^Value, in m$", "30 cm", tab="shift+Tab")
            wait(lambda: drafts(app, r"Goal=gap_m >= 0.3\n"), "the goal")

            app.press("^Try It$")
            app.find("^Trying “New lesson”$")
            app.all("^Lift It Without a Guess$", "button")[0].press()  # the hidden editor has one too
            app.press("^More Rope$")
            app.find("^Well done")
            app.press("^Back to the Editor$")
            wait(lambda: app.find("^Question or text$", "text").has("focused"), "the editor")

    def test_a_kept_lesson_opens_on_its_cover(self):
        with App("after-you:nim", size=PROJECTOR) as app:
            add_step(app, 1)
            app.key("alt+0")
            _, top, _, height = wait(lambda: (box := app.find("^New lesson$", "label").box())[3] and box, "the work")
            self.assertLess(top + height, PROJECTOR[1])
            app.click("^New lesson$", "label")
            app.find("^1 step$")
            self.assertFalse(app.all("^The solver$"))
            app.dismiss("^Follow$")
            app.click("^New lesson$", "label")
            app.press("^Edit$")
            app.find("^Ask Who Wins$")
            app.press("^Set-up$")
            app.find("^Starting number$")

    def test_a_lesson_is_made_and_presented_elsewhere(self):
        path = self.make_lesson()
        cli.output("lesson", "check", path)
        with App(path, size=PROJECTOR) as app:
            app.find("^6 steps$")
            app.focus()
            app.key("F5")
            app.find("^Leave$")
            app.focus()
            self.assertGreaterEqual(app.find(f"^{QUESTION.replace('?', '.')}$", "").box()[3], PROJECTOR[1] / 30)
            app.press(r"^\+5$")
            app.find("^5$", "label")
            app.key("Right")
            app.find("^✓ ", "label")
            app.key("Down")
            app.click("^Vote on Moves$")
            app.find("^Make each move that someone proposes")
            app.find("^Red to move: pick a raised number")
            app.press(", take 2$")
            app.find("^taking 2, down to 21$", "label")
            app.press("^Play the Favourite$")
            app.find("^Your move, taking 2, down to 21, is met by")
            app.find("^18, under the counter")
            app.key("ctrl+d")
            scribble(app, "Nim")
            wait(lambda: "mark" in app.scene("Nim").description(), "the mark")
            app.key(*["Next"] * 12)
            app.find("^Step 1: 0 of 5 guessed right", "label")


if __name__ == "__main__":
    desktop.main()
