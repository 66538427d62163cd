"""Lessons, presenting, practice and the dialogs, in the real window."""

import re
import unittest

import cli
import desktop
import listeners
from desktop import App, wait, xdotool
from stored import choose_file, holds


def step_of(app):
    return [int(number) for number in re.findall(r"\d+", app.find(r"^Step \d+ of").name)]


def go_to_a_choice(app):
    while not app.all(r"^\+5$"):
        before = step_of(app), len(app.nodes())
        app.key("Next")
        wait(lambda: (step_of(app), len(app.nodes())) != before, "the lesson to go on")


class Class(unittest.TestCase):
    def test_a_wrong_try_is_refuted_and_progress_is_remembered(self):
        with App("after-you:sim") as app:
            app.press("^Lesson$", "radio")
            app.find("^Step 1 of")
            app.press("^edge A to B")
            app.find("^Your move, AB, is met by")
            app.key("Return")
            app.gone("^Try Again$")
            app.press("^edge A to C")
            app.find("^Well done!$")
            app.press("^Next$")
            app.find("^Step 2 of")
            app.key("alt+1")
            self.assertEqual(app.link(), "after-you:sim")
        with App(home=app.home) as app:
            app.key("alt+2")
            app.find("^Step 2 of")

    def test_presenting_hides_answers_from_all_but_the_teacher(self):
        with App("after-you:sim?player2=person&moves=AB%20CD") as app:
            app.key("ctrl+1", "alt+Home")
            app.find("^Blue wins in 15 moves$")
            app.key("F5")
            app.find("^Leave$")
            app.gone("wins in")
            app.focus()
            app.key("Next")
            app.find("^edge A to B, red")
            app.key("b")
            app.find("^Show the screen again$")
            app.key("period", "Next", "Next")
            app.find("wins in")
            app.key("Prior")
            app.gone("wins in")
            self.assertGreaterEqual(app.find("^Leave$", "label").box()[3], 24)
            self.assertGreaterEqual(app.find("^Leave$", "button").box()[3], 44)
            app.press("^More$")
            app.press("^Teacher’s Window$", "item")
            app.answer("Open Anyway")

            app.find("wins in")
            projector = app.find("^After You$", "window")
            self.assertFalse([node for node in projector.descendants() if "wins" in node.name])
            [node for node in projector.descendants() if node.name == "Leave"][0].press()
            app.find("^Present$")
            app.gone("^Teacher’s Window$")

    def test_only_the_window_in_use_is_heard(self):
        with App("after-you:sim?player2=person") as app:
            user = listeners.on_the_bus(desktop.NEW_GTK)
            app.key("F5")
            app.find("^Leave$")
            projector = wait(lambda: (window := app.top_window()) != app.window and window, "the projector")
            app.press("^More$")
            app.press("^Teacher’s Window$", "item")
            app.answer("Open Anyway")
            app.find("^Blue wins in 15 moves$")
            app.focus()
            app.key("F8")
            user.hears("Free edges.*Blue wins in 15")
            xdotool("windowfocus", "--sync", projector)
            app.key("F8")
            user.hears("Free edges")
            app.press("^edge A to B")
            app.find("^Blue wins in 14 moves$")
            app.key("F8")
            self.assertNotIn("wins", user.hears("Red edges: AB"))

    def test_a_reading_keeps_its_order_whatever_news_is_waiting(self):
        with App("after-you:sim?player2=person") as app:
            user = listeners.on_the_bus(desktop.NEW_GTK)
            app.key("ctrl+1")
            user.hears("Blue wins in 15")
            app.key("ctrl+1", "ctrl+1", "F8")
            self.assertRegex(user.hears(r"Free edges[\s\S]*\n"), "Free edges.*Blue wins in 15")

    def test_the_presenters_buttons_stay_in_place(self):
        def places():
            return [app.centre(f"^{name}$") for name in ("Back", "Next", "Class 1", "Answers", "More", "Leave")]

        with App("after-you:rope") as app:
            app.key("alt+2", "F5")
            app.find("^Leave$")
            app.focus()
            first = places()
            self.assertEqual([node.name.split(",")[0] for node in app.all("^Guess: ")],
                             ["Guess: Hair", "Guess: Ant", "Guess: Kitten", "Guess: Child"])
            self.assertFalse(app.find("^Answers$", "button").has("sensitive"))
            app.key("Next")
            wait(lambda: app.find("^Answers$", "button").has("sensitive"), "the answer")
            self.assertEqual(places(), first)
            app.key("Next")
            app.find("^Much larger$")
            app.gone("^Guess: ")
            app.key("Next", "Next")
            wait(lambda: app.find("^Restart$", "button").has("sensitive"), "the task")
            self.assertEqual(places(), first)

    def test_the_teacher_runs_the_timer(self):
        with App("after-you:sim") as app:
            app.key("F5")
            app.press("^More$")
            app.press("^Teacher’s Window$", "item")
            app.answer("Open Anyway")
            app.find("^Blue wins in 15 moves$")
            app.press("^Timer$")
            app.press("^10 Minutes$", "item")
            wait(lambda: len(app.all(r"^\d+:\d\d$", "button")) == 2, "the timer in both windows")
            app.press(r"^\d+:\d\d$")
            app.gone(r"^\d+:\d\d$")

    def test_each_class_has_its_own_votes(self):
        with App("after-you:sim") as app:
            app.key("alt+2", "F5")
            app.find("^Leave$")
            app.focus()
            go_to_a_choice(app)
            app.press(r"^\+5$")
            app.find("^5$", "label")
            app.press("^More$")
            app.press("^Classes…$", "item")
            app.press("^Add a Class$")
            app.find("^Step 1 of")
            app.gone("^5$", "label")
            app.find("^Class 2$", "button")
            app.focus()
            app.click("^Class 1$", "")
            app.find("^5$", "label")
            app.dismiss("^Add a Class$")
            app.press("^Next$")
            app.find("^✓ ", "label")

    def test_practice_with_numbers_is_remembered(self):
        with App("after-you:rope") as app:
            app.key("alt+3")
            question = app.find("^A tight rope").name
            metres = int(re.findall(r"(\d+)\sm\b", question)[-1])
            app.fill("^Your guess$", f"{metres}/6.283" if "longer" in question else str(metres * 6.283))
            app.find("^1 solved at the first try$")
        with App(home=app.home) as app:
            app.key("alt+3")
            app.find("^1 solved at the first try$")

    def test_dialogs(self):
        with App("after-you:sim") as app:
            for key, sign in (("F1", "^Controls$"), ("ctrl+question", "^Stop presenting$"),
                              ("ctrl+e", "^Format$"), ("ctrl+comma", "^Solved endings take")):
                app.key(key)
                app.dismiss(sign)
            app.press("^Share$")
            app.press("^Worksheet…$", "item")
            wait(lambda: app.find("^Save as PDF…$", "button").has("sensitive"), "the worksheet")
            app.dismiss("^Save as PDF…$")
            app.press("^Share$")
            app.press("^Export the Lesson…$", "item")
            wait(lambda: app.find("^Pupil’s Sheet…$", "button").has("sensitive"), "the lesson's answers")
            app.press("^Pupil’s Sheet…$")
            app.find("Save$", "button")  # until then, a Cancel may be that of the progress bar
            choose_file(app, app.home / "sheet.pdf")
            wait(lambda: (app.home / "sheet.pdf").exists(), "the sheet")
            if cli.HAS_PLAYER:
                app.press("^Web Page…$")
                app.find("Save$", "button")
                choose_file(app, app.home / "sim.html")
                wait(lambda: holds(app.home / "sim.html", "</html>"), "the web page")
            wait(lambda: app.key("Escape") or not app.all("^Web Page…$"), "the toast and the dialog to go")
            app.focus()
            app.key("alt+1")
            if cli.HAS_PLAYER:
                app.press("^Share$")
                app.press("^Web Page…$", "item")
                app.press("^Save…$")
                choose_file(app, app.home / "all.html")
                wait(lambda: holds(app.home / "all.html", "</html>"), "the explorer's page")
                wait(lambda: app.key("Escape") or not app.all("^Save…$"), "the toast and the dialog to go")
                app.focus()

            app.press("^Hunt for")
            app.find("(?i)^Hunt for dead ends$", "dialog")
            app.press("9 moves")
            app.gone("(?i)^Hunt for dead ends$", "dialog")
            app.focus()
            self.assertEqual(app.link().count("%20"), 8)
            if not cli.SANITIZED:
                app.press("^Main Menu$")
                app.press("^Check the Claims$", "item")
                app.find("^Holds$")


if __name__ == "__main__":
    desktop.main()
