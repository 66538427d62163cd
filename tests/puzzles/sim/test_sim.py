"""Sim through the command line."""

import unittest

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


if __name__ == "__main__":
    unittest.main()
