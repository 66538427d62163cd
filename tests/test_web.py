"""Lessons as web pages, played in Chromium at the width of a phone."""

import json
import re
import tempfile
import unittest
from pathlib import Path

import browser
import cli

MOST_BYTES = 3_000_000
SAMPLE = ("after-you", "hex", "pizza", "rope")  # the full run plays them all
HOSTILE = "</script><script>document.title = 'run'</script><!-- @@ $& <b>"
OWN = f"""[Lesson]
Title={HOSTILE}

[Step 1]
Position=after-you:rope
Text={HOSTILE}
Answer=0.16
Tolerance=0.01
Unit=m
Notes=For my eyes only

[Step 2]
Position=after-you:nim?start=23
Task=move

[Step 3]
Position=after-you:coins
Task=win
"""


def lesson_in(page):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page.read_text(encoding="utf-8"))[1])


def clicks_for(view, move):
    """The buttons that make a move."""
    for place, target in enumerate(view["targets"], 1):
        if target.get("move") == move:
            return [f"#targets :nth-child({place})"]
        for later, second in enumerate(target.get("then", []), place + 1):
            if second["move"] == move:
                return [f"#targets :nth-child({place})", f"#targets :nth-child({later})"]
    return [f"#choices :nth-child({sum('label' in each for each in view['moves'][:move + 1])})"]


@unittest.skipUnless(browser.is_installed(), "Chromium is not installed")
class Web(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.browser = browser.Browser()
        cls.addClassCleanup(cls.browser.close)

    def play(self, view, right):
        move = next((i for i, each in enumerate(view["moves"]) if ("objection" not in each) == right), None)
        for selector in clicks_for(view, move) if move is not None else []:
            self.browser.click(selector)
        return move is not None and view["moves"][move]

    def do_task(self, views):
        wrong = self.play(views[0], right=False)
        if wrong:
            self.assertEqual(self.browser.text("feedback"), wrong["objection"])
        if wrong and wrong["next"] >= 0:
            self.browser.click("#choices button")
        view = views[0]
        while not view["solved"]:
            view = views[self.play(view, right=True)["next"]]
        self.assertEqual(self.browser.text("feedback"), "Well done!")

    def do_step(self, step):
        seen = self.browser.ask("[element('text').textContent, document.documentElement.scrollWidth, "
                                "document.querySelectorAll('#picture > svg:not(:has(parsererror))').length]")
        self.assertEqual(seen, [step["text"], 360, 1])
        if step["kind"] == "choice":
            self.browser.click(f"#choices :nth-child({int(step['right'])})")
        elif step["kind"] == "number":
            self.browser.type("#number", f"{step['right']:f}{browser.ENTER}")
        elif step["kind"] == "task":
            self.do_task(step["question"]["views"])
        if step["kind"] in ("choice", "number"):
            self.assertEqual(self.browser.text("feedback"), "Right!")
        elif step["answer"]["views"]:
            self.browser.click("#next")
        for view in step["answer"]["views"][step["answer"]["first"] + 1:][:1]:
            self.browser.click("#later")
            self.assertEqual(self.browser.text("caption"), view["caption"])
        self.browser.click("#next")

    def test_built_in_lessons(self):
        for listed in cli.answer("lesson", "list")["lessons"]:
            if not cli.FULL and listed["id"] not in SAMPLE:
                continue
            with self.subTest(listed["id"]):
                page = self.folder / f"{listed['id']}.html"
                cli.output("lesson", "export", listed["id"], "-o", page)
                self.assertLess(page.stat().st_size, MOST_BYTES)
                self.browser.open(page)
                for step in lesson_in(page)["steps"]:
                    self.do_step(step)
                self.assertRegex(self.browser.ask("summaryField.value"), "right at the first try")
                self.assertEqual((self.browser.complaints(), self.browser.requests()), ([], {page.as_uri()}))

    def test_a_teachers_lesson(self):
        page = self.folder / "own.html"
        result = cli.run("lesson", "export", "-", "-o", page, stdin=OWN)
        self.assertIn("Step 3 cannot be played", result.stderr)
        self.assertNotIn("my eyes", page.read_text(encoding="utf-8"))
        self.browser.open(page)
        self.assertEqual((self.browser.ask("document.title"), self.browser.text("text")), (HOSTILE, HOSTILE))
        rows = [line.split("\t") for line in (cli.DATA / "answers.tsv").read_text(encoding="utf-8").splitlines()[1:]]
        read = self.browser.ask(f"{json.dumps(rows)}.map(row => readNumber(row[0], row[1], '.'))")
        for (typed, _, wanted), number in zip(rows, read):
            if re.fullmatch(r"[-\d.]+", wanted):
                self.assertAlmostEqual(number, float(wanted), msg=typed)
            else:
                self.assertIsNone(number, typed)
        self.browser.type("#number", "2 m" + browser.ENTER)
        self.browser.type("#next", browser.ENTER)
        self.browser.type("#targets [aria-label*='take 2']", browser.ENTER)
        self.browser.open(page)
        self.assertIn("is met by", self.browser.text("feedback"))
        self.browser.click("#choices button")
        self.browser.type("#targets [aria-label*='take 1']", browser.ENTER)
        for _ in range(4):
            self.browser.click("#next")
        self.assertEqual(self.browser.ask("summaryField.value").splitlines()[1:], [
            "0 of 2 right at the first try", "Step 1: guessed “2 m”", "Step 2: right at try 2",
            "Step 3: looked at the solution"])
        self.assertEqual(self.browser.complaints(), [])


if __name__ == "__main__":
    unittest.main()
