"""The diffuser through the command line."""

import cmath
import csv
import math
import random
import unittest

import cli


def figures(*settings):
    return cli.answer("solve", "diffuser", *settings)["figures"]


def link(row, **more):
    sequence = {"qrd": "quadratic", "prd": "primitive"}[row["kind"]]
    return cli.link("diffuser", sequence=sequence, prime=row["N"], design=row["design_hz"],
                    width=row["well_width_mm"], periods=row["periods"], frequency=row["test_hz"], **more)


class Diffuser(unittest.TestCase):
    def test_expected_answers(self):
        rows = cli.table("diffuser.tsv")
        ahead = cli.solve_all([link(row) for row in rows])
        aside = cli.solve_all([link(row, direction=30) for row in rows])
        for row, answer, slanted in zip(rows, ahead, aside):
            found = answer["figures"]
            self.assertEqual(",".join(map(str, found["sequence"])), row["sequence"])
            # The table gives lengths and frequencies to four decimals, and the rest to nine.
            for depth, expected in zip(found["depths_mm"], row["depths_mm"].split(","), strict=True):
                self.assertAlmostEqual(depth, float(expected), delta=0.5001e-4)
            self.assertAlmostEqual(found["upper_hz"], float(row["upper_hz"]), delta=0.5001e-4)
            self.assertEqual(found["plate_hz"], float(row["first_plate_hz"]))
            self.assertAlmostEqual(found["energy"], float(row["energy_0deg"]), delta=1e-9)
            self.assertAlmostEqual(slanted["figures"]["energy"], float(row["energy_30deg"]), delta=1e-9)
            for key in "diffusion", "diffusion_flat":
                self.assertAlmostEqual(found[key], float(row[key]), delta=1e-9)

    def test_fins_and_slanting_sound_against_a_direct_sum(self):
        chance = random.Random(3)
        for _ in range(12):
            width, fin, periods = chance.randrange(20, 80), chance.randrange(0, 15), chance.randrange(1, 4)
            source, listener, tone = chance.randrange(-70, 70), chance.randrange(-90, 90), chance.randrange(300, 3000)
            found = figures(f"width={width}", f"fin={fin}", f"periods={periods}", f"incidence={source}",
                            f"direction={listener}", f"frequency={tone}", "prime=11")
            # The face, in slivers of a quarter of a millimetre.
            depths = [each for depth in found["depths_mm"] * periods
                      for each in [0] * 2 * fin + [depth] * 4 * width + [0] * 2 * fin]
            sines = math.sin(math.radians(source)) + math.sin(math.radians(listener))
            total = sum(cmath.exp(2j * math.pi * tone / 343000 * (place / 4 * sines - 2 * depth))
                        for place, depth in enumerate(depths))
            self.assertAlmostEqual(found["energy"], abs(total / len(depths)) ** 2, delta=1e-4)

    def test_the_cut_list(self):
        settings = ["fin=4", "height=500", "sheet=10", "view=drawing", "parts=yes"]
        rows = list(csv.reader(cli.output("save", "diffuser", *settings, "-o", "-", "--format", "csv").splitlines()))
        self.assertEqual([row[1:] for row in rows[1:]], [each.split() for each in (
            "1 500 394 10", "2 500 206 10", "2 374 206 10", "6 480 206 4", "7 480 50 10", "2 196 50 10",
            "4 147 50 10", "4 98 50 10", "1 500 394 216")])
        self.assertIn("19.69,15.51,8.5", cli.output("save", "diffuser", *settings, "units=in", "-o", "-",
                                                    "--format", "csv"))
        self.assertEqual((figures()["range_hz"], figures()["warnings"]), ([980, 3000], []))
        self.assertEqual(len(figures("width=10", "fin=5", "incidence=70")["warnings"]), 3)

    def test_spacers_are_listed_longest_first(self):
        for settings in ["prime=13"], ["sequence=custom", "wells=3,0,6,1,5,2,4"]:
            text = cli.output("save", "diffuser", *settings, "view=drawing", "parts=yes", "-o", "-", "--format", "csv")
            rows = csv.reader(text.splitlines())
            lengths = [float(row[2]) for row in rows if row[0].startswith("Spacer")]
            self.assertEqual((len(lengths), lengths), (6, sorted(lengths, reverse=True)))

    def test_other_numbers_get_the_nearest_primes(self):
        for number, nearest in (9, "7 and 11"), (24, "23 and 29"), (4, "3 and 5"), (2, "is 3"), (1, "is 3"):
            self.assertRegex(cli.refusal("solve", "diffuser", f"prime={number}"), f"{number} .*{nearest}$")

    def test_bad_numbers_are_refused_by_key(self):
        for setting in ("prime=7.5", "prime=1009", "prime=-7", "design=0", "design=nan", "width=-1",
                        "width=1e999", "periods=0", "frequency=inf", "direction=91", "sequence=cubic"):
            self.assertIn(setting.split("=")[0] + ":", cli.refusal("solve", "diffuser", setting))

    def test_typed_forms(self):
        typed = figures("prime= 7\n", "width=50\u00a0mm", "frequency=1,000 Hz", "direction=\u22120")
        self.assertEqual(typed, figures())
        for wells in "0 1 4 2 2 4 1", "0;1;4;2;2;4;1", "0, 1, 4, 2, 2, 4, 1,", "0\t1\t4\r\n2\n2\n4\n1\n":
            self.assertEqual(figures("sequence=custom", f"wells={wells}"), figures())

    def test_bad_wells_are_named(self):
        for wells in "1,-3,1", "1,x,1", "1,1.5", "1,997", "1,99999999999999999999":
            self.assertIn("well 2", cli.refusal("solve", "diffuser", f"wells={wells}"))
        for wells in "", "3", "0," * 998:
            self.assertIn("2 to 997", cli.refusal("solve", "diffuser", f"wells={wells}"))

    def test_pictures_have_a_lower_limit(self):
        for settings in ["prime=67"], ["sequence=custom", "wells=" + "1," * 62]:
            self.assertGreater(len(figures(*settings)["sequence"]), 61)
            self.assertIn("61", cli.refusal("render", "diffuser", *settings, "-o", "-", "--format", "svg"))

    def test_golden_depths(self):
        found = figures("sequence=golden", "prime=13")
        self.assertIsNone(found["plate_hz"])
        for n, steps in zip(range(13), found["sequence"], strict=True):
            self.assertAlmostEqual(steps, 13 * (n * (1 + 5 ** 0.5) / 2 % 1))

    def test_csv(self):
        text = cli.output("save", "diffuser", "prime=5", "design=700", "width=12.5", "periods=2",
                          "-o", "-", "--format", "csv")
        rows = list(csv.DictReader(text.splitlines()))
        self.assertEqual([row["depth_mm"] for row in rows], ["0", "49", "196", "196", "49"] * 2)
        self.assertEqual(list(rows[7].values()), ["8", "2", "87.5", "12.5", "4", "196"])

    def test_hunt_finds_every_better_panel(self):
        found = cli.answer("hunt", "diffuser", "panels=150")
        panels = cli.solve_all([cli.link("diffuser", sequence="random", seed=seed) for seed in range(1, 151)])
        scores = sorted((panel["figures"]["diffusion"] for panel in panels), reverse=True)
        quadratic = figures()["diffusion"]
        self.assertEqual(found["count"], sum(score > quadratic + 1e-9 for score in scores))
        kept = [panel["figures"]["diffusion"] for panel in cli.solve_all(found["found"])]
        self.assertEqual(kept, scores[:min(12, found["count"])])

    def test_claims(self):
        claims = {claim["id"]: claim for claim in cli.answer("claims", "diffuser")["claims"]}
        self.assertEqual(claims["diffuser-residues"]["verdict"], "holds")
        self.assertRegex(claims["diffuser-residues"]["found"], "0.838.*0.396.*640.*3500.*3430")
        self.assertEqual(claims["cable-golden"]["verdict"], "wrong")
        self.assertIn("0.004 dB", claims["cable-golden"]["found"])
        self.assertIn("cable=yes", claims["cable-golden"]["link"])


if __name__ == "__main__":
    unittest.main()
