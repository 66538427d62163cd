"""What the command line promises for every puzzle: links, documents, pictures, worksheets, claims and limits."""

import json
import random
import re
import resource
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from xml.dom import minidom

import cli

PUZZLES = cli.answer("list")["puzzles"]
IDS = [puzzle["id"] for puzzle in PUZZLES]
QUICK = [each for each in IDS if not (cli.SANITIZED and each == "chess")]
MARKUP = "<b>&amp;%s"
HEAD = "[After You]\nVersion=1\nPuzzle=sim\n"


def cap_resources():
    if not cli.SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def pdf_text(path):
    return subprocess.check_output(["pdftotext", path, "-"], encoding="utf-8")


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, content, name="given.afteryou"):
        (self.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return self.folder / name


class Links(unittest.TestCase):
    def test_as_people_paste_them(self):
        for text in ("<after-you:SIM?moves=ab be>", " after-you:///sim?moves=AB%20BE\n",
                     "after-you:sim?moves=B-A,\xa0BE"):
            self.assertEqual(cli.output("link", text), "after-you:sim?moves=AB%20BE\n")
        self.assertEqual(cli.output("link", "after-you:logic?formula=A+B"), "after-you:logic?formula=A%2BB\n")

    def test_refusals_name_the_cause(self):
        for text, cause in (("sim?colour=red", "colour"), ("sim?points=5&points=6", "points"), ("go", "“go”"),
                            ("sim?moves=%zz", "percent"), ("sim?points=2", "3 to 7"), ("rope?moves=a", "no moves")):
            self.assertIn(cause, cli.refusal("solve", "after-you:" + text))
        self.assertIn("--size", cli.refusal("render", "sim", "--size", "9x9", "-o", "-", "--format", "png"))

    def test_json_with_a_bare_power_of_ten(self):
        self.assertIn(1e-10, [key.get("min") for key in cli.answer("list", "angles")["puzzles"][0]["keys"]])
        self.assertIn("“1e-10.0”", cli.solve_all(["after-you:sim?points=1e-10.0"])[0]["error"])

    def test_a_batch_goes_on_after_a_bad_line(self):
        answers = cli.solve_all(["after-you:sim", "nonsense", "after-you:rope"])
        self.assertEqual(["error" in answer for answer in answers], [False, True, False])


class Documents(InFolder):
    def test_every_example_round_trips(self):
        for puzzle in PUZZLES:
            for example in puzzle["examples"][:None if cli.FULL else 3]:
                document = cli.output("save", example["link"], "-o", "-")
                self.assertEqual(cli.output("link", "-", stdin=document).strip(), example["link"])

    def test_every_version_1_file_opens_whole(self):
        for each in IDS:
            old = cli.DATA / "documents" / f"{each}-v1.afteryou"
            self.assertLessEqual(set(old.read_text().split("\n")), set(cli.output("save", old, "-o", "-").split("\n")))

    def test_branches_notes_and_windows_editors(self):
        text = (f"{HEAD}Title={MARKUP}\nPlace=3\n\n[Moves]\nLine1=0: AB CD\nLine2=1: EF\n\n[Notes]\n3=Über {MARKUP}\n")
        clean = cli.output("save", self.write(text), "-o", "-")
        self.assertLessEqual(set(text.split("\n")), set(clean.split("\n")))
        self.assertEqual(cli.output("save", self.write("\ufeff" + text.replace("\n", "\r\n")), "-o", "-"), clean)
        self.assertEqual(cli.output("link", self.write(text)), "after-you:sim?moves=AB%20EF\n")
        for encoding in "utf-16", "cp1252":
            self.assertIn("UTF-8", cli.refusal("link", self.write(text.encode(encoding))))

    def test_a_typed_backslash_stays(self):
        self.assertIn("Title=C:\\\\dir\\\\\n", cli.output("save", self.write(f"{HEAD}Title=C:\\dir\\\n"), "-o", "-"))

    def test_a_newer_file_is_refused_and_kept(self):
        path = self.write("[After You]\nVersion=2\n")
        self.assertIn("newer version", cli.refusal("link", path))
        self.assertNotEqual(cli.run("save", "sim", "-o", path).returncode, 0)
        self.assertEqual(path.read_text(), "[After You]\nVersion=2\n")

    def test_failed_writes_are_reported(self):
        self.assertEqual(cli.run("save", "sim", "-o", self.folder / "missing/a.afteryou").returncode, 1)
        path = self.write(HEAD)
        done = cli.run("save", "sim", "-o", path, restore_signals=False,
                       preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)))
        self.assertEqual((done.returncode, path.read_text()), (1, HEAD))

    def test_limits(self):
        many = "".join(f"Line{number}=0: AB\n" for number in range(200001))
        for text, cause in (("x" * (17 << 20), "16 MB"), (f"{HEAD}[Moves]\n{many}", "200000"),
                            (f"{HEAD}[Moves]\nLine1=0:{' AB' * 200001}\n", "200000")):
            self.assertIn(cause, cli.refusal("link", self.write(text), preexec_fn=cap_resources))

    def test_kills_during_saving(self):
        """Each kill comes as soon as the folder shows that writing has begun, or a moment later."""
        source = self.write(f"{HEAD}Title={'x' * 2000000}\n")
        (self.folder / "out").mkdir()
        target, chance = self.folder / "out/kept.afteryou", random.Random(1)
        cli.output("save", source, "-o", target)
        whole = target.read_bytes()

        def folder_state():
            return list(target.parent.iterdir()), target.stat().st_mtime_ns
        for _ in range(10 if cli.SANITIZED else 100):
            before = folder_state()
            with subprocess.Popen([cli.CLI, "save", source, "-o", target]) as process:
                while process.poll() is None and folder_state() == before:
                    pass
                time.sleep(chance.choice([0, 0, 0.0005, 0.002]))
                process.kill()
            self.assertTrue(target.read_bytes() == whole)
            for leftover in target.parent.glob("kept.afteryou.*"):
                leftover.unlink()


