"""Lessons written by hand, studies, positions and games as people really bring them."""

import configparser
import subprocess
import tempfile
import unittest
from pathlib import Path

import cli

FEN = "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1"
K = '[FEN "4k3/8/8/4K3/4P3/8/8/8 w - - 0 1"]\n'
HEAD = "[Lesson]\nTitle=T\n[A]\nPosition=after-you:nim?start=7\n"


def link(text):
    return cli.output("link", "-", stdin=text)


def steps_of(pgn):
    text = cli.output("lesson", "from", "-", "-o", "-", stdin=pgn)
    cli.output("lesson", "check", "-", stdin=text)
    lesson = configparser.ConfigParser(interpolation=None)
    lesson.read_string(text.replace("\u00a0", " "))
    return [dict(lesson[name]) for name in lesson.sections()]


def notes_of(lines):
    """What the teacher's notes say."""
    with tempfile.TemporaryDirectory() as folder:
        notes = Path(folder) / "notes.pdf"
        cli.output("lesson", "export", "-", "--answers", "-o", notes, stdin=HEAD + lines)
        return subprocess.check_output(["pdftotext", notes, "-"], text=True)


class Lessons(unittest.TestCase):
    def cautions(self, lines):
        checked = cli.run("lesson", "check", "-", stdin=HEAD + lines)
        self.assertEqual(checked.returncode, 0)
        return checked.stderr

    def test_case_and_spaces_are_forgiven(self):
        lines = "choice1=Red\nChoice 2=Blue\nANSWER="
        self.assertEqual(self.cautions(lines + "2\n"), "")
        self.assertIn("verdict", cli.refusal("lesson", "check", "-", stdin=HEAD + lines + "1\n"))

    def test_lines_that_do_nothing_are_named(self):
        for lines, named in [("Answer=5\nTolerence=0.5\n", "Step 1: the line “Tolerence=0.5”"),
                             ("Text=One\nText=Two\n", "Step 1: Text is given twice"),
                             ("Text=Solve this:\nx + 2 = 5\n", "“x + 2 = 5”"),
                             ("task=jump\n", "“task=jump” does nothing"),
                             ("Text=Is 2 \\neq 5?\n", "\\neq begins a new line")]:
            self.assertIn(named, self.cautions(lines))
        self.assertEqual(self.cautions("# x = 1\nText=One\\nTwo \\\\neq\nText[de]=Eins\n"), "")

    def test_backslashes_stay_as_typed(self):
        self.assertIn(r"Is 2 \times 3 \neq 5?", notes_of("Text=Is 2 \\times 3 \\neq 5?\n"))

    def test_an_answer_may_be_a_fraction(self):
        self.assertIn("9/25", notes_of("Answer=9/25\n"))


class Studies(unittest.TestCase):
    def test_arrows_become_marks(self):
        _, first, second = steps_of(K + "{Follow the arrow. [%cal Ge5e6]} 1. Ke6 {[%csl Rd7,Rf7]} *")
        self.assertEqual((first["text"], first["marks"]), ("Follow the arrow.", "arrow @e5 @e6"))
        self.assertEqual(second["marks"], "ring @d7; ring @f7")

    def test_a_gamebook_asks(self):
        head, task = steps_of('[StudyName "Kings"]\n[ChapterMode "gamebook"]\n' + K + "{Win.} 1. Ke6 {Yes.} *")
        self.assertEqual(head["title"], "Kings")
        self.assertEqual((task["text"], task["task"], task["reveal"]), ("Win.", "move", "Yes."))

    def test_paragraphs_become_steps(self):
        items = [f"{number}. Bring the king in front of the pawn, and keep it there." for number in (1, 2, 3)]
        closing = "Then the pawn walks through by itself, whatever the other king may try to do about it."
        texts = [step["text"] for step in steps_of(K + "{" + "\n".join(items) + "\n\n" + closing + "} *")[1:]]
        self.assertEqual(texts, ["\\n".join(items), closing])

    def test_wrapped_lines_are_joined(self):
        note = " ".join(["opposition"] * 12)
        wrapped = cli.output("save", "-", "-o", "-", "--format", "pgn", stdin=K + "{" + note + "} *")
        self.assertNotIn(note, wrapped)
        self.assertEqual(steps_of(wrapped)[1]["text"], note)

    def test_a_chapter_of_text(self):
        _, step = steps_of('[ChapterName "Welcome"]\n[FEN "8/8/8/8/8/8/8/8 w - - 0 1"]\n{Read on.} *')
        self.assertEqual((step["text"], step.get("position")), ("Welcome: Read on.", None))


class Chess(unittest.TestCase):
    def test_positions(self):
        bare = FEN.removesuffix(" 0 1")
        for text in [bare + " bm Kd2", FEN + " bm Kd2", "FEN: " + FEN, FEN.replace("w - -", "w  -")]:
            self.assertEqual(link(text), link(FEN), text)
        self.assertIn("six fields", cli.refusal("link", "-", stdin=FEN + " 7"))

    def test_a_remark_before_the_moves(self):
        self.assertEqual(link("; Tuesday club\n1. d4 d5 2. c4 *"), link("1. d4 d5 2. c4 *"))

    def test_a_zero_byte_is_named(self):
        self.assertIn("Line 2 has a zero byte", cli.refusal("link", "-", stdin=K + "1. Ke6\0\n"))

    def test_a_note_keeps_its_lines(self):
        note = r"First line\nsecond line\n\nA paragraph"
        document = f"[After You]\nVersion=1\nPuzzle=chess\n[Notes]\n0={note}\n"
        pgn = cli.output("save", "-", "-o", "-", "--format", "pgn", stdin=document)
        self.assertIn(f"0={note}\n", cli.output("save", "-", "-o", "-", "--format", "afteryou", stdin=pgn))


class Hex(unittest.TestCase):
    def assert_game(self, text, size, moves, *more):
        self.assertEqual(link(text), cli.output("link", "hex", f"size={size}", f"moves={moves}", *more))

    def test_an_old_swap_of_sides(self):
        for swap in "swap-pieces", "SWAP":
            self.assert_game(f"(;AP[HexGui:0.9.GIT]FF[4]GM[11]SZ[5];B[a2];W[{swap}];W[c3];B[d2])", 5, "a2 c3 d2")

    def test_little_golem(self):
        self.assert_game("(;FF[4]EV[hex.club]SZ[9];W[ee];B[cf];W[dg];B[resign])", 9, "e5 c6 d7")
        self.assert_game("(;FF[4]EV[hex.club]SZ[9];W[ee];B[swap];W[dg])", 9, "e5 swap d7", "swap=yes")

    def test_addresses(self):
        self.assert_game("https://hexworld.org/board/#7c1,d4c5", 7, "d4 c5")
        self.assert_game("https://hexworld.org/board/#7x7nc1,d3:sc5,e3", 7, "d3 swap c5", "swap=yes")
        self.assert_game("http://trmph.com/hex/board#7,d4c5", 7, "d4 c5")
        self.assertIn("“:p”", cli.refusal("link", "https://hexworld.org/board/#7c1,d4:p"))


if __name__ == "__main__":
    unittest.main()
