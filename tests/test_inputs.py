"""Files and text as other people and programs write them, through the command line."""

import itertools
import json
import os
import shutil
import signal
import stat
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import parse_qsl

import cli

FEN = "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1"
KINGS = f'[FEN "{FEN}"]\n'


def settings(*words, **options):
    return dict(parse_qsl(cli.output("link", *words, **options).strip().partition("?")[2]))


def saved(text, ending, *words):
    return cli.output("save", "-", "-o", "-", "--format", ending, *words, stdin=text)


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))


class Chess(InFolder):
    def test_null_moves_change_no_value(self):
        plain = cli.answer("solve", "-", stdin=KINGS + "1. Kd2 Kd4")
        self.assertEqual(cli.answer("solve", "-", stdin=KINGS + "1. Kd2 (1. -- Ke4) 1... Kd4 (1... -- 2. Kd3)"), plain)
        self.assertIn("may not pass", cli.refusal("link", "chess", "moves=--"))

    def test_comments_survive_a_document(self):
        game = KINGS + "1. Kd2 {[%cal Ge2e4] [%csl Rd5] [%clk 0:03:00] Step up} ({Also} 1. Kf2 {draws}) (1. Kd2 Ke4)"
        document = saved(game, "afteryou")
        self.assertIn("1=Step up\n", document)
        self.assertEqual(saved(document, "pgn"), saved(game, "pgn"))

    def test_arrows_are_drawn(self):
        pictures = {cli.output("render", "-", "-o", "-", "--format", "svg", stdin=KINGS + "1. Kd2 " + comment)
                    for comment in ["", "{[%clk 0:03:00]}", "{[%cal Ge2e4]}", "{[%csl Rd5]}"]}
        self.assertEqual(len(pictures), 3)

    def test_a_brace_comes_back(self):
        game = saved(KINGS + "1. Kd2 ; the set {a}\n", "pgn")
        self.assertNotIn(";", game)
        self.assertIn("1=the set {a}\n", saved(game, "afteryou"))

    def test_latin_1(self):
        path = self.folder / "old.pgn"
        path.write_bytes((KINGS + "1. Kd2 {König}").encode("latin-1"))
        self.assertIn("--encoding", cli.refusal("link", path))
        self.assertIn("{König}", cli.output("save", path, "--encoding", "latin1", "-o", "-", "--format", "pgn"))
        self.assertIn("not klingon", cli.refusal("link", path, "--encoding", "klingon"))

    def test_games_are_counted(self):
        for text in ['[Event "a"]\n\n[Event "b"]\n', '[Event "a"]\n[Site "x"]\n[Event "b"]\n[Site "x"]',
                     '\ufeff[Event "a"]\n1. e4 *\n\ufeff[Event "b"]\n{c}\n[Site "x"]\n1. d4 *\n']:
            self.assertIn("from 1 to 2", cli.refusal("link", "-", stdin=text))

    def test_a_bad_game_spoils_no_other(self):
        for bad, cause in [("\n1. e4 e5\n2. Ke3 Ke7 *", "Game 2, line 8: Move 3, “Ke3”"), ("\n1. e4 {open", "closed"),
                           ('[Site "x\n[Round "1"]\n\n1. e4 *', "a tag"), ('[FEN "8/8 w"]', "8 ranks")]:
            text = f'[Event "a"]\n\n1. c4 *\n\n[Event "b"]\n{bad}\n\n[Event "c"]\n\n1. d4 {{last}} *\n'
            done = cli.run("link", "-", "--game", 3, stdin=text)
            self.assertIn("moves=d4", done.stdout)
            self.assertIn(cause, done.stderr)
            self.assertIn(cause, cli.refusal("link", "-", "--game", 2, stdin=text))

    def test_a_chapter_opens_at_its_start(self):
        read = settings("-", stdin='[Orientation "black"]\n' + KINGS + "1. Kd2 Ke4")
        self.assertEqual(read, {"fen": FEN, "flip": "yes"})

    def test_letters_of_the_user(self):
        for language, moves, meant in [("de", "1. e4 e5 2. Sf3 Sc6 3. Lb5 De7", "e4 e5 Nf3 Nc6 Bb5 Qe7"),
                                       ("es", "1. h4 e5 2. Th3 Re7 3. Cf3", "h4 e5 Rh3 Ke7 Nf3"),
                                       ("es", "1. h4 e5 2. Rh3", "h4 e5 Rh3")]:
            read = settings("-", stdin=moves, env={"LANGUAGE": language})
            self.assertEqual(read["moves"], meant)
            typed = settings("chess", "fen=" + read["fen"], "moves=" + moves, env={"LANGUAGE": language})
            self.assertEqual(typed, read)

    def test_epd(self):
        men = FEN.split()[0]
        text = f'# two\n{men} w - - id "One";\n{men} b - - c0 "id x;"; fmvn 40; id "Two";\n'
        self.assertIn("from 1 to 2", cli.refusal("link", "-", stdin=text))
        document = saved(text, "afteryou", "--game", 2)
        self.assertIn("Title=Two\n", document)
        self.assertIn("4K3 b - - 0 40\n", document)

    def test_addresses(self):
        for address in ["https://lichess.org/analysis/" + FEN.replace(" ", "_"),
                        "https://example.org/editor/" + FEN.replace(" ", "_") + "?color=white#0",
                        "https://example.org/board?fen=" + FEN.replace(" ", "%20").replace("/", "%2F") + "&tab=1"]:
            self.assertEqual(settings(address), {"fen": FEN})
        self.assertIn("fetches nothing", cli.refusal("link", "https://example.org/game.pgn"))

    def test_fen_names_the_skipped_square(self):
        self.assertIn(" b KQkq e3 0 1", saved("1. e4", "fen"))
        self.assertIn(" w KQkq - 1 2", saved("1. e4 Nf6", "fen"))

    def test_another_reader_agrees(self):
        reader = shutil.which("pgn-extract", path=os.defpath + ":/usr/games")
        if not reader:
            self.skipTest("pgn-extract is not installed")
        game = saved(KINGS + "1. Kd2! ; a } b\n(1. Kd2 Kd5) ({Or} 1. Kf2 {[%cal Ge2e4] c}) Ke4 (1... -- 2. Kd3) 2. e3",
                     "pgn")
        done = subprocess.run([reader, "--quiet"], input=game, capture_output=True, encoding="utf-8", check=True)
        self.assertEqual(done.stderr, "")
        self.assertEqual(saved(done.stdout, "pgn"), game)


