"""Pupils' results as they reach a teacher: mailed, pasted, doubled, outdated and damaged."""

import csv
import io
import tempfile
import textwrap
import unittest
from pathlib import Path

import cli

LESSON = cli.DATA / "every-kind.lesson"
ZOE = (cli.DATA / "every-kind-result.txt").read_text(encoding="utf-8")  # as the page wrote it


def pupil(name, *changes):
    text = ZOE.replace("Zoë", name).replace("Pupil=", f"Pupil={len(name)}")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return text


def mailed(text, mark):
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, 40)]
    return "Dear teacher, here it is: " * (not mark) + "".join(f"{mark}{line}\r\n\r\n" for line in lines) + "Bye"


class Results(unittest.TestCase):
    def files(self, *texts):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for number, text in enumerate(texts, 1):
            (folder / f"{number}.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
        return sorted(folder.iterdir())

    def mark(self, *texts, lesson=None):
        return cli.answer("lesson", "results", "-", *self.files(*texts), stdin=lesson or LESSON.read_text())

    def assert_remark(self, marked, *parts):
        self.assertEqual(len(marked["remarks"]), 1, marked["remarks"])
        for part in parts:
            self.assertIn(part, marked["remarks"][0])

    def test_a_stored_result_is_read_whole(self):
        [zoe] = self.mark(ZOE)["pupils"]
        self.assertEqual([zoe["name"], zoe["right"], zoe["out_of"], zoe["takes"]], ["Zoë", 1, 4, 1])
        self.assertEqual([step["outcome"] for step in zoe["steps"]],
                         ["wrong", "first-try", "later", "written", "shown", "not-done"])
        self.assertEqual(zoe["steps"][0], {"step": 2, "outcome": "wrong", "tries": 1, "help": ["hint"], "answer": "1"})

    def test_mail_and_editors_change_nothing(self):
        clean = self.mark(ZOE)
        for text in (mailed(ZOE, ""), mailed(ZOE, "> "), mailed(ZOE, ">> "), "\ufeff" + ZOE.replace("\n", " \r\n"),
                     ZOE.rstrip(), textwrap.indent(ZOE, "\u00a0\t")):
            self.assertEqual(self.mark(text), clean, text)

    def test_a_wrapped_sentence_may_look_like_a_line_of_the_file(self):
        for sentence in "So\nHelp=3 is\nAnswer=4", "x\n> 3 and\n[End] of it", "see [After You Result]":
            [zoe] = self.mark(pupil("Zoë", ("Answer=Whatever", f"Answer={sentence} Whatever")))["pupils"]
            self.assertTrue(zoe["steps"][3]["answer"].startswith(sentence.replace("\n", " ")), zoe)

    def test_several_are_pasted_together(self):
        marked = self.mark(pupil("Cem") + "Thanks!\n" + pupil("ada").rstrip() + pupil("Bo"))
        self.assertEqual([[each["name"] for each in marked["pupils"]], marked["remarks"]], [["ada", "Bo", "Cem"], []])

    def test_the_commonest_wrong_answers_come_first(self):
        wrong = [pupil("P" * length, ("Ending=right\nTries=1\nAnswer=12", f"Ending=wrong\nTries=1\nAnswer={answer}"))
                 for length, answer in enumerate((10, 9, 16, 9, 9, 16), 1)]
        self.assertIn("“9” (3 pupils), “16” (2 pupils), “10” (1 pupil)\n",
                      cli.output("lesson", "results", LESSON, *self.files(ZOE, *wrong)))

    def test_a_second_hand_in_is_named(self):
        fuller = ZOE.replace("Ending=open", "Ending=right\nTries=1")
        for texts in (ZOE, fuller), (fuller, ZOE):
            marked = self.mark(*texts)
            self.assertEqual([each["steps"][-1]["outcome"] for each in marked["pupils"]], ["first-try"])
            self.assert_remark(marked, "2.txt", "Zoë has handed in twice")
        self.assert_remark(self.mark(ZOE, ZOE), "counts once")
        elsewhere = self.mark(ZOE, pupil("ZOE\u0308"))
        self.assertEqual([each["name"] for each in elsewhere["pupils"]], ["Zoë", "ZOE\u0308 (2)"])
        self.assert_remark(elsewhere, "another browser")

    def test_a_changed_question_is_not_marked_by_an_old_answer(self):
        for old, new, step in (("start=8&", "start=4&", 2), ("Choice1=First", "Choice1=Last", 2),
                               ("Answer=12", "Answer=16", 3), ("lose at 12?", "not win?", 5)):
            marked = self.mark(ZOE, lesson=LESSON.read_text().replace(old, new))
            self.assertEqual([each["step"] for each in marked["pupils"][0]["steps"]
                              if each["outcome"] == "other-version"], [step])
            self.assert_remark(marked, "another version", f"counted: {step}.")
        reworded = LESSON.read_text().replace("Find the winning move.", "Win!\nNotes=New").replace("Title=E", "Title=")
        self.assertEqual(self.mark(ZOE, lesson=reworded), self.mark(ZOE))

    def test_what_cannot_be_used_is_named_and_the_rest_counts(self):
        for text, cause in ((pupil("Al", ("own-every-kind", "nim")), "Al is for another lesson"),
                            (pupil("Al")[:200], "cut off"), (pupil("Al", ("Version=1", "Version=2")), "newer"),
                            (pupil("Al", ("Ending=wrong", "Ending=fine")), "Ending"), ("Hello", "no pupil’s result"),
                            (pupil("Al", ("Tries=2", "Tries=-2")), "Tries"), (pupil(""), "Name is missing"),
                            (pupil("Al", ("Whatever", "x" * 1300)), "limit"), (ZOE.encode("latin-1"), "UTF-8"),
                            (ZOE * 501, "limit of 500"), (ZOE + " " * (2 << 20), "limit of 2 MB")):
            marked = self.mark(ZOE, text)
            self.assertEqual(len(marked["pupils"]), 1)
            self.assert_remark(marked, "2.txt", cause, "left out")
        self.assertEqual(cli.run("lesson", "results", "sim", *self.files(ZOE)).returncode, 2)

    def test_a_name_stays_text_in_csv(self):
        names = ["=1+1", "+49", "-x", "@SUM(A1)", "007", 'Ann "A", B', "Zoë"]
        texts = [pupil(name, ("Answer=Whatever", "Answer==Whatever")) for name in names]
        written = cli.output("lesson", "results", LESSON, *self.files(*texts), "-o", "-")
        rows = list(csv.DictReader(io.StringIO(written.removeprefix("\ufeff"))))
        self.assertEqual({row["Name"] for row in rows}, {"'" + name for name in names[:5]} | set(names[5:]))
        self.assertEqual([rows[0][key][:10] for key in ("Out of", "Step 2: first answer", "Step 2: help",
                                                        "Step 3: first answer", "Step 5: first answer")],
                         ["4", "First", "a hint", "12", "'=Whatever"])


if __name__ == "__main__":
    unittest.main()
