"""The built-in lessons as pages, played to their ends on a phone's screen."""

import json
import os
import unittest

import browser
import cli
from targets import BUTTONS, HANDLES, read_lesson
from visitor import ByFinger, ByKeyboard, PageTest

MOST_BYTES = 4_000_000
SAMPLE = ("after-you", "angles", "chess-2", "rope")  # the full run plays them all
DRAG_EVENTS = 6
# How far to the side of its place in the solution the finger goes, where the handle lags behind it.
OVERSHOOT = {("rope", 4): -60}
# On a phone the scene leaves some choices to a list of the set-up.
LISTS = {("rope", 3): ("#pick-radius", "Sun")}
IN_VIEW = """[...document.querySelectorAll('#choices *, #number, #written, #feedback, #bar *')].filter(each => {
    const box = each.getBoundingClientRect();
    return !each.contains(document.elementFromPoint(box.x + box.width / 2, box.y + Math.min(box.height / 2, 20)));
}).map(each => each.id)"""


class Lessons(PageTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.explorer = cls.export("explorer", "web")
        cls.scout = browser.Chromium()
        cls.addClassCleanup(cls.scout.close)

    def place_in(self, solution, handle):
        """Where a handle is in another position, as a second browser shows it on a board of the same size."""
        box = self.browser.ask("document.getElementById('board').getBoundingClientRect().toJSON()")
        self.scout.open(f"{self.explorer}#{solution}")
        style = "".join(f"{side}: {box[side]}px;" for side in ("left", "top", "width", "height"))
        self.scout.ask(f"void document.styleSheets[0].insertRule('#player #board {{ position: fixed; {style} }}')")
        scout = ByFinger(self.scout)
        self.scout.ask("new Promise(done => requestAnimationFrame(done))")
        return scout.middle(scout.find(handle))

    def set_up(self, task, step):
        if task in LISTS:
            self.visitor.press(LISTS[task][0])
            self.browser.press(*LISTS[task][1], "Enter")
            return
        for pattern in BUTTONS.get(task, []):
            self.visitor.use(pattern)
        for handle, keys in [] if task in BUTTONS else HANDLES[task]:
            if isinstance(self.visitor, ByKeyboard):
                self.visitor.tab_to(self.visitor.find(handle))
                self.browser.press(*keys.split())
                continue
            if handle.startswith("^well"):
                for _ in keys.split():
                    self.visitor.use(handle)
                continue
            start, end = self.visitor.middle(self.visitor.find(handle)), self.place_in(step["Solution"], handle)
            end = [max(end[0] + OVERSHOOT.get(task, 0), 0), max(end[1], 0)]
            self.browser.drag(*([a + (b - a) * i / DRAG_EVENTS for a, b in zip(start, end)]
                                for i in range(DRAG_EVENTS + 1)))

    def answer(self, task, step):
        page = self.visitor.page
        if step.get("Task") == "explain":
            self.visitor.press("#written")
            page.press(*"So it is")
            self.visitor.press("#check")
            page.wait_for("#feedback", "So it is")
            return
        if "Choice1" in step:
            self.visitor.press(f"#choose-{step['Answer']}")
        elif "Answer" in step:
            self.visitor.type("#number", step["Answer"])
        elif step["Task"] == "setup":
            self.set_up(task, step)
        else:
            self.visitor.play_best()
        while step.get("Task") == "win" and not page.text(".right") and not page.text(".ending"):
            self.visitor.play_best()
        page.wait_for("#feedback")
        praise = ["Right!" if "Answer" in step else "Well done!", step.get(f"Feedback{step.get('Answer')}", "")]
        self.assertEqual(page.text("#feedback"), " ".join(praise).strip())

    def follow(self, name):
        page = self.visitor.page
        lesson, steps = read_lesson(name)
        page.open(self.export(name, "lesson", "export", name))
        self.assertLess((self.folder / f"{name}.html").stat().st_size, MOST_BYTES)
        self.visitor.begin()
        for number, step in enumerate(steps, 1):
            page.wait_for("#counter", f"Step {number} of {len(steps)}")
            self.assertEqual(page.ask("document.getElementById('text').textContent"), step["Text"].replace("\\n", "\n"))
            self.assertEqual(page.ask(IN_VIEW), [], f"out of view in step {number}")
            if "Answer" in step or "Task" in step:
                self.answer((name, number), step)
            elif "Reveal" in step:
                self.visitor.press("#show-me")
            self.assertEqual(page.ask(IN_VIEW), [], f"out of view after step {number}")
            self.assertEqual(page.ask("[document.documentElement.scrollWidth - innerWidth, scrollY]"), [0, 0])
            self.visitor.press("#next")
        page.wait_for("#text", json.dumps(lesson["Lesson"]["Title"])[1:-1].replace("?", "."))
        asked = sum("Answer" in step or step.get("Task", "explain") != "explain" for step in steps)
        self.assertEqual(page.text("#summary").count(": right at the first try"), asked)

    def test_by_finger(self):
        everything = [listed["id"] for listed in cli.answer("lesson", "list")["lessons"]]
        for name in os.environ.get("AFTER_YOU_LESSONS", "").split() or (everything if cli.FULL else SAMPLE):
            with self.subTest(name):
                self.follow(name)
                # On a lesson's own lines, nobody waits for a chess table.
                self.assertEqual(self.browser.ask("started.then(({solvers}) => solvers.tables.size)"), 0)
                self.assertEqual(self.browser.requests(), {(self.folder / f"{name}.html").as_uri()})

    def test_by_keyboard(self):
        self.visitor = ByKeyboard(self.browser)
        for name in ("diffuser", "hex", "sim") if cli.FULL else ("diffuser",):
            with self.subTest(name):
                self.follow(name)

    @unittest.skipUnless(cli.FULL and browser.Firefox.find(), "This needs --full and Firefox")
    def test_in_firefox(self):
        firefox = browser.Firefox()
        self.addCleanup(firefox.close)
        self.visitor = ByFinger(firefox)
        for name in "after-you", "chess":
            self.follow(name)


if __name__ == "__main__":
    unittest.main()