class Formulas(unittest.TestCase):
    def test_operators(self):
        def implies(a, b):
            return not a or b

        meanings = {
            "p xor q": lambda p, q, r: p != q, "p NAND q": lambda p, q, r: not (p and q),
            "p nor q r": lambda p, q, r: not (p or q and r), "p v q ^ r": lambda p, q, r: p or q and r,
            "p implies q implies r": lambda p, q, r: implies(p, implies(q, r)),
            "p -> q <-> not r": lambda p, q, r: implies(p, q) != r, "p=>q+r": lambda p, q, r: implies(p, q or r),
            "(p→q)↔(q⊕r)": lambda p, q, r: implies(p, q) == (q != r), "p + q xor r": lambda p, q, r: p or q != r,
            "(p)xor(q)xor(r)": lambda p, q, r: p ^ q ^ r, "p iff true": lambda p, q, r: p}
        for text, meaning in meanings.items():
            formula = settings("logic", "formula=" + text, "mode=free")["formula"]
            cases = list(itertools.product([False, True], repeat=3))
            constants = [formula.translate({ord(atom): f"({value})" for atom, value in zip("PQR", case)})
                         for case in cases]
            folded = cli.solve_all([cli.link("logic", formula=each, mode="free") for each in constants])
            self.assertEqual([each["formula"] == "true" for each in folded],
                             [bool(meaning(*case)) for case in cases], text)

    def test_atoms_stay_atoms(self):
        for text in ["XOR+A", "PVQ", "(A+B)XOR(C+D)", "(A+B)V(C+D)", "A1V(B+C)", "A+V+B"]:
            self.assertEqual(settings("logic", "formula=" + text)["formula"], text)
        self.assertEqual(settings("logic", "formula=u v + v w")["formula"], "UV+VW")

    def test_says_how_it_read(self):
        self.assertIn("“and”", cli.run("link", "logic", "formula=p ^ q").stderr)
        self.assertIn("!P+Q", cli.run("link", "logic", "formula=p -> q", "mode=free").stderr)
        self.assertIn("brackets", cli.refusal("link", "logic", "formula=p nand q nand r"))
        self.assertIn("limit", cli.refusal("link", "logic", "formula=" + " xor ".join("abcdefghijklmnopqrstu")))

    def test_dimacs(self):
        self.assertEqual(settings("-", stdin="c two clauses\np cnf 3 2\n1 -3 0\nc more\n2 3\n-1 0\n%\n0\n"),
                         {"formula": "(X1+!X3)(X2+X3+!X1)", "mode": "free"})
        many = "p cnf 65 1\n" + " ".join(map(str, range(1, 66))) + " 0"
        self.assertIn("64 variables", cli.refusal("link", "-", stdin=many))


