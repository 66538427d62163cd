"""The page and the command line give the same answers and exercises."""

import json
import math
import random
import unittest

import cli
from visitor import PageTest

POSITIONS = 12 if cli.FULL else 3
SEEDS = (1, 2, 3) if cli.FULL else (1,)
# Its own opening has five men, and would be answered from the values that the page carries.
STARTS = {"chess": "after-you:chess?fen=8/8/8/4k3/8/8/4P3/4K3%20w"}


class Answers(PageTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.explorer = cls.export("explorer", "web")
        cls.puzzles = [puzzle["id"] for puzzle in cli.answer("list")["puzzles"]]

    def setUp(self):
        super().setUp()
        self.browser.open(self.explorer)

    def assert_alike(self, found, wanted, where):
        """Two libraries of mathematics may round the last bit of a sine differently."""
        if isinstance(wanted, dict):
            self.assertEqual(set(found), set(wanted), where)
            for key in wanted:
                self.assert_alike(found[key], wanted[key], f"{where}: {key}")
        elif isinstance(wanted, list):
            self.assertEqual(len(found), len(wanted), where)
            for one, other in zip(found, wanted):
                self.assert_alike(one, other, where)
        elif isinstance(wanted, float):
            self.assertTrue(math.isclose(found, wanted, rel_tol=1e-9, abs_tol=1e-12), f"{where}: {found}, {wanted}")
        else:
            self.assertEqual(found, wanted, where)

    def compare(self, link):
        wanted = cli.answer("solve", link, "--why")
        self.assert_alike(self.browser.ask(f"afterYou.solve({json.dumps(link)}, {{why: true}})"), wanted, link)
        return wanted

    def test_games_played_at_random(self):
        for puzzle in self.puzzles:
            with self.subTest(puzzle):
                choose, moves = random.Random(puzzle).choice, []
                start = STARTS.get(puzzle, f"after-you:{puzzle}?")
                for _ in range(POSITIONS):
                    legal = self.compare(f"{start}&moves={'%20'.join(moves)}" if moves else start).get("moves")
                    if not legal:
                        break
                    moves.append(choose(legal)["move"])

    def test_exercises_and_their_positions(self):
        for puzzle in self.puzzles:
            for seed in SEEDS:
                with self.subTest(puzzle, seed=seed):
                    wanted = cli.answer("worksheet", puzzle, "--seed", seed, "--count", 3)
                    found = self.browser.ask(f"afterYou.exercises('after-you:{puzzle}', {{seed: {seed}, count: 3}})")
                    self.assertEqual(found, wanted)
                    for exercise in wanted["exercises"]:
                        self.compare(exercise["link"])

    def test_a_bad_link_is_refused(self):
        link = "after-you:sim?moves=AB%20AB"
        self.assertIn(self.browser.ask(f"afterYou.solve('{link}').catch(error => error.message)"),
                      cli.refusal("solve", link))


if __name__ == "__main__":
    unittest.main()
