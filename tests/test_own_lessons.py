"""Teachers' lessons, through the command line."""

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
                ("Position=after-you:rope", "Text=?", "Step 3: Position is missing"),
                ("Goal=", "Solution=after-you:nim?start=20\nGoal=", "Step 4: Solution"),
                ("[Step 3]", "[Step 2]", "[Step 2] is given twice"), ("Version=1", "Version=2", "newer"),
                ("Title=", "Name=", "Title is missing")]:
            self.assertIn(cause, cli.refusal("lesson", "check", "-", stdin=SAMPLE.replace(old, new)))

    def test_a_study_becomes_a_lesson(self):
        chapter = '[ChapterName "{}"]\n[FEN "8/8/8/4k3/8/8/4P3/4K3 w"]\n{{Start}} 1. Kd2 {{Up}} ({{Or}} 1. Kf2) Ke4 *\n'
        lesson = cli.output("lesson", "from", "-", "-o", "-", stdin=chapter.format("One") + chapter.format("Two"))
        texts = [line[5:].replace("\u00a0", " ") for line in lesson.splitlines() if line.startswith("Text=")]
        self.assertEqual(texts, ["One: Start", "1. Kd2 Up", "Or 1. Kf2", "Two: Start", "1. Kd2 Up", "Or 1. Kf2"])
        cli.output("lesson", "check", "-", stdin=lesson)


if __name__ == "__main__":
    unittest.main()