class Hex(unittest.TestCase):
    def test_typed_moves(self):
        for text in ["1. c3 2. d2 3. b4", "c3d2b4", "1.C3 2.d2b4"]:
            self.assertEqual(settings("hex", "moves=" + text), {"moves": "c3 d2 b4"})

    def test_sgf(self):
        for text, meant in {
            "(;FF[4]GM[11]SZ[5];AB[c3]AW[d2]PL[B])": {"red": "c3", "blue": "d2"},
            "(;GM[11]SZ[4]AddBlack[a1:b2]\n;AE[a1]PL[W])": {"size": "4", "red": "a2,b1,b2", "turn": "blue"},
            "(;GM[11]SZ[5];B[a2];W[swap-pieces];B[cc];W[resign])": {"swap": "yes", "moves": "a2 swap c3"},
            "(;GM[11]SZ[5];B[a2];W[swap-sides];W[c3](;B[b2]C[a \\] b](;W[a1])(;W[e5]))(;B[d2]))":
                {"moves": "a2 c3 b2 a1"},
        }.items():
            self.assertEqual(settings("-", stdin=text), meant)
            self.assertEqual(saved(saved(text, "sgf"), "afteryou"), saved(text, "afteryou"))

    def test_sgf_keeps_what_it_does_not_use(self):
        written = saved(saved("(;GM[11]SZ[3]PB[Red]RE[B+];B[b2]LB[a1:x][c3:y])", "afteryou"), "sgf")
        self.assertIn("PB[Red]RE[B+]", written)
        self.assertIn("LB[a1:x][c3:y]", written)

    def test_sgf_refusals(self):
        for text, cause in {"(;GM[1]SZ[5])": "Go", "(;GM[11]SZ[19])": "size 19", "(;GM[11]SZ[4:5])": "sides differ",
                            "(;GM[11]SZ[5];B[a1];B[a2])": "twice", "(;GM[11]SZ[5];B[a1": "closed",
                            "(;GM[11]SZ[5];B[a1];AB[a2])": "after the first move"}.items():
            self.assertIn(cause, cli.refusal("link", "-", stdin=text))


class Units(unittest.TestCase):
    def test_units(self):
        for puzzle, key, text, meant in [("diffuser", "width", "6cm", "60"), ("diffuser", "width", "2in", "50.8"),
                                         ("diffuser", "frequency", "1.5 kHz", "1500"),
                                         ("rope", "radius", "3390km", "3390000"),
                                         ("rope", "extra", "3 ft", "0.9144")]:
            self.assertEqual(settings(puzzle, f"{key}={text}"), {key: meant})
        self.assertIn("not a number", cli.refusal("link", "diffuser", "width=5kHz"))


class Output(InFolder):
    def test_batch_ends_when_nobody_reads(self):
        with subprocess.Popen(["yes", "after-you:nim"], stdout=subprocess.PIPE) as links, subprocess.Popen(
                [cli.CLI, "solve", "--batch"], stdin=links.stdout, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                preexec_fn=lambda: signal.signal(signal.SIGPIPE, signal.SIG_IGN)) as solver:
            self.assertEqual(json.loads(solver.stdout.readline())["puzzle"], "nim")
            solver.stdout.close()
            self.assertEqual(solver.wait(), 1)

    def test_saving_respects_what_is_there(self):
        private, link, locked, pipe = (self.folder / name for name in ["private", "link", "locked", "pipe"])
        private.touch(0o600)
        link.symlink_to(private)
        cli.output("save", "nim", "-o", link)
        self.assertTrue(link.is_symlink())
        self.assertEqual((stat.S_IMODE(private.stat().st_mode), private.read_text()[:11]), (0o600, "[After You]"))
        locked.touch(0o444)
        self.assertIn("read-only", cli.run("save", "nim", "-o", locked).stderr)
        self.assertEqual(locked.read_text(), "")
        os.mkfifo(pipe)
        with subprocess.Popen([cli.CLI, "save", "nim", "-o", pipe]):
            self.assertEqual(pipe.read_text(), private.read_text())
        self.assertTrue(pipe.is_fifo())


if __name__ == "__main__":
    unittest.main()
