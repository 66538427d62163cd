"""Sim through the command line."""

import unittest
from collections import Counter

import cli


class Sim(unittest.TestCase):
    def test_expected_answers(self):
        rows = cli.table("sim.tsv")
        answers = cli.solve_all([cli.link("sim", moves=row["moves"].strip("-")) for row in rows])
        for row, answer in zip(rows, answers):
            winning = [move["move"] for move in answer["moves"] if move["value"]["result"] == "win"]
            played = len(row["moves"].strip("-").split())
            self.assertEqual(answer["value"]["result"], "win" if row["winner"] == row["to_move"] else "loss")
            self.assertEqual(played + answer["value"]["plies"], int(row["game_length"]))
            self.assertEqual(winning, row["winning_moves"].strip("-").split())

    def test_typed_moves(self):
        for typed, clean in [("ab be", "AB%20BE"), ("AB, BE", "AB%20BE"), ("BA", "AB"), ("A-B", "AB"),
                             (" A\u2212B\u00a0be\n", "AB%20BE")]:
            self.assertEqual(cli.output("link", "sim", f"moves={typed}"), f"after-you:sim?moves={clean}\n")

    def test_refusals(self):
        for moves, named in [("AA", "1, “AA”"), ("AG", "1, “AG”"), ("AB AB", "2, “AB”"),
                             ("AB DE AC DF BC EF", "6, “EF”")]:
            self.assertIn(named, cli.refusal("solve", "sim", f"moves={moves}"))
        for points in (2, 8):
            self.assertIn("points", cli.refusal("solve", "sim", f"points={points}"))

    def test_pass(self):
        answer = cli.answer("solve", "sim")
        self.assertEqual((answer["if_pass"], answer["zugzwang"]), ({"result": "win", "plies": 15}, True))

    def test_hunt(self):
        self.assertIn("does not apply", cli.refusal("hunt", "sim", "goal=make"))
        hunt = cli.answer("hunt", "sim")
        answers = cli.solve_all(hunt["found"])
        lengths = Counter(15 - len(answer["moves"]) for answer in answers)
        self.assertEqual((hunt["count"], lengths), (18, {9: 1, 10: 2, 11: 1, 12: 4, 13: 9, 14: 1}))
        for answer in answers:
            self.assertEqual(answer["value"], {"result": "loss", "plies": 1})
            self.assertEqual(answer["if_pass"], {"result": "win", "plies": 1})

    def test_claims(self):
        claims = {claim["id"]: claim for claim in cli.answer("claims", "sim")["claims"]}
        self.assertEqual({name: claim["verdict"] for name, claim in claims.items()},
                         {"sim-second": "holds", "sim-ramsey": "holds", "sim-nine": "holds",
                          "sim-imperfect": "holds", "sim-rule": "needs-care"})
        self.assertIn("BC, BD, BF, CD, CF, DF", claims["sim-nine"]["found"])
        self.assertRegex(claims["sim-imperfect"]["found"], r"Blue.* 4 .*Red.* 5 \(winning: AE\).*Blue.* 8 ")
        self.assertRegex(claims["sim-rule"]["found"], "Red can force a win.*only by breaking ties")


if __name__ == "__main__":
    unittest.main()
