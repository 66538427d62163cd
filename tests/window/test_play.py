"""Games in the real window, by pointer, keyboard and screen reader."""

import re
import unittest

import cli
import desktop
from desktop import App, wait, xdotool

PEOPLE = {"player1": "person", "player2": "person"}
# A short game on each page: its link, the targets to use, and how it ends.
GAMES = [
    (cli.link("coins", radius=0.6, **PEOPLE), [r"^free place at \(0, 0\)"], "wins"),
    (cli.link("nim", start=3, **PEOPLE), ["^2, take 1", "^1, take 1", "^0, take 1"], "^Blue wins"),
    (cli.link("sim", **PEOPLE), ["^point A", "^point B", "^edge D to E", "^edge B to C", "^edge E to F", "^point A",
                                 "^point C"], "^Blue wins"),
    (cli.link("pizza", slices="1,3,1", look="toppings", **PEOPLE), ["^slice 2", "^slice 1", "^slice 3"],
     "^A wins, 4 to 1"),
    (cli.link("chess", fen="k7/8/1K6/8/8/8/8/7R w - - 0 1", **PEOPLE), ["^h1", "^h8"], "White wins|[Cc]heckmate"),
    (cli.link("logic", formula="AB+C", **PEOPLE), ["^atom C"], "^True wins"),
    (cli.link("hex", size=2, **PEOPLE), ["^cell b1", "^cell a1", "^cell a2"], "wins"),
]
CONTROLS = ("button", "check box", "combo box", "text", "slider", "switch", "list item", "entry")
SLOW = cli.link("hex", size=7, player2="perfect")


