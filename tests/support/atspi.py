"""The accessibility tree, read over D-Bus as a screen reader reads it. Calls go out in batches, for speed."""

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
PROPERTIES = "org.freedesktop.DBus.Properties"
STATES = {"focused": 12, "sensitive": 24}
WINDOW_COORDINATES = 1
bus = None


def connect():
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    address = session.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1)[0]
    flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
    return Gio.DBusConnection.new_for_address_sync(address, flags)


def ask_all(nodes, interface, method, signature="()", *arguments):
    """Each node's answer, or None where it has gone meanwhile."""
    global bus
    bus = bus or connect()
    answers = {}

    def answered(_, result, index):
        try:
            answers[index] = (bus.call_finish(result).unpack() or [True])[0]
        except GLib.Error:
            answers[index] = None

    for index, node in enumerate(nodes):
        bus.call(node.owner, node.path, interface, method, GLib.Variant(signature, arguments), None, 0, -1, None,
                 answered, index)
    while len(answers) < len(nodes):
        GLib.MainContext.default().iteration(True)
    return [answers[index] for index in range(len(nodes))]


def listen(*events):
    """Registers for events. The function returned gives the new ones that carry text: name, kind and text."""
    for event in events:
        Node("org.a11y.atspi.Registry", "/org/a11y/atspi/registry").ask(
            "org.a11y.atspi.Registry", "RegisterEvent", "(sass)", event, [], "")
    received = []

    def receive(_bus, _sender, _path, _interface, name, arguments):
        kind, _, _, value = arguments.unpack()[:4]
        if isinstance(value, str):
            received.append((name, kind, value))

    def fetch():
        while GLib.MainContext.default().iteration(False):
            pass
        new, received[:] = received[:], []
        return new

    bus.signal_subscribe(None, "org.a11y.atspi.Event.Object", None, None, None, 0, receive)
    return fetch


def having(nodes, state):
    states = ask_all(nodes, ACCESSIBLE, "GetState")
    return [node for node, bits in zip(nodes, states) if bits and bits[0] >> STATES[state] & 1]


class Node:
    def __init__(self, owner, path):
        self.owner, self.path, self.name, self.children = owner, path, "", []

    def __repr__(self):
        return f"<{self.role()} {self.name!r}>"

    def ask(self, *call):
        return ask_all([self], *call)[0]

    def role(self):
        return self.ask(ACCESSIBLE, "GetRoleName") or ""

    def description(self):
        return self.ask(PROPERTIES, "Get", "(ss)", ACCESSIBLE, "Description") or ""

    def has(self, state):
        return bool(having([self], state))

    def box(self):
        """x, y, width and height in the window."""
        return self.ask("org.a11y.atspi.Component", "GetExtents", "(u)", WINDOW_COORDINATES) or (0, 0, 0, 0)

    def text(self):
        length = self.ask(PROPERTIES, "Get", "(ss)", "org.a11y.atspi.Text", "CharacterCount") or 0
        return self.ask("org.a11y.atspi.Text", "GetText", "(ii)", 0, length)

    def press(self):
        return self.ask("org.a11y.atspi.Action", "DoAction", "(i)", 0)

    def descendants(self):
        return [each for child in self.children for each in [child, *child.descendants()]]


def read_tree():
    """Everything that is showing, in order."""
    root = Node("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
    level = [root]
    while level:
        for node, children in zip(level, ask_all(level, ACCESSIBLE, "GetChildren")):
            node.children = [Node(*child) for child in children or []]
        level = [child for node in level for child in node.children]
    nodes = root.descendants()
    for node, name in zip(nodes, ask_all(nodes, PROPERTIES, "Get", "(ss)", ACCESSIBLE, "Name")):
        node.name = name or ""
    return nodes
