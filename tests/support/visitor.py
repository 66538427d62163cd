"""Someone who uses an exported page, and knows the best move because the command line tells them."""

import collections
import json
import re
import tempfile
import unittest
from pathlib import Path

import browser
import cli
from targets import targets_of

ARROWS = {"Right": (1, 0), "Left": (-1, 0), "Down": (0, 1), "Up": (0, -1)}
MOST_KEYS = 80
SETTLED = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


@unittest.skipUnless(browser.Chromium.is_installed(), "Chromium is not installed")
class PageTest(unittest.TestCase):
    """Each test has a phone's screen, and must leave no complaint in the console. Its browser is its own, since a page
    resumes from what the browser has stored."""

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))

    def setUp(self):
        self.browser = browser.Chromium(360, 640)
        self.addCleanup(self.browser.close)
        self.visitor = ByFinger(self.browser)

    def tearDown(self):
        self.assertEqual(self.browser.complaints(), [])

    @classmethod
    def export(cls, name, *words, **options):
        """The address of the page that a command writes."""
        cli.output(*words, "-o", cls.folder / f"{name}.html", **options)
        return (cls.folder / f"{name}.html").as_uri()


class Visitor:
    """A subclass has hands: press() a button, use() a target, and type()."""

    def __init__(self, page):
        self.page = page

    def link(self):
        return self.page.ask("document.getElementById('player').dataset.link")

    def find(self, pattern):
        """The selector of the target or the scene's button with this name, once there is one."""
        found = self.page.wait(f"""[...document.querySelectorAll('[data-do=use]')].find(
            each => new RegExp({json.dumps(pattern)}).test(each.getAttribute('aria-label') || each.innerText))?.id""")
        return f"[id={json.dumps(found)}]"

    def find_button(self, pattern):
        """The same for one under the scene, or None."""
        names = self.page.ask("[...document.querySelectorAll('#tools button')].map(each => [each.id, each.innerText])")
        return next((f"[id={json.dumps(found)}]" for found, name in names if re.search(pattern, name)), None)

    def middle(self, selector):
        self.page.ask(SETTLED)
        return self.page.ask(f"""(box => [box.x + box.width / 2, box.y + box.height / 2])(
            document.querySelector({json.dumps(selector)}).getBoundingClientRect())""")

    def begin(self, name="Pupil"):
        self.type("#name", name)
        self.page.wait_for("#counter")

    def make_move(self, move):
        before = self.link()
        # Where targets are small, the scene has a button that makes the move, perhaps once the target is picked.
        button = f"^(Play|Take Slice) {re.escape(move)}$"
        if ":" in move:
            button = "^Take {1} from heap {0}$".format(*move.split(":"))
        for pattern in [] if self.find_button(button) else targets_of(before, move):
            self.use(pattern)
        if self.link() == before and not self.page.text(".right") and self.find_button(button):
            self.press(self.find_button(button))
        self.page.wait(f"document.getElementById('player').dataset.link !== {json.dumps(before)} || "
                       "document.querySelector('.right')")

    def play_best(self):
        self.make_move(next(move["move"] for move in cli.answer("solve", self.link())["moves"] if move["best"]))
        self.page.wait("document.getElementById('player').dataset.turn === 'person'")


class ByFinger(Visitor):
    def press(self, selector):
        self.page.tap(selector)

    def use(self, pattern):
        edge = re.match(r"\^edge (.) to (.)", pattern)
        selector = self.find(pattern)
        if edge:
            # The middle of an edge may lie on another.
            one, other = (self.middle(self.find(f"^point {point}")) for point in edge.groups())
            self.page.drag([0.6 * start + 0.4 * end for start, end in zip(one, other)])
        elif self.page.ask(f"!!document.querySelector({json.dumps('#board ' + selector)})"):
            self.page.drag(self.middle(selector))
        else:
            self.press(selector)

    def type(self, selector, text):
        self.press(selector)
        self.page.press(*text)
        self.press(f"[data-submits={selector[1:]}]")


class ByKeyboard(Visitor):
    def has_focus(self, selector):
        return self.page.ask(f"document.activeElement.matches({json.dumps(selector)})")

    def tab_to(self, selector):
        self.page.wait_for(selector)
        goes_back = False
        for _ in range(MOST_KEYS):
            if self.has_focus(selector):
                return
            is_behind = self.page.ask(f"document.querySelector({json.dumps(selector)})"
                                      ".compareDocumentPosition(document.activeElement) & 4")
            # Within the board the player has an order of its own, so it goes on the way that it came in.
            if not self.has_focus(f"#board:has({selector}) *"):
                goes_back = is_behind
            self.page.press(["Shift", "Tab"] if goes_back else "Tab")
        raise AssertionError(f"Tab does not reach {selector}")

    def press(self, selector):
        self.tab_to(selector)
        self.page.press("Enter")

    def use(self, pattern):
        """Heads for the target, and tries another way where that has led in a circle."""
        selector = self.find(pattern)
        self.tab_to("#board button")
        goal, tries = self.middle(selector), collections.Counter()
        for _ in range(MOST_KEYS):
            if self.has_focus(selector):
                self.page.press("Enter")
                return
            here, name = self.middle(":focus"), self.page.ask("document.activeElement.id")
            key = min(ARROWS, key=lambda key: (
                tries[name, key], -sum((to - start) * way for to, start, way in zip(goal, here, ARROWS[key]))))
            tries[name, key] += 1
            self.page.press(key)
        raise AssertionError(f"The arrow keys do not reach “{pattern}”")

    def type(self, selector, text):
        self.tab_to(selector)
        self.page.press(*text, "Enter")
