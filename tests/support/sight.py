"""What a person can see of the window. The accessibility tree also lists all that is scrolled out of sight."""

import re

from desktop import FRAME, wait

SLACK = 1  # pixels, for rounding


def encloses(outer, inner):
    return all(outer[i] - SLACK <= inner[i] and inner[i] + inner[i + 2] <= outer[i] + outer[i + 2] + SLACK
               for i in (0, 1))


def is_whole(node, nodes):
    """Whether all of it lies within all that holds it: its window, and any part of that which scrolls."""
    box = node.box()
    holders = [each for each in nodes if node in each.descendants()]
    clipping = [each for each in holders
                if each.role() in ("window", "frame") or any(child.role() == "scroll bar" for child in each.children)]
    return box[2] > 0 and box[3] > 0 and all(encloses(holder.box(), box) for holder in clipping)


class Sight:
    def __init__(self, app, size):
        self.app = app
        wait(lambda: any(0 <= size[0] - node.box()[2] <= 2 * FRAME for node in app.all(" – After You$")), "the size")

    def look(self, pattern, role, nodes):
        return [node for node in nodes
                if re.search(pattern, node.name) and role in node.role() and is_whole(node, nodes)]

    def see(self, *things):
        """Waits until all of these, each a pattern and a role, are whole at one time. Returns their boxes."""
        def boxes():
            nodes = self.app.nodes()
            found = [self.look(pattern, role, nodes) for pattern, role in things]
            return all(found) and [each[-1].box() for each in found]
        return wait(boxes, f"{things} to be in sight")
