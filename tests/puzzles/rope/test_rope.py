"""The rope through the command line."""

import random
import unittest
from decimal import Decimal, localcontext

import cli


def slow_peak(radius, extra):
    """Bisects tan t − t = extra / 2R in 70 digits, with the power series of sine and cosine."""
    def sine_and_cosine(angle):
        sums, term = [Decimal(0)] * 4, Decimal(1)
        for power in range(70):
            sums[power % 4] += term
            term *= angle / (power + 1)
        return sums[1] - sums[3], sums[0] - sums[2]

    with localcontext() as context:
        context.prec = 70
        low, high = Decimal(0), Decimal("1.5707963267948966192313216916397")
        for _ in range(130):
            angle = (low + high) / 2
            sine, cosine = sine_and_cosine(angle)
            if sine / cosine - angle < Decimal(extra) / (2 * Decimal(radius)):
                low = angle
            else:
                high = angle
        return float(Decimal(radius) * (1 / cosine - 1))


def figures(**settings):
    return cli.answer("solve", cli.link("rope", **settings))["figures"]


class Rope(unittest.TestCase):
    def assert_close(self, found, expected):
        self.assertLess(abs(found / float(expected) - 1), 1e-13)

    def test_expected_answers(self):
        rows = cli.table("rope.tsv")
        links = [cli.link("rope", radius=row["radius_m"], extra=row["extra_m"]) for row in rows]
        for row, answer in zip(rows, cli.solve_all(links)):
            found = answer["figures"]
            self.assert_close(found["gap_m"], row["uniform_gap_m"])
            self.assert_close(found["peak_height_m"], row["peak_height_m"])
            self.assert_close(found["touch_down_m"] / float(row["radius_m"]), row["half_angle_rad"])

    def test_peak_against_bisection(self):
        seeded = random.Random(2017)
        cases = [(radius, extra) for radius in (1e-3, 1e10) for extra in (1e-15, 1, 1e10)]
        cases += [(10 ** seeded.uniform(-3, 10), 10 ** seeded.uniform(-9, 10)) for _ in range(40)]
        cases += [(1, extra / 100) for extra in range(4, 14)]  # where the series hands over
        answers = cli.solve_all([cli.link("rope", radius=r, extra=e, lift="point") for r, e in cases])
        for case, answer in zip(cases, answers):
            self.assert_close(answer["figures"]["peak_height_m"], slow_peak(*case))

    def test_shape_changes_only_the_way_round(self):
        for shape, perimeter in ("square", 8), ("triangle", 6 * 3 ** 0.5), ("hexagon", 4 * 3 ** 0.5):
            found = figures(radius=1, shape=shape)
            self.assertEqual(found["gap_m"], figures()["gap_m"])
            self.assert_close(found["perimeter_m"], perimeter)

    def test_no_extra_rope(self):
        found = figures(extra=0)
        self.assertEqual((found["gap_m"], found["peak_height_m"]), (0, 0))

    def test_lengths_as_people_type_them(self):
        for radius in "6371 km", "6,371 km", "6.371e6", " 6371\u00a0km\n":
            link = cli.output("link", "rope", f"radius={radius}", "extra=100 cm")
            self.assertEqual(link, "after-you:rope\n")

    def test_bad_lengths_are_refused_with_the_range(self):
        for text in "0", "-1", "−1", "nan", "inf", "1e999", "1e11", "":
            self.assertRegex(cli.refusal("solve", "rope", f"radius={text}"), r"radius.*range.*1\smm")
        for text in "-1", "nan", "inf", "1e999":
            self.assertRegex(cli.refusal("solve", "rope", f"extra={text}"), r"extra.*range.*0\sm")

    def test_claims(self):
        claims = {claim["id"]: claim for claim in cli.answer("claims", "rope")["claims"]}
        self.assertEqual(claims["rope-gap"]["verdict"], "holds")
        self.assertEqual(claims["rope-digits"]["verdict"], "wrong")
        self.assertRegex(claims["rope-digits"]["found"], "0.1591549431.*0.1591549432.*0.1591550112")


if __name__ == "__main__":
    unittest.main()
