"""With large text or a small window, in German: what has just happened can be seen whole, without scrolling."""

import gettext
import re
import unittest
from pathlib import Path

import cli
import desktop
from desktop import App, wait
from sight import Sight

LAPTOP, PHONE, BOTH = ((1366, 768), 2), ((360, 600), 1), ((360, 600), 2)
OTHERS = [((1366, 768), 1.5), ((1024, 600), 2), ((700, 900), 1)]
GERMAN = gettext.translation("after-you", Path(desktop.APP).parents[1] / "po", ["de"])
LEAST_BOARD, NAME_WIDTH = 200, 100  # pixels


def named(text, role="button"):
    """A message, whole and with anything for its blanks."""
    return "^" + ".*".join(map(re.escape, re.split(r"%(?:\d\$)?[sd]", GERMAN.gettext(text)))) + "$", role


def start(link, screen):
    size, scale = screen
    app = App(link, size=size, env={"LANGUAGE": "de"}, text_scale=scale)
    return app, Sight(app, size)


def screens(*usual):
    return [LAPTOP, PHONE, BOTH, *OTHERS] if cli.FULL else usual


class InSight(unittest.TestCase):
    def test_a_wrong_and_a_right_move_in_practice(self):
        for screen in screens(LAPTOP, BOTH):
            app, sight = start("after-you:hex", screen)
            with self.subTest(screen), app:
                app.key("alt+3")
                sight.see(named("%s to move. Find a move that wins.", "label"), named("Show Me"))
                moves = {move["value"]["result"]: move["move"] for move in cli.answer("solve", app.link())["moves"]}
                app.press(f"^Feld {moves['loss']},")
                sight.see((rf"\b{moves['loss']}\b.*: ", "label"), named("Try Again"))
                app.press(*named("Try Again"))
                app.gone(*named("Try Again"))
                app.press(f"^Feld {moves['win']},")
                sight.see(named("Well done!", "label"), (rf"\b{moves['win']}\b.*\.", "label"), named("Next"))
                app.press(*named("Next"))
                sight.see(named("%s to move. Who wins with best play?", "label"), named("Red"))
                app.press(*named("Neither: a draw"))
                sight.see(named("You said “%s”. Not quite.", "label"), named("Next"))

    def test_a_game_to_its_end_and_why_it_was_lost(self):
        app, sight = start("after-you:sim?points=4&player2=person", LAPTOP)
        with app:
            for edge, mover in zip(("AB", "CD", "BC", "AD", "AC"), ("Rot", "Blau") * 3):
                sight.see((f"^{mover} ist am Zug", "label"), ("^Sim$", "image"))
                app.press(rf"^Kante.* {edge[0]}\b.*{edge[1]},")
            sight.see(("^Blau gewinnt", "label"), ("^Sim$", "image"), named("Play Again"))
            app.key("ctrl+2")
            sight.see(("^1/", "label"), ("Dreieck", "label"), ("^Sim$", "image"))

    def test_a_move_against_a_proof_is_answered(self):
        app, sight = start("after-you:hex?size=3&moves=b2&player2=person", LAPTOP)
        with app:
            app.key("ctrl+2")
            sight.see(named("Map of the proof"))
            app.press("^Feld b1,")
            sight.see((r"\bb1\b.*\bc1\b", "label"), ("^Hex$", "image"), named("Back to the case before"))

    def test_the_home_page_and_the_editor(self):
        for screen in screens(LAPTOP, BOTH):
            app, sight = start("after-you:logic", screen)
            with self.subTest(screen), app:
                app.key("ctrl+shift+l", "alt+0")
                sight.see(named("Open…"), named("Main Menu"), named("Who should start?", "label"))
                app.open(Path(__file__).parents[1] / "data/released/35597ee/files/counting-down.lesson")
                app.press(*named("Edit"))
                app.gone(*named("Follow"))
                sight.see(named("Home"), named("Main Menu"), named("Rules"), named("Answer"))
                if screen in (PHONE, BOTH, OTHERS[1]):
                    app.press(*named("Words and Answer"))
                    sight.see(named("Question or text", "text"), named("Set-up"))
                    app.press(*named("Main Menu"))
                    app.find(*named("Try It", "item"))
                else:
                    sight.see(named("Question or text", "text"), named("Try It"), named("Present"))

    def test_the_choices_of_a_lesson_and_its_answer(self):
        choices = [(f"^{choice}$", "button") for choice in ("Ein Haar", "Eine Ameise", "Ein Kätzchen", "Ein Kind")]
        for screen in screens(LAPTOP, PHONE):
            app, sight = start("after-you:rope", screen)
            with self.subTest(screen), app:
                app.key("alt+2")
                # With both, the question alone takes most of the window.
                sight.see(("^Ein Seil liegt", "label"), *choices[:2 if screen == BOTH else None])
                app.press(*choices[0])
                sight.see(("^Du hast „.*“ gesagt", "label"), ("^Ein Kätzchen!", "label"), named("Next"))

    def test_the_verdict_and_a_reason_with_its_cases(self):
        link = "after-you:hex?size=4&moves=b3&player2=person"
        for screen in screens(LAPTOP, PHONE, BOTH):
            app, sight = start(link, screen)
            with self.subTest(screen), app:
                app.key("ctrl+1")
                sight.see(named("Who gets across the board?", "label"), ("Rot gewinnt$", "label"))
                app.key("ctrl+2")
                sentence = ("^.{60}", "label")
                sight.see(("^1/", "label"), named("Back to the case before"), named("Case %s"),
                          named("Map of the proof"), named("Next step of the reason"), sentence)
                if screen in (LAPTOP, PHONE):
                    board, words = sight.see(("^Hex$", "image"), sentence)
                    self.assertGreater(board[3], LEAST_BOARD)
                    self.assertGreater(words[2], 0.85 * board[2] if screen == PHONE else 0.6 * board[2])

    def test_the_verdict_stays_when_the_panel_is_put_away(self):
        app, sight = start("after-you:sim?points=5", ((1280, 800), 1))
        with app:
            app.key("ctrl+1", "shift+F9")
            sight.see((f"^{GERMAN.gettext('With best play')}: ", "label"))

    def test_pizza_is_played_to_its_end_with_both(self):
        app, sight = start("after-you:pizza?slices=1,90,9&player2=person", BOTH)
        take = named("Take Slice %s")
        with app:
            sight.see(named("Can the cutter get more than half?", "label"), named("Main Menu"), named("Rules"),
                      ("", "scroll bar"))
            self.assertFalse(sight.look(*take, app.nodes()))
            app.key("F6")
            while not app.find(*take).has("focused"):
                before = app.focused()
                app.key("Tab")
                wait(lambda: app.focused() not in ([], before), "the focus to move")
            sight.see(take)
            for prompt in ("^B ist am Zug", "^A ist am Zug", "gewinnt"):
                app.press(*take)
                app.find(prompt, "label")
            sight.see(("gewinnt", "label"))

    def test_a_phone_has_room_for_the_name_of_the_puzzle(self):
        app, sight = start("after-you:logic", PHONE)
        with app:
            wait(lambda: sight.see(named("True or False", "label"), named("Undo"))[0][2] >= NAME_WIDTH, "the name")


if __name__ == "__main__":
    desktop.main()
