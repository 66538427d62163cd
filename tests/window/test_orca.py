"""The window and every built-in lesson, by keyboard and by what Orca says. It is part of the full run."""

import os
import re
import unittest

import cli
import desktop
import listeners
from desktop import App, wait
from listeners import verbatim
from pupil import Pupil
from targets import BUTTONS, HANDLES, read_lesson


class Lessons(unittest.TestCase):
    def set_up(self, task):
        self.pupil.use(*BUTTONS.get(task, []))
        for handle, keys in [] if task in BUTTONS else HANDLES[task]:
            self.pupil.go_to_the_board(handle)
            self.pupil.tab_to(handle)
            self.app.key(*keys.split())

    def win(self):
        """The computer's replies must be heard too."""
        while True:
            self.pupil.play_best()
            said = orca.hears(r"Well done!|played [\s\S]* played ")
            if "Well done!" in said or cli.answer("solve", self.app.link())["over"]:
                return

    def answer(self, task, step):
        outcome, asked = "Well done!", orca.place
        if "Choice1" in step:
            outcome = "Right!"
            self.pupil.tab_to(f"^{re.escape(step['Choice' + step['Answer']])}$")
            self.app.key("Return")
        elif "Answer" in step:
            outcome = "Right!"
            self.app.fill("^Your guess$", step["Answer"])
        elif step.get("Task") == "move":
            self.pupil.play_best()
        elif step.get("Task") == "win":
            if "player1=perfect" in step["Position"]:
                wait(lambda: "moves=" in self.app.link(), "the computer to begin")
            self.win()
        elif step.get("Task") == "setup":
            self.set_up(task)
        elif step.get("Task") == "explain":
            outcome = "You wrote.*it must"
            self.pupil.tab_to("^Your reason")
            self.app.type("it must")
            self.pupil.tab_to("^Done$")
            self.app.key("Return")
        else:
            outcome = ""
            self.app.key("Next")
        orca.hears(outcome, verbatim(step.get("Reveal", "")), since=asked)

    def follow(self, name):
        lesson, steps = read_lesson(name)
        puzzle = re.match(r"after-you:(\w+)", steps[0]["Position"])[1]
        self.app.open(f"after-you:{puzzle}")
        orca.hears(r"\?")
        self.app.key("alt+2")
        if name != puzzle:
            orca.hears("Step 1 of")
            self.pupil.tab_to("^Steps and Lessons$")
            self.app.key("Return")
            self.pupil.tab_to(f"^{re.escape(lesson['Lesson']['Title'])}$", "Down")
            self.app.key("Return")
        for number, step in enumerate(steps, 1):
            asked = [verbatim(step[key]) for key in step if re.match("text|choice", key)]
            orca.hears(f"Step {number} of {len(steps)}", *asked)
            if {"answer", "task", "reveal"} & set(step):
                self.answer((name, number), step)
            self.app.key("Next")
        orca.hears(verbatim(f"That was “{lesson['Lesson']['Title']}”."))

    def test_every_lesson(self):
        names = os.environ.get("AFTER_YOU_LESSONS", "").split()
        for name in names or [lesson["id"] for lesson in cli.answer("lesson", "list")["lessons"]]:
            with self.subTest(name), App(env=listeners.LENIENT) as self.app:
                self.pupil = Pupil(self.app, orca)
                orca.hears("After You")
                self.follow(name)


