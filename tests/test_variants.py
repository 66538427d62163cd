"""The games under other rules and from other starts, against answers that other programs computed."""

import unittest

import cli


class Variants(unittest.TestCase):
    def compare(self, puzzle, rows, **fixed):
        settings = [{key: value for key, value in row.items()
                     if key not in ("result", "winning_moves") and value != "-"}
                    for row in rows]
        for row, found in zip(rows, cli.solve_all([cli.link(puzzle, **each, **fixed) for each in settings])):
            self.assertEqual(found["value"]["result"], row["result"], row)
            self.assertEqual({each["move"] for each in found["moves"] if each["value"]["result"] == "win"},
                             set(row["winning_moves"].split()) - {"-"}, row)

    def test_nim_with_heaps(self):
        self.compare("nim", cli.table("heaps.tsv"))

    def test_nim_says_what_it_cannot_search(self):
        def is_known(*settings):
            return cli.answer("solve", "nim", *settings)["value"]["result"] != "unknown"
        self.assertTrue(is_known("heaps=900,900,900"))
        self.assertTrue(is_known("rule=digit", "heaps=110,110,110"))
        self.assertFalse(is_known("rule=digit", "heaps=900,900,900"))

    def test_nim_finds_the_period(self):
        self.assertEqual(cli.answer("solve", "nim", "rule=set", "last=wins", "--why")["period"], 7)

    def test_sim_where_a_triangle_wins(self):
        self.compare("sim", cli.table("sim-make.tsv"), goal="make")

    def test_hex_with_stones_set_up(self):
        self.compare("hex", [row for row in cli.table("hex-setup.tsv") if int(row["size"]) <= 7])

    def test_hex_swaps_just_the_winning_openings(self):
        for opening in cli.answer("solve", "hex", "size=4")["moves"]:
            asked, swapped = cli.solve_all([cli.link("hex", size=4, swap="yes", moves=opening["move"] + more)
                                            for more in ("", " swap")])
            self.assertEqual(asked["moves"][-1], {**asked["moves"][-1], "move": "swap", "value": opening["value"]})
            self.assertNotEqual(swapped["value"], opening["value"])


if __name__ == "__main__":
    unittest.main()
