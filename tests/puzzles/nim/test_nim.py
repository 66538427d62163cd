"""Nim through the command line."""

import unittest

import cli


def winning(answer):
    return [move["move"] for move in answer["moves"] if move["value"]["result"] == "win"]


class Nim(unittest.TestCase):
    def test_expected_answers(self):
        rows = cli.table("nim.tsv")
        for rule, suffix in [("tenth", ""), ("digit", "_literal_digit")]:
            links = [cli.link("nim", start=row["n"], rule=rule) for row in rows]
            for row, answer in zip(rows, cli.solve_all(links)):
                losing = row["losing" + suffix] == "yes"
                self.assertEqual(answer["value"]["result"], "loss" if losing else "win")
                self.assertEqual(answer["zugzwang"], losing)
                self.assertEqual(winning(answer), row["winning_take" + suffix].strip("-").split())

    def test_choosing_the_start(self):
        answer = cli.answer("solve", "nim", "choose=yes")
        self.assertEqual((answer["to_move"], len(answer["moves"]), winning(answer)), ("second", 10, ["93"]))
        self.assertNotIn("if_pass", answer)
        self.assertEqual(cli.answer("solve", "nim", "choose=yes", "moves=95"),
                         cli.answer("solve", "nim", "start=95"))
        self.assertEqual([claim["verdict"] for claim in cli.answer("claims", "nim")["claims"]], ["holds"])

    def test_a_billion(self):
        answer = cli.answer("solve", "nim", "start=1000000000")
        self.assertEqual((len(answer["moves"]), answer["moves_complete"]), (1, False))
        after = cli.answer("solve", "nim", "start=1000000000", "moves=" + winning(answer)[0])
        self.assertEqual(after["value"], {"result": "loss", "plies": answer["value"]["plies"] - 1})
        self.assertEqual([move["best"] for move in after["moves"]], [True] * 10000)
        fixed = cli.answer("solve", "nim", "start=1000000000", "rule=fixed", "last=wins")
        self.assertEqual(fixed["value"], {"result": "loss", "plies": 500000000})

    def test_bad_input(self):
        for words, cause in [(["moves=11"], "from 1 to 10"), (["moves=0"], "from 1 to 10"),
                             (["start=0"], "start"), (["start=1000000001"], "start"),
                             (["choose=yes", "moves=89"], "from 90 to 99"),
                             (["start=2", "rule=fixed", "moves=3"], "from 1 to 2"),
                             (["start=1", "moves=1 1"], "over")]:
            self.assertIn(cause, cli.refusal("solve", "nim", *words))


if __name__ == "__main__":
    unittest.main()
