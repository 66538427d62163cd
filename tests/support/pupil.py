"""Someone who uses the window by keyboard alone, and knows the best move because the solver tells them."""

import collections
import re

import atspi
import cli
from desktop import wait
from listeners import verbatim
from targets import targets_of

ARROWS = {"Right": (1, 0), "Left": (-1, 0), "Down": (0, 1), "Up": (0, -1)}
MOST_KEYS = 80


def middle(node):
    x, y, width, height = node.box()
    return x + width / 2, y + height / 2


class Pupil:
    def __init__(self, app, listener):
        self.app, self.listener = app, listener

    def focus(self, nodes):
        return wait(lambda: atspi.having(nodes, "focused"), "a focus")[-1]

    def leave(self, node, key):
        self.app.key(key)
        wait(lambda: not node.has("focused"), f"{key} to leave {node}")

    def arrives(self, pattern, node, keys):
        """Whether the focus is there. After any keys, that must be heard."""
        found = re.search(pattern, node.name)
        if found and keys:
            self.listener.hears(verbatim(node.name))
        return found

    def tab_to(self, pattern, key="Tab"):
        self.app.find(pattern)
        nodes = self.app.nodes()
        for keys in range(MOST_KEYS):
            if self.arrives(pattern, node := self.focus(nodes), keys):
                return
            self.leave(node, key)
        raise AssertionError(f"Tab does not reach “{pattern}”")

    def go_to_the_board(self, pattern):
        """Returns the scene's targets, once one of them has this name."""
        def scenes():
            return [node for node in self.app.nodes()
                    if any(re.search(pattern, child.name) for child in node.children) and node.role() == "image"]
        scene = wait(scenes, f"a target “{pattern}”")[0]
        targets = scene.children
        self.app.key("F6")
        self.listener.hears("F6", verbatim(scene.description()))
        self.focus(targets)
        return targets

    def arrow_to(self, pattern):
        """Heads for the target, and tries another way where that has led in a circle."""
        targets = self.go_to_the_board(pattern)
        # Arrow keys steer on a surface and nudge a handle. Tab leads from them to the buttons.
        movable = [node for node in targets if re.match("table,|The rope|cut ", node.name)]
        while (node := self.focus(targets)) in movable:
            self.leave(node, "shift+Tab")
        places = {node: middle(node) for node in targets if node not in movable}
        goal = next(place for node, place in places.items() if re.search(pattern, node.name))
        tries = collections.Counter()
        for keys in range(MOST_KEYS):
            if self.arrives(pattern, node := self.focus(targets), keys):
                return

            def ahead(place, key):
                return sum((to - start) * way for to, start, way in zip(place, places[node], ARROWS[key]))
            key = min((key for key in ARROWS if any(ahead(place, key) > 3 for place in places.values())),
                      key=lambda key: (tries[node, key], -ahead(goal, key)))
            tries[node, key] += 1
            self.leave(node, key)
        raise AssertionError(f"The arrow keys do not reach “{pattern}”")

    def use(self, *patterns):
        for pattern in patterns:
            self.arrow_to(pattern)
            self.app.key("Return")

    def play_best(self):
        self.app.gone("The computer is choosing")
        link = self.app.link()
        move = next(move["move"] for move in cli.answer("solve", link)["moves"] if move["best"])
        self.use(*targets_of(link, move))
