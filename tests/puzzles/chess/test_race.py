"""The pawn race and the maps, through the command line."""

import tempfile
import unittest

import cli

LASKER = "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w"


def race(fen, **more):
    return cli.answer("solve", cli.link("chess", fen=fen, goal="queen", **more))


class Race(unittest.TestCase):
    def test_expected_answers(self):
        for row in cli.table("race.tsv") + cli.table("race-classics.tsv"):
            answer = race(row["fen"])
            sound = [move["move"] for move in answer["moves"] if move["value"]["result"] == row["result"]]
            self.assertEqual(answer["value"]["result"], row["result"], row["fen"])
            self.assertEqual(sorted(move.rstrip("+#").replace("=Q", "")[-2:] for move in sound),
                             sorted(move[2:4] for move in row["sound_moves"].split()), row["fen"])

    def test_one_reply_decides(self):
        for moves, result in ("a8=Q Kg3", "win"), ("a8=Q b1=Q", "draw"):
            answer = race("8/P7/8/8/7k/4K3/1p6/8 w", moves=moves)
            self.assertEqual((answer["over"], answer["value"]["result"]), (True, result))
        self.assertTrue(cli.refusal("solve", "chess", "fen=8/P7/8/8/7k/4K3/8/8 w", "goal=queen", "moves=a8=R"))
        self.assertIn("kings and pawns", cli.refusal("solve", "chess", "goal=queen"))

    def test_pgn_keeps_the_goal(self):
        link = cli.output("link", "chess", f"fen={LASKER}", "goal=queen", "moves=Kb1")
        pgn = cli.output("save", link, "-o", "-", "--format", "pgn")
        self.assertEqual(cli.output("link", "-", stdin=pgn), link)
        self.assertEqual(cli.output("save", "-", "-o", "-", "--format", "pgn", stdin=pgn), pgn)

    def test_too_many_pawns_are_unknown(self):
        self.assertEqual(race("4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w")["value"]["result"], "unknown")

    def test_corresponding_squares(self):
        pairs = {(white, black) for own, other in race(LASKER, map="kings")["corresponding"]
                 for white in own.split() for black in other.split()}
        self.assertLessEqual({tuple(pair.split("-")) for pair in
                              "c4-b6 d3-c7 d1-c7 b3-c7 b1-a7 c3-b7 c1-b7 b2-c8 b2-a8 c2-b8".split()}, pairs)
        self.assertNotIn(("a1", "a7"), pairs)

    def test_unknown_values_give_no_corresponding_squares(self):
        # Tables that an earlier run has left would answer within any limit.
        with tempfile.TemporaryDirectory() as cache:
            late = cli.answer("solve", "chess", "fen=8/8/8/8/1p2P3/4P3/1k6/3K4 w", "map=kings",
                              "--time-limit", "0.000001", env={"XDG_CACHE_HOME": cache})
        self.assertNotIn("corresponding", late)

    def test_the_square_of_the_pawn(self):
        answer = cli.answer("solve", "chess", "fen=8/8/8/P7/8/8/7k/K7 w", "map=h2")
        self.assertLessEqual({"a6", "c6", "c8", "b5"}, set(answer["map_draw"].split()))
        self.assertLessEqual({"e8", "e5", "b4", "h2"}, set(answer["map_white"].split()))
        self.assertIn("a6–e6, a7–e7, a8–e8", cli.output("solve", "chess", "fen=8/8/8/P7/8/8/7k/K7 b", "map=h2"))


if __name__ == "__main__":
    unittest.main()
