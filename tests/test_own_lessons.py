"""Teachers' lessons, through the command line."""

import re
import tempfile
import unittest

import cli

SAMPLE = (cli.DATA / "lessons/version-1.lesson").read_text()


def copied(name, **options):
    return cli.output("lesson", "copy", name, "-o", "-", **options)


class Lessons(unittest.TestCase):
    def test_every_built_in_lesson_copies(self):
        lessons = cli.answer("lesson", "list")["lessons"]
        self.assertEqual({each["id"] for each in lessons},
                         {path.stem for path in (cli.DATA.parents[1] / "data/lessons").iterdir()})
        for lesson in lessons:
            copy = copied(lesson["id"])
            self.assertEqual(copy.count("\n[Step "), lesson["steps"])
            again = copied("-", stdin=copy)
            self.assertEqual(again[again.index("[Step 1]"):], copy[copy.index("[Step 1]"):])

    def test_checks(self):
        self.assertEqual(cli.answer("lesson", "check", "-", stdin=SAMPLE),
                         {"title": "Three <b>games</b> & a rope", "steps": 4})
        cli.output("lesson", "check", "-", stdin=copied("sim"))
        wordy = cli.run("lesson", "check", "-", stdin=SAMPLE.replace("Red does.", "Red. " * 60))
        self.assertEqual(wordy.returncode, 0)
        self.assertIn("Step 1: more than 240", wordy.stderr)

    def test_refusals_name_the_step(self):
        for old, new, cause in [
                ("winner = first", "winner = second", "Step 1: “winner = second” fails"),
                ("Answer=1", "Answer=3", "Step 1: Answer"), ("Choice2", "Choice3", "Step 1: choices"),
                ("AD BF", "AD BF AC", "Step 2: the task has no solution"), ("Task=move", "Task=jump", "Step 2: “jump”"),
                ("after-you:rope", "after-you:cake", "Step 3: Position: Unknown puzzle"),
                ("Position=after-you:rope", "Text=?\nPostion=after-you:rope", "Step 3: Position is missing"),
                ("Goal=", "Solution=after-you:nim?start=20\nGoal=", "Step 4: Solution"),
                ("[Step 3]", "[Step 2]", "[Step 2] is given twice"), ("Version=1", "Version=2", "newer"),
                ("Title=", "Name=", "Title is missing")]:
            self.assertIn(cause, cli.refusal("lesson", "check", "-", stdin=SAMPLE.replace(old, new)))

    def test_a_copy_keeps_what_is_not_understood(self):
        lines = ["# For 7B", "[Lesson]", "Title=Counting", "Author=A teacher", "[Warm-up]", "# Keep it short",
                 "Position=after-you:nim?start=20", "Text=Who wins?", "Text[de]=Wer gewinnt?", "Revael=A typo"]
        copy = copied("-", stdin="\n".join(lines) + "\n")
        self.assertEqual([line for line in copy.splitlines() if line in lines], lines)
        self.assertNotEqual(re.search("Id=.*", copy)[0], re.search("Id=.*", copied("-", stdin=copy))[0])

    def test_the_marked_side_must_be_the_winner(self):
        lesson = "[Lesson]\nTitle=T\n[A]\nPosition=after-you:nim?start=7\nChoice1=Red\nChoice2=Blue\nAnswer="
        cli.output("lesson", "check", "-", stdin=lesson + "2\n")
        self.assertIn("verdict is “Blue”", cli.refusal("lesson", "check", "-", stdin=lesson + "1\n"))
        other = cli.output("lesson", "check", "-", stdin=lesson + "1\nAnswerIs=other\n")
        self.assertIn("cannot check the marked answer of these steps: 1.", other)

    def test_a_move_of_unknown_value_is_named(self):
        lesson = "[Lesson]\nTitle=T\n[A]\nPosition=after-you:chess?fen=6k1/5ppp/8/8/8/8/5PPP/3Q2K1 b\nTask=move\n"
        self.assertIn("Step 1", cli.refusal("lesson", "check", "-", stdin=lesson))
        with tempfile.TemporaryDirectory() as folder:
            exported = cli.run("lesson", "export", "-", "-o", folder + "/page.html", stdin=lesson)
        self.assertIn("Step 1 asks for a move where the value is unknown", exported.stderr)

    def test_a_study_becomes_a_lesson(self):
        chapter = '[ChapterName "{}"]\n[FEN "8/8/8/4k3/8/8/4P3/4K3 w"]\n{{Start}} 1. Kd2 {{Up}} ({{Or}} 1. Kf2) Ke4 *\n'
        lesson = cli.output("lesson", "from", "-", "-o", "-", stdin=chapter.format("One") + chapter.format("Two"))
        texts = [line[5:].replace("\u00a0", " ") for line in lesson.splitlines() if line.startswith("Text=")]
        self.assertEqual(texts, ["One: Start", "1. Kd2 Up", "Or 1. Kf2", "Two: Start", "1. Kd2 Up", "Or 1. Kf2"])
        cli.output("lesson", "check", "-", stdin=lesson)


if __name__ == "__main__":
    unittest.main()
