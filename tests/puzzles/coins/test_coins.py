"""The coin game through the command line."""

import unittest

import cli


def solve(**settings):
    return cli.answer("solve", cli.link("coins", **settings))


def summary(**settings):
    answer = solve(**settings)
    return answer["value"]["result"], [move["move"] for move in answer["moves"]]


class Coins(unittest.TestCase):
    def test_the_strip(self):
        for row in cli.table("strip.tsv"):
            answer = solve(table="strip", radius=row["radius"], moves=row["moves"].strip("-") and row["moves"])
            self.assertEqual((answer["value"]["result"], answer.get("grundy", 0)), (row["result"], int(row["grundy"])))

    def test_exactly_two_more_coins_fit(self):
        answer = solve(radius=0.4, moves="0.1,0")
        self.assertEqual((answer["value"]["result"], answer["sure_pockets"]), ("loss", 2))

    def test_empty_tables(self):
        for table in ("square", "rectangle", "circle", "hexagon"):
            self.assertEqual(summary(table=table), ("win", ["0,0"]))
        self.assertEqual(summary(table="hole"), ("loss", []))
        self.assertEqual(summary(table="triangle"), ("unknown", []))

    def test_twins(self):
        self.assertEqual(summary(moves="0,0 0.25,-0.5"), ("win", ["-0.25,0.5"]))
        self.assertEqual(summary(moves="0,0 0.25,-0.5 -0.25,0.5"), ("loss", []))
        self.assertEqual(summary(moves="0.25,-0.5 -0.25,0.5"), ("win", ["0,0"]))
        self.assertEqual(summary(table="hole", moves="0,0.4"), ("win", ["0,-0.4"]))
        self.assertTrue(solve(moves="0,0")["zugzwang"])

    def test_no_theorem(self):
        for moves in ("0.5,0.5", "0,0 0.25,-0.5 -0.25,0.5001", "0.29,0 -0.29,0"):
            self.assertEqual(summary(moves=moves), ("unknown", []))
        # These twins block every place that touches its own twin, though neither is in the centre.
        self.assertEqual(summary(moves="0.2,0 -0.2,0"), ("loss", []))

    def test_last_gap(self):
        self.assertEqual(summary(radius=0.5, moves="0.2072,0.2071"), ("win", ["-0.5,-0.5"]))
        self.assertTrue(solve(radius=0.5, moves="0.2072,0.2071")["room_left"])
        full = solve(radius=0.5, moves="0.2071,0.2071")
        self.assertEqual((full["room_left"], full["over"], full["value"]),
                         (False, True, {"result": "loss", "plies": 0}))

    def test_typed_moves(self):
        for typed in ("0.25,-0.5 0,0", " 0.25000 , \u22120.5;\u00a0-0,+0\n", ".25,-5e-1\n0.0,0"):
            self.assertEqual(cli.output("link", "coins", f"moves={typed}"),
                             "after-you:coins?moves=0.25,-0.5%200,0\n")
        self.assertIn("0.0001,-0.85%200.85,0", cli.output("link", "coins", "moves=1e-4,-0.85 0.85,0"))

    def test_refusals(self):
        for settings, cause in [
            ("moves=0,0 0.3,0", "touch coin 1"), ("moves=0,0 0.18,0.24", "touch coin 1"),
            ("moves=0.8501,0", "wholly on the table"), ("moves=1e999,0", "wholly on the table"),
            ("moves=0.12345,0", "four decimals"), ("moves=nan,0", "written like"),
            ("moves=0.5", "written like"),
            ("moves=0x0,0", "written like"), ("table=hole&moves=0.3999,0", "hole"),
            ("radius=0.5&moves=0,0 0.5,0.5", "already over"), ("radius=0", "0.02"), ("radius=1.01", "radius"),
            ("radius=0.12345", "four decimals"), ("table=triangle&radius=0.5001", "does not fit"),
        ]:
            self.assertIn(cause, cli.refusal("solve", f"after-you:coins?{settings}"))

    def test_games(self):
        def games(*settings):
            return cli.answer("run", "coins", "games", "radius=0.3", *settings)

        self.assertEqual(games("table=hexagon")["bars"][:2], [200, 0])
        self.assertEqual(games("table=hole", "first=random", "second=perfect")["bars"][:2], [0, 200])
        wrong = games("first=line")
        self.assertEqual(wrong, games("first=line"))
        self.assertGreater(wrong["bars"][1], 0)
        self.assertEqual(sum(wrong["bars"][2:]), 200)
        self.assertEqual(len(wrong["found"]), 6)
        for answer in cli.solve_all(wrong["found"]):
            self.assertEqual(answer["illegal_reply"], answer["coins"])

    def test_claims(self):
        claims = cli.answer("claims", "coins")["claims"]
        self.assertEqual({claim["id"]: claim["verdict"] for claim in claims},
                         {"coins-mirror": "holds", "coins-proof": "needs-care"})


if __name__ == "__main__":
    unittest.main()
