"""A headless browser on this computer, used with a finger and keys as a person would."""

import base64
import http.client
import json
import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

KEYS = {"Enter": "\ue007", "Tab": "\ue004", "Control": "\ue009", "Shift": "\ue008", "Escape": "\ue00c",
        "Left": "\ue012", "Up": "\ue013", "Right": "\ue014", "Down": "\ue015"}
PATIENCE = int(os.environ.get("AFTER_YOU_PATIENCE", 300))  # seconds, after which a wait has failed


class Browser:
    """What all browsers share. A subclass speaks to one, with ask(), perform() and open()."""

    pointer = "touch"

    def wait(self, expression):
        """Returns its value, once that is true."""
        deadline = time.monotonic() + PATIENCE
        while not (value := self.ask(expression)):
            assert time.monotonic() < deadline, f"{expression} stays false: {self.ask('document.body.innerText')}"
            time.sleep(0.02)
        return value

    def text(self, selector):
        return self.ask(f"document.querySelector({json.dumps(selector)})?.innerText")

    def wait_for(self, selector, pattern=""):
        found = f"document.querySelector({json.dumps(selector)})"
        self.wait(f"{found} && new RegExp({json.dumps(pattern)}).test({found}.innerText)")

    def drag(self, *points):
        """With one point, it is a tap."""
        moves = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in points]
        # A finger that is lifted at speed makes a fling, which swallows the next tap.
        rest = [{"type": "pause", "duration": 150}] * (len(points) > 1)
        self.perform({"type": "pointer", "id": self.pointer, "parameters": {"pointerType": self.pointer}, "actions": [
            moves[0], {"type": "pointerDown", "button": 0}, *moves[1:], *rest, {"type": "pointerUp", "button": 0}]})

    def locate(self, selector, scroll=True):
        """The middle of an element, which nothing may cover."""
        self.wait_for(selector)
        return self.ask(f"""(target => {{
            if ({json.dumps(scroll)}) target.scrollIntoView({{block: "nearest"}});
            const box = target.getBoundingClientRect(), middle = [box.x + box.width / 2, box.y + box.height / 2];
            return target.contains(document.elementFromPoint(...middle)) ? middle : null;
        }})(document.querySelector({json.dumps(selector)}))""")

    def tap(self, selector):
        point = self.locate(selector)
        assert point, f"{selector} is covered"
        self.drag(point)

    def press(self, *keys):
        """Each is a letter, a name of KEYS, or a list of those that are held together."""
        chords = [[KEYS.get(key, key) for key in ([each] if isinstance(each, str) else each)] for each in keys]
        self.perform({"type": "key", "id": "keys", "actions": [
            {"type": kind, "value": key} for chord in chords for kind in ("keyDown", "keyUp") for key in chord]})


class Chromium(Browser):
    def __init__(self, width=360, height=640, flags=()):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True)
        port = next(int(found[1]) for line in self.driver.stdout if (found := re.search(r"ly on port (\d+)", line)))
        self.connection = http.client.HTTPConnection("127.0.0.1", port)
        flags = ["--headless", "--disable-background-networking", "--disable-gpu", "--disable-dev-shm-usage", *flags,
                 f"--user-data-dir={self.profile.name}", *["--no-sandbox"] * (os.geteuid() == 0)]
        self.session = ""
        self.session = "/" + self.call("", capabilities={"alwaysMatch": {
            "goog:chromeOptions": {"binary": shutil.which("chromium"), "args": flags}, "timeouts": {"script": None},
            "goog:loggingPrefs": {"browser": "ALL", "performance": "ALL"}}})["sessionId"]
        self.resize(width, height)

    @staticmethod
    def is_installed():
        return bool(shutil.which("chromium") and shutil.which("chromedriver"))

    def close(self):
        self.call("", "DELETE")
        self.connection.close()
        self.driver.terminate()
        self.driver.communicate()
        self.profile.cleanup()

    def call(self, path, method="POST", **body):
        self.connection.request(method, f"/session{self.session}{path}", json.dumps(body) if method == "POST" else None)
        response = self.connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value["message"]
        return value

    def devtools(self, command, **parameters):
        return self.call("/goog/cdp/execute", cmd=command, params=parameters)

    def resize(self, width, height, scale=1):
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=scale,
                      mobile=width < height)

    def prefer(self, **features):
        """Such as color_scheme="dark"."""
        self.devtools("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-" + name.replace("_", "-"), "value": value} for name, value in features.items()])

    def open(self, address):
        self.call("/url", url="about:blank")
        self.call("/se/log", type="performance")
        self.call("/url", url=address)

    def ask(self, expression):
        """Waits for it, if it is a promise."""
        return self.call("/execute/sync", script="return " + expression, args=[])

    def perform(self, source):
        self.call("/actions", actions=[source])

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.call("/screenshot", "GET")))

    def complaints(self):
        return [entry["message"] for entry in self.call("/se/log", type="browser")]

    def requests(self):
        """Those that leave the page's own memory."""
        events = (json.loads(entry["message"])["message"] for entry in self.call("/se/log", type="performance"))
        addresses = {event["params"]["request"]["url"] for event in events
                     if event["method"] == "Network.requestWillBeSent"
                     and event["params"]["documentURL"].startswith("file:")}
        return {address for address in addresses if not address.startswith(("blob:", "data:"))}


class Firefox(Browser):
    """Through Marionette, since Debian has no geckodriver."""

    pointer = "mouse"

    def __init__(self):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        folder = Path(self.profile.name)
        # Without names to look up, its own services stay off the network.
        settings = {"marionette.port": 0, "network.dns.disabled": True}
        (folder / "user.js").write_text("".join(f'user_pref("{key}", {json.dumps(value)});\n'
                                                for key, value in settings.items()))
        self.process = subprocess.Popen([self.find(), "--headless", "--marionette", "--profile", folder],
                                        env={**os.environ, "HOME": str(folder), "G_DEBUG": ""},
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        port = folder / "MarionetteActivePort"
        while not (port.exists() and port.read_text()):
            assert self.process.poll() is None, "Firefox has ended"
            time.sleep(0.1)
        with socket.create_connection(("127.0.0.1", int(port.read_text()))) as connection:
            self.stream = connection.makefile("rwb")
        self.receive()
        self.call("NewSession")

    @staticmethod
    def find():
        return shutil.which("firefox-esr") or shutil.which("firefox")

    def close(self):
        self.stream.close()
        self.process.terminate()
        self.process.wait()
        self.profile.cleanup()

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def call(self, command, **parameters):
        message = json.dumps([0, 0, "WebDriver:" + command, parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert not error, error
        return result.get("value")

    def open(self, address):
        self.call("Navigate", url=address)

    def ask(self, expression):
        return self.call("ExecuteScript", script="return " + expression, args=[], sandbox=None)

    def perform(self, source):
        self.call("PerformActions", actions=[source])

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.call("TakeScreenshot", full=False)))
