"""Chess through the command line: the tables of expected answers, passing, the hunt and files."""

import os
import re
import tempfile
import unittest
from pathlib import Path

import cli

TREBUCHET = "8/8/8/3pK3/2kP4/8/8/8 w - - 0 1"
OPPOSITION = "8/4k3/8/4K3/4P3/8/8/8 b - - 0 1"
SANITIZED_STEP = 100
five_men = unittest.skipIf(cli.SANITIZED, "five men")


def men(fen):
    return re.sub(r"[\d/]", "", fen.split()[0])


def is_quick(fen):
    """Up to four men, and of five only what follows from the 1971 ending at move 81."""
    if len(men(fen)) < 5:
        return True
    h_pawn = "P/" in fen and "P" not in fen.split("/")[6]
    return not cli.SANITIZED and sorted(men(fen)) == sorted("KBPkn") and h_pawn and has_light_bishop(fen)


def has_light_bishop(fen):
    squares = re.sub(r"\d", lambda gap: "." * int(gap[0]), fen.split()[0]).replace("/", "")
    return sum(divmod(squares.index("B"), 8)) % 2 == 0


def with_side(fen, side):
    return f"{fen.split()[0]} {side}"


def value(result, plies):
    return {"result": result, "plies": int(plies)} if plies else {"result": result}


def plain(found):
    """A finished draw has a distance of 0, which the tables leave out."""
    return {"result": "draw"} if found["result"] == "draw" else found


