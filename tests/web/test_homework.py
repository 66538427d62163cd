"""Pupils do a lesson with every kind of step in its page, and the teacher marks what they hand in."""

import time
import unittest
from pathlib import Path

import browser
import cli
from visitor import PageTest

LESSON = Path(__file__).resolve().parents[1] / "data/every-kind.lesson"
SENTENCE = 'I take 4 - x, "always" \\n <b>'


class Homework(PageTest):
    def press(self, *buttons):
        for button in buttons:
            self.visitor.press(f"#{button}")

    def begin(self, name, *export, **options):
        self.browser.open(self.export("page", "lesson", "export", *export, **options))
        self.visitor.begin(name)

    def hand_in(self, lesson=LESSON):
        """What the teacher is told of the file that the page saves."""
        folder = self.folder / self.id()
        self.browser.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(folder))
        self.press("save")
        deadline = time.monotonic() + browser.PATIENCE
        while not (saved := list(folder.glob("*.txt"))):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)
        marked = cli.answer("lesson", "results", lesson, *saved)
        self.assertEqual(marked["remarks"], [])
        return marked["pupils"][0]

    def test_first_answers_tries_and_help(self):
        self.begin("Zoë", LESSON)
        self.assertIsNone(self.browser.text("#board"))
        self.press("next", "command-written-hint")
        self.browser.wait_for("#hint", "Try 4 counters")
        self.press("choose-1")
        self.browser.wait_for("#feedback", "make it up to 4")
        self.press("next")
        self.visitor.type("#number", "12")
        self.press("next")
        self.visitor.make_move("1")
        self.browser.wait_for("#feedback", "is met by")
        self.press("again")
        self.visitor.play_best()
        self.browser.wait_for("#feedback", "Well done")
        self.press("next", "written")
        self.browser.press(*SENTENCE)
        self.press("show-me", "next", "show-me", "next", "command-skip")
        pupil = self.hand_in()
        self.assertEqual([pupil[key] for key in ("name", "right", "out_of", "takes")], ["Zoë", 1, 4, 1])
        self.assertEqual([[step.get(key) for key in ("outcome", "answer", "tries", "help")] for step in pupil["steps"]],
                         [["wrong", "1", 1, ["hint"]], ["first-try", "12", 1, []], ["later", "1", 2, []],
                          ["written", SENTENCE, 1, []], ["shown", None, 0, []], ["not-done", None, 0, []]])

    def test_a_retake_shows_as_one(self):
        self.begin("Ben", LESSON)
        self.press("next", *["show-me", "next"] * 6, "start-again", "next", "choose-2", "next")
        self.visitor.type("#number", "12")
        self.press("next")
        while not self.browser.text("#save"):
            self.press("pass-over")
        pupil = self.hand_in()
        self.assertEqual([pupil["right"], pupil["takes"], {step["outcome"] for step in pupil["steps"]}],
                         [0, 2, {"shown"}])

    def test_a_built_in_lesson_is_marked_in_another_language(self):
        self.begin("Eva", "nim-2", env={"LANGUAGE": "de", "LC_ALL": "C.utf8"})
        self.assertIn("Schritt", self.browser.text("#counter"))
        while not self.browser.text("#save"):
            self.press("next" if self.browser.ask("document.querySelector('#show-me[aria-disabled]')") else "show-me")
        self.assertEqual({step["outcome"] for step in self.hand_in("nim-2")["steps"]}, {"shown"})


if __name__ == "__main__":
    unittest.main()
