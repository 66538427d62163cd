"""Proofs on the command line. test-proofs.c plays the strategies themselves."""

import json
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import cli


def why(*words):
    return cli.answer("solve", *words, "--why")["why"]["steps"]


def told(*words):
    return " ".join(step["text"] for step in why(*words))


class Prove(unittest.TestCase):
    def test_a_plan(self):
        proof = cli.answer("prove", "hex", "size=3")
        self.assertEqual((proof["prover"], proof["value"], proof["complete"]), ("first", {"result": "win"}, True))
        first, second = proof["nodes"]
        self.assertEqual(first["cases"], [{"move": "b2", "next": 1}])
        self.assertEqual(sorted(sorted(way["move"] for way in link) for link in second["plan"]),
                         [["a3", "b3"], ["b1", "c1"]])

    def test_every_move_of_the_doubter_has_a_case(self):
        nodes = [node for node in cli.answer("prove", "sim")["nodes"] if node["idea"] == "cases"]
        for node, answer in zip(nodes, cli.solve_all([node["link"] for node in nodes])):
            self.assertEqual(answer["value"]["result"], "loss")
            self.assertCountEqual([case["move"] for case in node["cases"]], [move["move"] for move in answer["moves"]])

    def test_the_prover_can_be_chosen_where_both_are_sure_of_something(self):
        for side in ("first", "second"):
            self.assertEqual(cli.answer("prove", "sim", "points=4", "--for", side)["prover"], side)
            self.assertEqual(cli.answer("prove", "pizza", "--for", side)["prover"], side)
        self.assertIn("nothing to prove", cli.refusal("prove", "sim", "--for", "first"))
        self.assertIn("first or second", cli.refusal("prove", "sim", "--for", "red"))

    def test_search_is_owned_up_to(self):
        proof = cli.answer("prove", "nim", "heaps=140,141,142", "rule=digit")
        self.assertFalse(proof["complete"])
        self.assertIn("search", [node["idea"] for node in proof["nodes"]])

    def test_what_has_no_proof(self):
        self.assertIn("Only games", cli.refusal("prove", "rope"))
        unknown = cli.run("prove", "coins", "table=triangle")
        self.assertEqual(unknown.returncode, 1)
        self.assertIn("unknown", unknown.stderr)

    def test_batch(self):
        lines = cli.output("prove", "--batch", stdin="after-you:nim?start=9\nnonsense\n").splitlines()
        self.assertEqual(json.loads(lines[0])["nodes"][0]["idea"], "rungs")
        self.assertIn("error", json.loads(lines[1]))

    def test_posters(self):
        with tempfile.TemporaryDirectory() as folder:
            for position in (["sim"], ["hex", "size=4"]):
                cli.output("prove", *position, "-o", f"{folder}/map.svg")
                self.assertTrue(ElementTree.parse(f"{folder}/map.svg").getroot().tag.endswith("svg"))
            cli.output("prove", "pizza", "-o", f"{folder}/map.pdf")
            self.assertTrue(Path(folder, "map.pdf").read_bytes().startswith(b"%PDF"))
            self.assertIn("too many moves", cli.refusal("prove", "coins", "-o", f"{folder}/map.pdf"))


class Reasons(unittest.TestCase):
    def test_a_step_gives_its_line(self):
        steps = why("hex", "size=3")
        self.assertNotIn("line", steps[0])
        self.assertEqual(steps[-1]["line"], ["b2"])

    def test_blues_rule_is_offered_only_where_it_wins(self):
        self.assertIn("by a rule", told("sim", "moves=AB BF BE BD DE AD AF EF CE"))
        for moves in ("BD AE BF EF BE", "CD DF CF DE AC", "CE DF", "AD AB BF AE BC", "BE DE AF DF AD"):
            self.assertNotIn("rule", told("sim", "moves=" + moves))

    def test_studies_show_their_point(self):
        for fen, goal, point in (("7K/8/k1P5/7p/8/8/8/8 w", "mate", "Kg7 has two purposes"),
                                 ("8/8/1KP5/3r4/8/8/8/k7 w", "mate", "c8=R is an under-promotion"),
                                 ("7k/ppp5/8/PPP5/8/8/8/7K w", "queen", "c6 is a sacrifice"),
                                 ("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w", "queen", "the same number correspond")):
            self.assertIn(point, told("chess", "fen=" + fen, "goal=" + goal))

    def test_a_model_draw_keeps_its_men(self):
        self.assertNotIn("d6.", why("chess", "fen=8/3k2K1/8/3P4/8/8/8/8 w")[0]["text"])
        self.assertNotIn("Re1", why("chess", "fen=8/5K2/k7/8/4R3/2b5/8/8 w")[0]["text"])


if __name__ == "__main__":
    unittest.main()