class Play(unittest.TestCase):
    def play_all(self, use, half):
        """The quick run plays each game in one of the two ways."""
        with App(leaks=True) as app:
            for link, targets, ending in GAMES if cli.FULL else GAMES[half::2]:
                app.open(link)
                app.gone("^Play Again$")
                for target in targets:
                    use(app, target)
                app.find("^Play Again$")
                app.find(ending, "label")

    def test_games_by_pointer(self):
        self.play_all(App.click, 0)

    def test_games_by_screen_reader(self):
        self.play_all(App.press, 1)

    def test_keyboard_alone(self):
        with App(cli.link("hex", size=2, **PEOPLE)) as app:
            app.key("F6", "Right", "Return", "Left", "Return", "Down", "Return")
            app.find("^Play Again$")
            self.assertRegex(app.link(), "moves=b1%20a1%20[ab]2$")
            app.open("after-you:angles")
            app.find("^Angles$", "image")
            app.key("F6", "Right")
            self.assertRegex(app.link(), r"^after-you:angles\?[abc]=")

    def test_a_proof_is_argued_with_while_presenting(self):
        with App(cli.link("hex", size=3, moves="b2", **PEOPLE)) as app:
            app.key("F5")
            app.find("^Leave", "button")
            app.focus()
            app.key("ctrl+2")
            app.find("^Case b1, c1$")
            app.click("^cell b1")
            app.find("takes the other: c1", "label")
            app.click("^Map of the proof$")
            app.click("^The start of the proof")
            app.find("^Case b1, c1, seen$")
            app.press("^Leave")
            app.gone("^Leave", "button")
            app.focus()
            self.assertRegex(app.link(), "moves=b2$")

    def test_every_page_is_named_described_and_keeps_its_secret(self):
        with App("after-you:coins") as app:
            for puzzle in cli.answer("list")["puzzles"]:
                self.assertGreater(len(app.scene(puzzle["title"]).description()), 20)
                nodes = app.nodes()
                unnamed = [node for node in nodes if re.match("(Gtk|Adw|Ay)[A-Z]|$", node.name)
                           and node.role().endswith(CONTROLS)]
                self.assertEqual(unnamed, [])
                words = " ".join(f"{node.name} {node.description()}" for node in nodes)
                self.assertNotRegex(words, r"wins in|wins,|best move|With best play|zugzwang:|15\.9|mistake\.")
                app.key("ctrl+Next")

    def test_answers_mark_mistakes_and_lead_back_to_them(self):
        with App(cli.link("sim", moves="AB BE AC CE AD DE AF FE AE", **PEOPLE)) as app:
            app.key("ctrl+1", "ctrl+3")
            app.find("^Red wins in 1 move$")
            app.find("^This is zugzwang")
            wait(lambda: [node.name for node in app.all("✕", "button")] == ["CE ✕", "AD ✕", "EF ✕"], "the mistakes")
            app.press("^edge B to C")
            app.press("^Find the Losing Move$")
            app.find("^Here EF threw the game away")
            app.press("^Hint$")
            app.find("^Hint: .. is a best move")

    def test_undo_returns_to_the_person_and_going_back_keeps_the_old_line(self):
        with App("after-you:sim") as app:
            app.press("^edge A to B")
            wait(lambda: len(app.all("^[A-F]{2}$", "button")) == 2, "the reply")
            app.key("ctrl+z")
            self.assertEqual(app.link(), "after-you:sim")
            app.key("ctrl+y", "alt+Home")
            app.press("^edge C to D")
            app.press("^or AB$")
            app.find("Press Play")
            self.assertEqual(app.link(), "after-you:sim?moves=AB")
            app.key("ctrl+r")
            self.assertEqual(app.link(), "after-you:sim")
            app.key("ctrl+z")
            self.assertEqual(app.link(), "after-you:sim?moves=AB")
            app.press("^Increase: Points$")
            app.find("^point G")
            app.press("^Go Back")
            app.gone("^point G")
            self.assertEqual(app.link(), "after-you:sim?moves=AB")

    def test_what_does_not_apply_is_not_offered(self):
        offers = "^Hunt for|^Can it be a draw"
        with App("after-you:sim") as app:
            app.find(offers)
            app.open("after-you:sim?goal=make")
            app.find("^Who draws the first triangle")
            app.gone(offers)
            app.open("after-you:sim?goal=make&view=proof")
            app.press("^The game$", "radio")
            app.gone(offers)

    def test_the_focus_keeps_up_with_the_game(self):
        with App("after-you:nim?start=99&player2=person") as app:
            app.press("^89, take 10$")
            app.press("^80, take 9$")
            app.find("^80, under the counter")
            wait(lambda: [node for node in app.all(", take ") if node.has("focused")], "a move to have the focus")

    def test_undo_cancel_and_quit_during_a_slow_solve(self):
        with App(SLOW) as app:
            app.key("ctrl+1")
            app.find("^Cancel$")
            app.click("^cell a1")
            app.key("ctrl+z")
            app.press("^Cancel$")
            app.find("^Solve$")
            self.assertEqual(app.link(), "after-you:hex?size=7")
            app.press("^Solve$")
            app.find("^Cancel$")

    def test_a_drag_is_one_step_and_does_not_survive_undo(self):
        with App("after-you:angles") as app:
            x, y = app.centre("^[Cc]orner C")
            app.point_at(x, y)
            xdotool("mousedown", 1, "mousemove_relative", 60, 0, "sleep", 0.1, "mousemove_relative", 60, 0, "mouseup",
                    1)
            self.assertRegex(app.link(), r"\?c=")
            app.key("ctrl+z")
            self.assertEqual(app.link(), "after-you:angles")
            app.point_at(x, y)
            xdotool("mousedown", 1, "mousemove_relative", 90, 0)
            self.assertRegex(app.link(), r"\?c=")
            app.key("ctrl+z")
            xdotool("mousemove_relative", 60, 0, "mouseup", 1)
            self.assertEqual(app.link(), "after-you:angles")

    def test_a_toast_can_be_closed_as_it_appears(self):
        spoil_freed_memory = {"GLIBC_TUNABLES": "glibc.malloc.tcache_count=0", "MALLOC_PERTURB_": "165"}
        with App("after-you:sim", animated=True, env=spoil_freed_memory) as app:
            app.key("ctrl+l")
            app.find("^Link copied$")
            self.assertNotIn("GtkImage", [node.name for node in app.all("", "button")])
            app.key(*["Escape", "ctrl+l"] * 20, "Escape")
            xdotool("sleep", 0.6)  # the toasts slide away
            self.assertEqual(app.link(), "after-you:sim")

    def test_the_focus_arrives_on_a_move_and_pages_turn_from_the_panel(self):
        with App("after-you:nim?start=23&player2=person") as app:
            app.key("F6", "Return")
            self.assertIn("moves=", app.link())
            app.fill("^Starting number$", "30")
            app.key("ctrl+Next")
            app.scene("Sim")

    def test_typed_input(self):
        with App("after-you:logic") as app:
            app.fill("^Formula$", "<b>&amp;%s", "shift+Tab")
            app.find("“<”", "label")
            app.fill("^Formula$", "not a or b")
            app.press("^Allow [Ee]ither")
            wait(lambda: app.find("^Formula$", "text").text() == "!A+B", "the formula as it was read")

    def test_right_to_left_mirrors_the_window_but_no_board_or_arrow_key(self):
        with App(cli.link("hex", size=2, **PEOPLE), env={"GTK_DEBUG": "invert-text-dir"}) as app:
            self.assertGreater(app.centre("^Undo$")[0], app.centre("^Share$")[0])
            self.assertLess(app.centre("^cell a1")[0], app.centre("^cell b1")[0])
            app.key("F6", "Right", "Return")
            self.assertRegex(app.link(), "moves=b1$")

    def test_a_narrow_window_keeps_the_room_for_the_scene(self):
        with App("after-you:sim", size=(360, 600)) as app:
            app.gone("^Players$")
            wait(lambda: 340 <= app.scene("Sim").box()[2] <= 360 and app.scene("Sim").box()[3] >= 300, "the scene")
            app.press("^Answers and Set-up$")
            app.find("^Players$")
        with App("after-you:sim", size=None, home=app.home) as app:  # narrow from its first frame
            app.find("^Answers and Set-up$")
            app.gone("^Players$")


if __name__ == "__main__":
    desktop.main()
