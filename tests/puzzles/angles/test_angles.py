"""Geometry without angles, through the command line."""

import random
import unittest
from fractions import Fraction

import cli


def measure(corners):
    """The spreads come from the quadrances alone, by the cross law."""
    quadrances = [sum((p - q) ** 2 for p, q in zip(corners[i - 1], corners[i - 2])) for i in range(3)]
    spreads = []
    for i in range(3):
        one, other = quadrances[i - 1], quadrances[i - 2]
        excess = one + other - quadrances[i]
        spreads.append(str(1 - Fraction(excess ** 2, 4 * one * other)) if one and other else None)
    return list(map(str, quadrances)), spreads


def figures(**settings):
    return cli.answer("solve", cli.link("angles", **settings))["figures"]


class Angles(unittest.TestCase):
    def test_opening_triangle(self):
        self.assertEqual(figures(), {"quadrances": ["25", "10", "25"], "spreads": ["9/10", "9/25", "9/10"],
                                     "laws": [False, False, True, True, True]})

    def test_seeded_triangles(self):
        seeded = random.Random(2005)
        triangles = [[(seeded.randint(-reach, reach), seeded.randint(-reach, reach)) for _ in range(3)]
                     for reach in (1, 9, 500) for _ in range(100)]
        links = [cli.link("angles", **{key: f"{x},{y}" for key, (x, y) in zip("abc", each)})
                 for each in triangles]
        for corners, answer in zip(triangles, cli.solve_all(links)):
            found = answer["figures"]
            self.assertEqual((found["quadrances"], found["spreads"]), measure(corners))

    def test_coinciding_corners(self):
        found = figures(c="0,0")
        self.assertEqual(found["spreads"], [None, "0", None])
        self.assertEqual(found["laws"], [None, True, None, None, None])

    def test_corners_as_people_type_them(self):
        for text in "(2, -3)", "2 -3", "+2;−3\n", "2,\u00a0-03":
            self.assertEqual(cli.output("link", "angles", f"c={text}"), "after-you:angles?c=2,-3\n")

    def test_bad_corners(self):
        for text in "", "1", "1,2,3", "1.5,2", "x,y", "1," + "2" * 10000:
            self.assertRegex(cli.refusal("solve", "angles", f"b={text}"), "b: .*whole numbers")
        for text in "501,0", "0,-501", "99999999999999999999999,0":
            self.assertRegex(cli.refusal("solve", "angles", f"b={text}"), "b: .*-500 to 500")

    def test_undefined_functions(self):
        found = figures(view="parallel", cosine=0, below="yes")
        self.assertEqual(found["functions"], [0, -1, None, None, -1, 0])

    def test_both_routes_are_timed(self):
        polar, direct, polar_exact, direct_exact = cli.answer("run", "angles", "time", "turn=quarter")["bars"]
        self.assertGreater(min(polar, direct), 0)
        self.assertLess(polar_exact, direct_exact)

    def test_claims(self):
        verdicts = {claim["id"]: claim["verdict"] for claim in cli.answer("claims", "angles")["claims"]}
        self.assertEqual(verdicts, {"angles-half-turn": "holds", "angles-accuracy": "needs-care"})


if __name__ == "__main__":
    unittest.main()
