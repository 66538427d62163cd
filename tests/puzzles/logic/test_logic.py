"""True or False through the command line."""

import random
import unittest

import cli


def winning(answer):
    return [move["move"] for move in answer["moves"] if move["value"]["result"] == "win"]


def solve(formula, **settings):
    return cli.answer("solve", cli.link("logic", formula=formula, **settings))


class Logic(unittest.TestCase):
    def test_expected_answers(self):
        rows = cli.table("logic.tsv")
        true_starts, false_starts = (
            cli.solve_all([cli.link("logic", formula=row["formula"], mode=row["mode"], first=first)
                           for row in rows])
            for first in ("true", "false"))
        classes = {"True True": "true", "False False": "false",
                   "True False": "starter", "False True": "second"}
        for row, first, second in zip(rows, true_starts, false_starts):
            with self.subTest(row["formula"]):
                moves = row["true_winning_atoms" if row["mode"] == "own" else "true_winning_assignments_free"]
                outcome = classes[f"{row['winner_true_starts']} {row['winner_false_starts']}"]
                self.assertEqual(first["value"]["result"] == "win", row["winner_true_starts"] == "True")
                self.assertEqual(second["value"]["result"] == "win", row["winner_false_starts"] == "False")
                self.assertEqual(winning(first), moves.strip("-").split())
                self.assertEqual((first["class"], second["class"]), (outcome, outcome))
                self.assertEqual(first["zugzwang"], outcome == "second")

    def test_tic_tac_toe(self):
        answer = solve("@tictactoe3")
        self.assertEqual((answer["class"], winning(answer)), ("starter", ["A1", "A3", "B2", "C1", "C3"]))
        self.assertEqual([solve(f"@tictactoe{size}")["class"] for size in (4, 5)], ["false", "false"])

    def test_y(self):
        expected = {3: (3, 6), 4: (7, 10), 5: (3, 15)} | ({} if cli.SANITIZED else {6: (3, 21)})
        for size, counts in expected.items():
            answer = solve(f"@y{size}")
            self.assertEqual((len(winning(answer)), len(answer["moves"])), counts)

    def test_bridg_it(self):
        for size, bridges in (2, 5), (3, 13):
            answer = solve(f"@bridgit{size}")
            self.assertEqual((answer["class"], len(answer["moves"])), ("starter", bridges))

    def test_game_ends_when_constants_fold(self):
        self.assertFalse(solve("A+!A", mode="free")["over"])
        self.assertEqual(len(solve("A(B+true)")["moves"]), 2)
        for answer in solve("A+true"), solve("AB+C", first="false", moves="A C"):
            self.assertEqual((answer["over"], answer["moves"], answer["value"]["plies"]), (True, [], 0))
            self.assertNotIn("if_pass", answer)

    def test_hard_formula_is_unknown(self):
        draw = random.Random(1)
        clauses = ("+".join(f"{draw.choice(['', '!'])}X{atom}" for atom in draw.sample(range(64), 6))
                   for _ in range(300))
        formula = "".join(f"({clause})" for clause in clauses)
        answer = cli.answer("solve", "logic", f"formula={formula}", "mode=free", "--time-limit", "0.2")
        self.assertEqual((answer["value"]["result"], winning(answer)), ("unknown", []))

    def test_refusals_name_the_place(self):
        self.assertIn("formula: At character 3", cli.refusal("solve", "logic", "formula=A+"))
        self.assertIn("mode=free", cli.refusal("solve", "logic", "formula=!A"))


if __name__ == "__main__":
    unittest.main()
