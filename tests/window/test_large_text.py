"""The panel with text of 1.5 and 2 times the size: no label overlaps another, leaves the window or breaks a word."""

import itertools
import unittest

import cli
import desktop
from desktop import App, wait

WIDTH = 1366
TWO_LINES = 1.8  # in lines of the smallest text; one line of the largest is less
PAGES = ["logic", "rope?guess=skip", "diffuser",
         "chess?fen=8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w&goal=queen&player1=person&map=a1"]
CASES = itertools.product(("en", "de", "es"), (144, 192)) if cli.FULL else [("de", 144)]


def overlap(a, b):
    return all(a[i] + 1 < b[i] + b[i + 2] and b[i] + 1 < a[i] + a[i + 2] for i in (0, 1))


def faults(app, width):
    """Of the labels from the switches' left edge on, which are the panel's."""
    labels = [(node.name, node.box()) for node in app.all(".", "label")]
    left = min(node.box()[0] for node in app.all(".", "list") if node.box()[0] > width / 2)
    panel = [(name, box) for name, box in labels if box[0] >= left and box[1] > 150 and box[2] > 0]
    assert panel
    line = min(box[3] for _, box in panel)
    return ([name for name, box in panel if box[0] + box[2] > width]
            + [name for name, box in panel if " " not in name and box[3] > TWO_LINES * line]
            + [(a, b) for (a, one), (b, other) in itertools.combinations(panel, 2) if overlap(one, other)])


class LargeText(unittest.TestCase):
    def test_the_panel(self):
        for (language, dpi), page in itertools.product(CASES, PAGES if cli.FULL else PAGES[-1:]):
            with self.subTest((language, dpi, page)):
                width = WIDTH * dpi // 144
                with App("after-you:" + page, size=(width, 1000), env={"LANGUAGE": language},
                         text_scale=dpi / 96) as app:
                    app.key("ctrl+1")
                    app.find("✓|cm$|Hz$", "label")
                    wait(lambda: not faults(app, width), "the panel to be clear")


if __name__ == "__main__":
    desktop.main()
