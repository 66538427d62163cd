"""How the built-in lessons are done, by the names of the board's targets."""

import configparser
import re
from pathlib import Path

LESSONS = Path(__file__).resolve().parents[2] / "data/lessons"
MEN = {"K": "king", "R": "rook", "B": "bishop", "N": "knight", "Q": "queen"}


def targets_of(link, move):
    """Patterns for the names of the targets that make a move."""
    puzzle = re.match(r"after-you:(\w+)", link)[1]
    if puzzle == "nim":
        return ["^Take {1} from heap {0}$".format(*move.split(":")) if ":" in move
                else f"^Start at {move}$|, take {move}$"]
    if puzzle == "logic" and "=" in move:
        return [f"^set {move[:-2]} to {'true' if move[-1] == '1' else 'false'}"]
    if puzzle == "chess":
        return [f", white {MEN.get(move[0], 'pawn')}", f"^{re.findall('[a-h][1-8]', move)[-1]},"]
    if puzzle == "coins":
        return [r"^free place at \(0, 0\)" if move == "0,0" else "turned halfway"]
    return [{"sim": f"^edge {move[0]} to {move[-1]},", "hex": f"^cell {move},", "pizza": f"^slice {move},",
             "logic": f"^atom {move},"}[puzzle]]


def read_lesson(name):
    """The file, and its steps."""
    lesson = configparser.ConfigParser(interpolation=None)
    lesson.read(LESSONS / f"{name}.lesson", encoding="utf-8")
    return lesson, [lesson[section] for section in lesson.sections()[1:]]


# How each task of setting something up is done: buttons to use, or a handle and the keys that move it.
BUTTONS = {
    ("coins", 6): [r"^free place at \(0, 0\)"],
    ("coins", 7): [r"^free place at \(0, -0.6\)"],
    ("pizza", 10): ["^slice 7,", "^Make slice 7 smaller", "^slice 9,", "^Make slice 9 smaller",
                    "^slice 14,", "^Make slice 14 smaller"],
    ("rope", 3): ["^Sun"],
    ("sim", 8): [targets_of("after-you:sim", edge)[0] for edge in "AB AC BC BD CD CE DE AD AE BE".split()],
}
HANDLES = {
    ("angles", 4): [("^Corner C", "Down")],
    ("angles", 5): [("^Corner C", "Down Down Right Right")],
    ("angles", 8): [("^The angle between", "Left " * 20)],
    ("diffuser", 2): [("^well 2", "Down Down"), ("^well 4", "Down Down Down"), ("^well 5", "Down Down Down"),
                      ("^well 7", "Down Down")],
    ("diffuser", 5): [("^listener", "Right " * 7)],
    ("diffuser", 8): [("^well 3", "Down")],
    ("rope", 4): [("^The rope, ", "Up " * 10)],
}