class Expected(unittest.TestCase):
    def check(self, cases):
        cases = [case for case in cases if cli.FULL or is_quick(case[0])]
        cases.sort(key=lambda case: sorted(men(case[0])))
        self.assertTrue(cases)
        answers = cli.solve_all([cli.link("chess", fen=fen) for fen, _ in cases])
        for (fen, expected), answer in zip(cases, answers):
            with self.subTest(fen):
                self.assertEqual(plain(answer["value"]), expected)
                for move in answer["moves"]:
                    self.assertEqual(move["best"], move["value"] == expected)

    def test_positions(self):
        rows = cli.table("chess.tsv")[::SANITIZED_STEP if cli.SANITIZED and not cli.FULL else 1]
        self.check([(row["fen"], value(row["result"], row["plies"])) for row in rows])

    def test_classics(self):
        rows = cli.table("chess-classics.tsv")[:2 if cli.SANITIZED else None]
        self.check([(with_side(row["fen"], side[0]), value(row[side], row[f"plies_{side}"]))
                    for row in rows for side in ("white_to_move", "black_to_move")])

    @five_men
    def test_several_pawns(self):
        """Each is the longest mate of its men, as published with the Prophet generator (markus7800). The pair with and
        without en passant is from Gaviota's tables."""
        rows = [row for row in cli.table("chess-pawns.tsv") if cli.FULL or row["material"] == "KBPPvK"]
        for row, answer in zip(rows, cli.solve_all([cli.link("chess", fen=row["fen"]) for row in rows])):
            with self.subTest(row["fen"]):
                self.assertEqual(plain(answer["value"]), value(row["result"], row["plies"]))

    @unittest.skipUnless(cli.FULL, "five large tables")
    def test_castling_with_five_men(self):
        self.assertEqual(cli.answer("solve", "chess", "fen=8/7r/8/2k5/8/8/3P4/4K2R w K")["value"], value("win", 27))

    @five_men
    def test_fischer_taimanov(self):
        rows = cli.table("chess-fischer-taimanov.tsv")
        starts = {row["position"]: row["fen_after"] for row in rows if row["move"] == "(position)"}
        answers = dict(zip(starts, cli.solve_all([cli.link("chess", fen=fen) for fen in starts.values()])))
        flipped = {"win": "loss", "draw": "draw", "loss": "win"}
        for row in rows:
            answer = answers[row["position"]]
            result, plies = row["result_for_side_to_move_after"], row["plies_after"]
            with self.subTest(position=row["position"], move=row["move"]):
                if row["move"] == "(position)":
                    self.assertEqual(answer["value"], value(result, plies))
                elif row["move"] == "(pass)":
                    self.assertEqual(answer["if_pass"], value(flipped[result], plies))
                else:
                    moves = {move["move"]: move["value"] for move in answer["moves"]}
                    self.assertEqual(moves[row["move"]], value(flipped[result], plies and int(plies) + 1))

    def test_counts(self):
        quick = ["KRvK", "KBvK", "KPvK"] + ([] if cli.SANITIZED else ["KRvKN", "KBvKP", "KPvKP"])
        for row in cli.table("chess-counts.tsv"):
            if cli.FULL or row["material"] in quick:
                with self.subTest(row["material"]):
                    summary = cli.output("hunt", "chess", f"material={row['material']}").splitlines()[0]
                    moves = [str((int(plies) + 1) // 2) for plies in row["longest_white_mate_plies"].split()]
                    self.assertEqual(re.findall(r"\d+", summary), [row["mutual_zugzwangs"], *moves])


class Passing(unittest.TestCase):
    def test_mutual_zugzwang(self):
        answer = cli.answer("solve", "chess", f"fen={OPPOSITION}")
        self.assertEqual((answer["if_pass"], answer["zugzwang"]), ({"result": "draw"}, True))
        self.assertNotIn("if_always_pass", answer)
        self.assertIn("Mutual zugzwang", cli.output("solve", "chess", f"fen={OPPOSITION}"))

    def test_no_pass_in_check(self):
        self.assertNotIn("if_pass", cli.answer("solve", "chess", "fen=4k3/8/8/8/8/8/8/K3R3 b"))

    def test_a_rook_cannot_mate_a_king_that_may_pass(self):
        answer = cli.answer("solve", "chess", "fen=8/8/8/4k3/8/8/8/KR6 b", "always_pass=yes")
        self.assertEqual([answer[key]["result"] for key in ("value", "if_pass", "if_always_pass")],
                         ["loss", "loss", "draw"])

    @five_men
    def test_three_values_of_the_puzzle(self):
        answer = cli.answer("solve", "chess", "always_pass=yes")
        self.assertEqual([answer[key] for key in ("value", "if_pass", "if_always_pass")],
                         [value("loss", 32), value("loss", 23), value("draw", None)])
        moves = cli.answer("solve", "chess", "passes=black")["moves"]
        self.assertIn({"move": "--", "value": {"result": "draw"}, "best": True}, moves)


class Page(unittest.TestCase):
    def test_the_hunt_finds_zugzwangs(self):
        found = cli.answer("hunt", "chess", "material=kpk")["found"]
        self.assertEqual({(each["value"]["result"], each["zugzwang"]) for each in cli.solve_all(found)},
                         {("loss", True)})
        self.assertIn("material", cli.refusal("hunt", "chess", "material=KRPvKRP"))

    @five_men
    def test_claims(self):
        verdicts = {claim["id"]: claim["verdict"] for claim in cli.answer("claims", "chess")["claims"]}
        self.assertEqual(verdicts, {"chess-lost": "holds", "chess-zugzwang": "needs-care",
                                    "chess-waiting": "holds", "chess-knight": "holds"})

    def test_too_many_men(self):
        fen = "fen=4B3/2k1n3/Kp4p1/p1p2p1p/P4P1P/2P3P1/1P6/8 b - - 33 61"
        self.assertEqual(cli.answer("solve", "chess", fen, "moves=Kd8 Bxg6")["value"], {"result": "unknown"})
        self.assertIn("cannot solve this many men", cli.output("solve", "chess", fen))

    def test_tables_are_built_on_demand_and_cleared(self):
        with tempfile.TemporaryDirectory() as folder:
            env = {"XDG_CACHE_HOME": folder}

            def size():
                paths = Path(folder).glob("after-you/**/*")
                return sum(path.stat().st_size for path in paths if path.is_file())
            cli.output("render", "chess", "moves=Nf3", "-o", os.path.join(folder, "board.svg"), env=env)
            self.assertEqual(size(), 0)
            cli.output("solve", "chess", f"fen={OPPOSITION}", env=env)
            self.assertGreater(size(), 0)
            self.assertIn("Freed", cli.output("run", "chess", "clear-cache", env=env))
            self.assertEqual(size(), 0)

    def test_a_prepared_lesson_builds_nothing_more(self):
        with tempfile.TemporaryDirectory() as folder:
            env = {"XDG_CACHE_HOME": folder}
            link = cli.link("chess", fen=OPPOSITION)
            lesson = f"[Lesson]\nTitle=Kings\n[Step 1]\nPosition=after-you:sim\n[Step 2]\nPosition={link}\n"
            late = cli.run("lesson", "prepare", "-", "--time-limit", "0.000001", stdin=lesson, env=env)
            self.assertEqual(late.returncode, 1)
            self.assertIn("Step 2", late.stderr)
            self.assertIn("ready", cli.output("lesson", "prepare", "-", stdin=lesson, env=env))
            tables = sorted(Path(folder).rglob("*.table"))
            self.assertTrue(tables)
            cli.output("solve", link, "--why", env=env)
            self.assertEqual(sorted(Path(folder).rglob("*.table")), tables)

    def test_pgn_and_fen_round_trip(self):
        link = cli.output("link", "chess", f"fen={TREBUCHET}", "moves=Kf4 Kxd4")
        pgn = cli.output("save", link, "-o", "-", "--format", "pgn")
        self.assertEqual(cli.output("link", "-", stdin=pgn), link)
        fen = cli.output("save", link, "-o", "-", "--format", "fen")
        self.assertEqual(fen, "8/8/8/3p4/3k1K2/8/8/8 w - - 0 2")
        self.assertEqual(cli.output("link", "-", stdin=fen + "\n"), cli.output("link", "chess", f"fen={fen}"))

    def test_the_user_chooses_among_games(self):
        games = '[Event "a"]\n\n1. e4 *\n\n[Event "b"]\n\n1. d4 *\n'
        self.assertIn("--game", cli.refusal("link", "-", stdin=games))
        self.assertIn("moves=d4", cli.output("link", "-", "--game", "2", stdin=games))


if __name__ == "__main__":
    unittest.main()
