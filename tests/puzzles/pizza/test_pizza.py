"""The pizza through the command line."""

import unittest
from fractions import Fraction

import cli


def totals(value):
    return value["first"], value["second"]


def expected_totals(row):
    return int(row["first_player_total"]), int(row["second_player_total"])


def sizes_in(link):
    return link.split("slices=")[1].split("&")[0].strip()


class Pizza(unittest.TestCase):
    def test_expected_answers(self):
        rows = cli.table("pizza.tsv")
        for row, answer in zip(rows, cli.solve_all([cli.link("pizza", slices=row["sizes"]) for row in rows])):
            self.assertEqual(totals(answer["value"]), expected_totals(row))
            self.assertEqual(",".join(move["move"] for move in answer["moves"] if move["best"]),
                             row["best_first_slices"])

    def test_jumps(self):
        for row in cli.table("pizza-jumps.tsv"):
            self.assertEqual(cli.answer("solve", "pizza", "slices=" + row["sizes"], "--why")["jumps"],
                             [int(row[key]) for key in ("no_jump", "one_jump", "two_jumps")])

    def test_hunt(self):
        expected = {row["sizes"]: expected_totals(row) for row in cli.table("pizza-hunt-15.tsv")}
        report = cli.answer("hunt", "pizza", "slices=15", "largest=2", env={"AFTER_YOU_THREADS": "3"})
        found = [totals(answer["value"]) for answer in cli.solve_all(report["found"])]
        self.assertEqual(report["count"], len(expected))
        self.assertEqual(dict(zip(map(sizes_in, report["found"]), found)), expected)
        shares = [Fraction(cutter, picker + cutter) for picker, cutter in found]
        self.assertEqual(shares, sorted(shares, reverse=True))
        self.assertEqual(cli.answer("hunt", "pizza", env={"AFTER_YOU_THREADS": "1"}), report)
        self.assertIn("too large", cli.refusal("hunt", "pizza", "slices=30", "largest=5"))

    def test_claims(self):
        claims = {claim["id"]: claim["verdict"] for claim in cli.answer("claims", "pizza")["claims"]}
        self.assertEqual(claims.pop("pizza-15"), "wrong")
        self.assertEqual(list(claims.values()), ["holds"] * 7)

    def test_zugzwang(self):
        answer = cli.answer("solve", "pizza", "shape=row")
        self.assertEqual((totals(answer["value"]), totals(answer["if_pass"])), ((4, 9), (9, 4)))
        self.assertTrue(answer["zugzwang"])
        self.assertFalse(cli.answer("solve", "pizza")["zugzwang"])

    def test_pasted_sizes(self):
        for text in ["1 3 1", "1;3;1", "1, 3, 1,", "1\t3\t1\r\n", "1\r\n3\r\n1\r\n",
                     " 1\u00a03 01\n", "1,3,1;"]:
            self.assertEqual(sizes_in(cli.output("link", "pizza", f"slices={text}")), "1,3,1")

    def test_bad_sizes(self):
        for text, cause in [("1,-3,1", "slice 2 is “-3”, but"), ("1,\u22123,1", "negative"),
                            ("1,x,1", "slice 2"),
                            ("1.5,2", "slice 1 is “1.5”; scale"), ("2;1,5;2", "slice 2 is “1,5”; scale"),
                            ("1/2,1", "scale"), ("1,,3", "slice 2 has no size"), ("", "no slices"),
                            ("0,0,0", "every slice is 0"), (f"1,{2 ** 64}", "slice 2 takes the total"),
                            (f"{5 * 10 ** 15},1,{5 * 10 ** 15}", "slice 3 takes the total"),
                            ("1," * 10001, "10000 slices")]:
            self.assertIn(cause, cli.refusal("solve", "pizza", f"slices={text}"))

    def test_bad_moves(self):
        for moves, cause in [("8", "from 1 to 7"), ("0", "from 1 to 7"), ("4 4", "already eaten"),
                             ("4 1", "slices 5 and 3"), ("1 2 3 4 5 6 7 1", "over")]:
            self.assertIn(cause, cli.refusal("solve", "pizza", f"moves={moves}"))

    def test_limits(self):
        answer = cli.answer("solve", "pizza", "slices=" + "1,3," * 5000)
        self.assertEqual((totals(answer["value"]), len(answer["moves"])), ((15000, 5000), 10000))
        half = 45 * 10 ** 14
        answer = cli.answer("solve", "pizza", f"slices={half - 1},{half - 2},3")
        self.assertEqual(totals(answer["value"]), (half + 2, half - 2))
        self.assertIn("99 slices",
                      cli.refusal("render", "pizza", "slices=" + "1," * 100, "-o", "-", "--format=svg"))


if __name__ == "__main__":
    unittest.main()