class Window(unittest.TestCase):
    def start(self, link):
        self.app = self.enterContext(App(link, env=listeners.LENIENT))
        self.pupil = Pupil(self.app, orca)
        orca.hears(r"– After You\.?\n")  # the greeting, which comes after the window's own "After You frame"

    def keys(self, *script):
        """Presses each key, and waits for the words that go with it."""
        for key, words in script:
            self.app.key(key)
            said = orca.hears(words)
        return said

    def press(self, name, words, key="Tab"):
        self.pupil.tab_to(name, key)
        self.keys(("Return", words))

    def test_results_and_reasons(self):
        self.start("after-you:nim?start=23")
        self.keys(("F6", "takes at most"), ("ctrl+1", "Red wins in 18"), ("ctrl+2", "rung"), ("F7", "rung"),
                  ("F8", "counter is on 23.*Red wins in 18"), ("ctrl+Next", "forced to draw a triangle"),
                  ("ctrl+1", "Blue wins in 15"))
        self.pupil.arrow_to("^edge B to C, free. Blue wins in 15")
        self.keys(("Return", r"Red played BC[\s\S]*Blue played"))
        self.pupil.arrow_to("^point A")
        start = orca.place
        self.pupil.arrow_to("^edge B to C, red")
        self.assertNotIn("played", orca.hears("red", since=start))

    def test_arguing_with_a_proof(self):
        self.start("after-you:hex?size=3&moves=b2&player2=person")
        self.keys(("ctrl+2", "Red pairs up"), ("F6", "cell"))
        self.pupil.arrow_to("^cell b1")
        self.keys(("Return", "b1 touches one of a pair, so Red takes the other: c1"), ("Escape", "Red pairs up"))
        self.keys(("Tab", "Case a1, a2, c2, c3"), ("Right", "Map of the proof"), ("Return", "Red’s proof"))

    def test_a_game_to_its_end_and_why_it_was_lost(self):
        self.start("after-you:hex?size=2&player2=person")
        self.pupil.arrow_to("^cell b1")
        self.keys(("Right", "Edge of the board"), ("Down", "cell b2"), ("Left", "cell a2"), ("Up", "cell a1"),
                  ("Return", "Red played a1"))
        for cell, words in (("a2", "Blue played a2"), ("b2", "Red played b2"), ("b1", r"Blue played b1.*Blue wins")):
            self.pupil.use(f"^cell {cell}")
            orca.hears(words)
        self.keys(("ctrl+2", "Blue"), ("F7", "a1"), ("ctrl+2", "The reason is hidden"))

    def test_a_wrong_and_a_right_answer_in_practice(self):
        self.start("after-you:hex")
        self.keys(("alt+3", "Find a move that wins"))
        moves = {move["value"]["result"]: move["move"] for move in cli.answer("solve", self.app.link())["moves"]}
        self.pupil.use(f"^cell {moves['loss']},")
        orca.hears(f"Your move, {moves['loss']}, is met by", "Try Again")
        self.keys(("Return", r"cell \w+, "))
        self.pupil.use(f"^cell {moves['win']},")
        orca.hears("Well done!", rf"right move.*\b{moves['win']}\b")
        self.keys(("Next", r"Who wins with best play\?[\s\S]*Red; Blue; Neither"))
        self.press("^Neither", "You said “Neither: a draw”")
        self.pupil.tab_to("^Grade$", "shift+Tab")

    def test_rules_and_dialogs(self):
        self.start("after-you:sim")
        self.keys(("shift+Tab", "not selected radio button"), ("shift+Tab", r"The game.\nselected radio button"))
        self.press("^Rules$", "Whoever completes a triangle", "shift+Tab")
        # Help opens on a drop-down row, through which a new GTK lets Orca 43 hear no news.
        self.keys(("Escape", "Rules|not pressed"), ("F1", "Help" if desktop.NEW_GTK else "Controls"),
                  ("Tab", "Red and Blue take turns"), ("Escape", "Rules"), ("F2", "Note on this position"),
                  ("Escape", "Rules"))
        self.press("^Hunt for", "doomed in 18")

    def test_figures_and_fields(self):
        self.start("after-you:rope")
        self.pupil.use("^Guess: Kitten")
        orca.hears("15.92 cm")
        self.pupil.tab_to("^Radius$")
        self.assertRegex(self.keys(("Tab", "6371 km.*slider|slider 6371 km")), r"(slider|km)\.\n")
        self.keys(("Right", "8590 km"))
        self.app.open("after-you:diffuser")
        orca.hears("Which depths")
        self.keys(("F6", "A wall of"), ("Down", "Diffusion 0"))
        self.pupil.tab_to("^Prime$")
        self.app.type("9\n")
        orca.hears("not an odd prime")

    def test_what_only_the_picture_shows(self):
        self.start("after-you:angles")
        self.keys(("F8", r"10 \+ 25 ≠ 25"))
        self.press("^Next Law$", "Triple quad")
        self.app.open("after-you:coins?player1=person&player2=person")
        orca.hears("last coin")
        self.pupil.tab_to("^table,", "shift+Tab")
        self.keys(("Right", r"\([-.0-9]+, [-.0-9]+\)"), ("ctrl+d", "Enter places a ring"), ("Return", "mark"))
        self.app.open("after-you:chess?fen=8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w&goal=queen&player1=person&map=kings")
        orca.hears("Chess")
        self.keys(("ctrl+1", "White wins the pawn race.*b1 b3 – a7"))

    def test_presenting_with_votes(self):
        self.start("after-you:rope")
        self.keys(("alt+2", "Step 1 of"), ("F5", "tallest thing"), ("shift+Tab", "A child"), ("Return", "A child: 5"),
                  ("Next", "A kitten!.*A child 5"), ("F8", "tallest thing.*15.92 cm"), ("b", "screen is blank"),
                  ("b", "sees the screen again"), ("Escape", "step 1 – After You"))

    def test_editing_a_lesson(self):
        self.start("after-you:sim")
        self.keys(("ctrl+shift+l", "as step 1"), ("ctrl+shift+l", "as step 2"), ("ctrl+k", "New"))
        self.press("^New lesson$", "2 steps")
        self.app.focus()
        self.press("^Edit$", "New lesson")
        self.app.gone("^Follow$")
        self.app.focus()
        self.pupil.tab_to("^About the lesson$")
        self.keys(("F6", "stand in a ring"))
        self.press("^Move the Step Up$", "Step 1 of 2", "shift+Tab")


def setUpModule():
    global orca
    orca = unittest.enterModuleContext(listeners.orca())


if __name__ == "__main__":
    listeners.require_orca()
    desktop.main()
