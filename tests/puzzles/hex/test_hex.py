"""Hex through the command line."""

import unittest

import cli

OPENINGS_OF_SEVEN = "g1 c2 e2 f2 g2 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 g4 b5 c5 d5 e5 f5 a6 b6 c6 e6 a7".split()


def cells(answer, result):
    return [move["move"] for move in answer["moves"] if move["value"]["result"] == result]


class Hex(unittest.TestCase):
    def check_rows(self, rows, threads):
        links = [cli.link("hex", size=row["size"], moves=row["moves"].strip("-")) for row in rows]
        for row, answer in zip(rows, cli.solve_all(links, env={"AFTER_YOU_THREADS": str(threads)})):
            with self.subTest(size=row["size"], moves=row["moves"]):
                self.assertEqual(answer["to_move"], row["to_move"])
                result = "win" if row["winner"] == row["to_move"] else "loss"
                self.assertEqual(answer["value"], {"result": result})
                self.assertEqual(cells(answer, "win"), row["winning_cells"].strip("-").split())
                self.assertEqual(cells(answer, "unknown"), [])

    def test_a_small_game_inside_a_large_board_keeps_its_values(self):
        """Solid rows and columns of stones move the far edges in."""
        for size in 8, 11:
            cells = [(column, row) for column in range(size) for row in range(size) if max(column, row) >= 4]
            red, blue = (",".join(f"{chr(97 + column)}{row + 1}" for column, row in cells if (column < 4) == is_red)
                         for is_red in (True, False))
            large, small = (cli.answer("solve", "hex", *settings)["moves"]
                            for settings in ([f"size={size}", f"red={red}", f"blue={blue}"], ["size=4"]))
            self.assertEqual(large, small)

    def test_expected_answers(self):
        rows = cli.table("hex.tsv")
        self.check_rows([row for row in rows if not cli.SANITIZED or row["size"] != "6"], threads=1)

    def test_many_threads(self):
        rows = [row for row in cli.table("hex.tsv") if row["size"] == "6"]
        self.check_rows(rows[:1 if cli.SANITIZED else 20], threads=8)

    @unittest.skipUnless(cli.FULL and not cli.SANITIZED, "slow")
    def test_openings_of_seven(self):
        self.assertEqual(cells(cli.answer("solve", "hex", "size=7"), "win"), OPENINGS_OF_SEVEN)

    def test_time_limit_leaves_cells_unknown(self):
        answer = cli.answer("solve", "hex", "size=7", "--time-limit", "0.3", env={"AFTER_YOU_THREADS": "1"})
        self.assertIn("a4", cells(answer, "unknown"))
        self.assertLessEqual(set(cells(answer, "win")), set(OPENINGS_OF_SEVEN))
        self.assertFalse(set(cells(answer, "loss")) & set(OPENINGS_OF_SEVEN))

    def test_finished_game(self):
        answer = cli.answer("solve", "hex", "size=2", "moves=b1 a1 a2")
        self.assertEqual((answer["over"], answer["moves"]), (True, []))
        self.assertEqual(answer["value"], {"result": "loss", "plies": 0})

    def test_spellings(self):
        link = cli.output("link", "hex", "moves= C3,\u00a0b2;A1\n")
        self.assertEqual(link, "after-you:hex?moves=c3%20b2%20a1\n")

    def test_refusals(self):
        for settings, cause in [(["size=1"], "size"), (["size=12"], "size"), (["moves=f1"], "a1 to e5"),
                                (["moves=a6"], "a1 to e5"), (["moves=a0"], "a0"), (["moves=c33"], "c33"),
                                (["moves=c3 C3"], "already"), (["size=2", "moves=b1 a1 a2 b2"], "b2")]:
            with self.subTest(settings):
                self.assertIn(cause, cli.refusal("solve", "hex", *settings))

    def test_claim(self):
        (claim,) = cli.answer("claims", "hex")["claims"]
        self.assertEqual((claim["id"], claim["verdict"]), ("logic-hex", "holds"))


if __name__ == "__main__":
    unittest.main()