class Paper(InFolder):
    def test_pictures_are_vectors_and_text_stays_text(self):
        path = self.write(f"{HEAD}Title={MARKUP}\n")
        cli.output("render", path, "-o", self.folder / "a.pdf")
        self.assertIn(MARKUP, pdf_text(self.folder / "a.pdf"))
        self.assertNotIn("wins", pdf_text(self.folder / "a.pdf"))
        cli.output("render", path, "--answers", "-o", self.folder / "a.pdf")
        self.assertIn("Blue wins", pdf_text(self.folder / "a.pdf"))
        drawing = minidom.parseString(cli.output("render", path, "--format", "svg", "-o", "-"))
        self.assertEqual((drawing.getElementsByTagName("image"), drawing.getElementsByTagName("b")), ([], []))

    def test_marks_are_saved_and_drawn(self):
        plain = "[After You]\nVersion=1\nPuzzle=sim\nPlace=1\n\n[Moves]\nLine1=0: AB\n"
        marked = plain + "\n[Marks]\n1=ring @CD; arrow @C @E\n"
        self.assertIn("1=ring @CD; arrow @C @E", cli.output("save", "-", "-o", "-", stdin=marked))
        drawings = [cli.output("render", "-", "--format", "svg", "-o", "-", stdin=text).count("<path")
                    for text in (plain, marked, marked.replace("1=ring", "0=ring"))]
        self.assertGreater(drawings[1], drawings[0])
        self.assertEqual(drawings[2], drawings[0])

    def test_worksheets(self):
        sheet, key = self.folder / "sheet.pdf", self.folder / "key.pdf"
        for each in QUICK:
            cli.output("worksheet", each, "-o", sheet)
            cli.output("worksheet", each, "--answers", "--paper", "letter", "-o", key)
            self.assertIn("Exercise 6", pdf_text(sheet))
            self.assertIn("page 2 of 2", pdf_text(sheet))
            self.assertNotRegex(pdf_text(sheet), "Answer key|right move|wins in|Quadratic|Q.? = ")
            self.assertIn("Answer key", pdf_text(key))
        self.assertIn("(A4)", subprocess.check_output(["pdfinfo", sheet], text=True))
        self.assertIn("(letter)", subprocess.check_output(["pdfinfo", key], text=True))

    def test_exercises_differ_and_rise(self):
        for each in QUICK:
            exercises = cli.answer("worksheet", each, "--count", 9)["exercises"]
            self.assertEqual([one["grade"] for one in exercises], ["easy"] * 3 + ["medium"] * 3 + ["hard"] * 3)
            self.assertEqual(len({(one["link"], one["question"]) for one in exercises}), 9)
            self.assertTrue(all(one["answer"] and one["reason"] for one in exercises))
        self.assertIn("from 1 to 30", cli.refusal("worksheet", "nim", "--json", "--count", 31))
        self.assertIn("rising", cli.refusal("worksheet", "nim", "--json", "--grade", "tricky"))

    def test_thirty_exercises_of_each_grade(self):
        for each in "diffuser", "nim", "coins", "rope", "angles":  # those with the fewest to choose from
            for grade in "easy", "medium", "hard":
                exercises = cli.answer("worksheet", each, "--count", 30, "--grade", grade)["exercises"]
                self.assertEqual(len({(one["link"], one["question"]) for one in exercises}), 30)

    def test_a_replaced_exercise_leaves_the_others(self):
        for each in "nim", "rope":
            sheets = [cli.answer("worksheet", each, *flags)["exercises"]
                      for flags in ([], ["--replace", 2], ["--replace", "2,2"], ["--replace", 2, "--replace", 5])]
            self.assertEqual([[i + 1 for i in range(6) if sheet[i] != sheets[0][i]] for sheet in sheets[1:]],
                             [[2], [2], [2, 5]])
            self.assertNotEqual(sheets[2][1], sheets[1][1])
            self.assertEqual(sheets[3][1], sheets[1][1])
            key = cli.answer("worksheet", each, "--replace", 2, "--answers")["exercises"]
            self.assertEqual(*([(one["question"], one["answer"]) for one in sheet] for sheet in (key, sheets[1])))
        self.assertIn("set 1 · replaced: 2, 5 ·", self.printed("worksheet", "nim", "--replace", "2,5"))
        for wrong in "0", "7", "two":
            self.assertIn("from 1 to 6", cli.refusal("worksheet", "nim", "--json", "--replace", wrong))
        self.assertIn("At most 20", cli.refusal("worksheet", "nim", "--json", "--replace", "1," * 21))

    def printed(self, *arguments, **options):
        """The words of a PDF file, in the order in which they were drawn."""
        cli.output(*arguments, "-o", self.folder / "a.pdf", **options)
        return " ".join(subprocess.check_output(["pdftotext", "-raw", self.folder / "a.pdf", "-"], text=True).split())

    def test_a_sheet_has_the_step_of_a_proof_that_its_question_is_about(self):
        self.assertIn("Five edges, two colours", self.printed("lesson", "worksheet", "sim"))
        self.assertNotIn("Five edges, two colours", self.printed("worksheet", "sim", "view=proof"))

    def test_every_kind_of_step_on_paper_and_slides(self):
        lesson = Path(__file__).parent / "data" / "every-kind.lesson"
        sheet = self.printed("lesson", "worksheet", lesson)
        answered = [self.printed("lesson", *command, lesson)
                    for command in (["worksheet", "--answers"], ["export", "--answers"], ["export"])]
        for text in sheet, *answered:
            for words in ("Today you find out", "A) First", "next number after 8", "Try 4 counters first",
                          "Step 7 of 7 · Extension", "at least 1, and at most 3. Whoever makes the last move wins"):
                self.assertIn(words, text)
        for words in ("B) Second ✓", "make it up to 4", "The answer: 12", "taking 2, down to 8",
                      "the reply restores one", "Starting number: 24", "Red: taking 2, down to 4"):
            self.assertNotIn(words, sheet)
            for text in answered:
                self.assertIn(words, text)
        self.assertGreater(sheet.index("Try 4 counters first"), sheet.index("Beat the computer"))
        self.assertIn("end its name with .pdf", cli.refusal("lesson", "worksheet", lesson, "-o", self.folder / "a.png"))

    def test_paper_states_the_rules_in_force(self):
        for settings, words in (("nim heaps=6,9 rule=set takes=2,5", "one of these amounts: 2, 5."),
                                ("nim rule=fixed limit=7", "at most 7. Whoever makes the last move loses"),
                                ("nim start=50 choose=yes", "from 41 to 50"), ("hex swap=yes size=3", "Blue may swap"),
                                ("rope shape=square", "flat sides"), ("pizza look=toppings", "number of toppings")):
            self.assertIn(words, self.printed("worksheet", *settings.split(), "--count", 1))
        self.assertNotIn("Red starts", self.printed("worksheet", "hex", "turn=blue", "--count", 1))

    def test_keys_tell_moves_in_words(self):
        for link, words in (("nim?heaps=3,5&rule=any&last=wins", "taking 2 from the heap of 5"),
                            ("nim?heaps=2,2,2&rule=any&last=wins", "taking 2 from the 2 in heap 3"),
                            ("logic?formula=A&mode=free", "setting A to true"),
                            ("coins", "a coin in the very centre"),
                            ("coins?moves=0,0 0.5,0.6", "a coin exactly across the centre from coin 2")):
            lesson = f"[Lesson]\nVersion=1\nTitle=T\n[Step 1]\nPosition=after-you:{link}\nText=Move.\nTask=move\n"
            self.assertIn(words, self.printed("lesson", "worksheet", "-", "--answers", stdin=lesson))

    def test_paper_has_no_furniture(self):
        self.assertNotIn("Kitten", self.printed("worksheet", "rope", "--count", 1))
        self.assertNotIn("A: 0", self.printed("worksheet", "pizza", "--count", 1))
        self.assertNotRegex(self.printed("worksheet", "sim", "--count", 1, "--answers"), r"(?<!wins )\bin 15")

    def test_slides_leave_out_the_teachers_notes(self):
        for flags, has_notes in ([], False), (["--answers"], True):
            cli.output("lesson", "export", "nim", *flags, "-o", self.folder / "a.pdf")
            self.assertEqual("Notes for the teacher" in pdf_text(self.folder / "a.pdf"), has_notes)

    def test_exercises_say_when_their_rules_differ_from_the_variant(self):
        for last, differ in ("loses", False), ("wins", True):
            cli.output("worksheet", "nim", f"last={last}", "-o", self.folder / "a.pdf")
            self.assertEqual("The exercises have these rules" in pdf_text(self.folder / "a.pdf"), differ)

    def test_a_seed_chooses_the_exercises(self):
        def exercises(seed):
            cli.output("worksheet", "nim", "--answers", "--seed", seed, "-o", self.folder / "a.pdf")
            return re.sub(r"set \d+", "", pdf_text(self.folder / "a.pdf"))
        self.assertEqual(exercises(5), exercises(5))
        self.assertNotEqual(exercises(5), exercises(6))


class Claims(unittest.TestCase):
    @unittest.skipIf(cli.SANITIZED, "the puzzles' own tests run their claims' code")
    def test_verdicts(self):
        claims = json.loads(cli.output("claims", "--json"))["claims"]
        self.assertEqual({claim["id"]: claim["verdict"] for claim in claims},
                         {row["id"]: row["verdict"] for row in cli.table("claims.tsv")})
        for claim in claims:
            self.assertTrue(claim["found"])
            if "link" in claim:
                self.assertEqual(cli.output("link", claim["link"]).split("?")[0].strip(), claim["link"].split("?")[0])


if __name__ == "__main__":
    unittest.main()
