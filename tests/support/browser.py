"""Headless Chromium, through its WebDriver on this computer's loopback."""

import base64
import http.client
import json
import os
import re
import shutil
import subprocess
import tempfile

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
ENTER = "\ue007"


def is_installed():
    return bool(shutil.which("chromium") and shutil.which("chromedriver"))


class Browser:
    def __init__(self, width=360, height=740):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True)
        port = next(int(found[1]) for line in self.driver.stdout if (found := re.search(r"ly on port (\d+)", line)))
        self.connection = http.client.HTTPConnection("127.0.0.1", port)
        flags = ["--headless", "--disable-background-networking", "--disable-gpu", "--disable-dev-shm-usage",
                 f"--user-data-dir={self.profile.name}", *["--no-sandbox"] * (os.geteuid() == 0)]
        options = {"binary": shutil.which("chromium"), "args": flags}
        self.session = ""
        self.session = "/" + self.call("", capabilities={"alwaysMatch": {
            "goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "ALL", "performance": "ALL"}}})["sessionId"]
        self.call("/goog/cdp/execute", cmd="Emulation.setDeviceMetricsOverride",
                  params={"width": width, "height": height, "deviceScaleFactor": 1, "mobile": True})

    def close(self):
        self.call("", "DELETE")
        self.driver.terminate()
        self.driver.communicate()
        self.profile.cleanup()

    def call(self, path, method="POST", **body):
        self.connection.request(method, f"/session{self.session}{path}", json.dumps(body) if method == "POST" else None)
        response = self.connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value["message"]
        return value

    def open(self, path):
        self.call("/se/log", type="performance")
        self.call("/url", url=path.as_uri())

    def ask(self, expression):
        return self.call("/execute/sync", script="return " + expression, args=[])

    def text(self, name):
        return self.ask(f"document.getElementById('{name}').textContent")

    def element(self, selector):
        return "/element/" + self.call("/element", using="css selector", value=selector)[ELEMENT]

    def click(self, selector):
        """Where it can be seen, since the middle of a line on a board may lie under another."""
        x, y = self.call("/execute/sync", args=[selector], script="""
            const target = document.querySelector(arguments[0]);
            target.scrollIntoView({block: "center"});
            const box = target.getBoundingClientRect();
            const shares = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
            const points = shares.flatMap(x => shares.map(y => [box.x + x * box.width, box.y + y * box.height]));
            return points.find(point => document.elementFromPoint(...point) === target);""")
        for kind in "mousePressed", "mouseReleased":
            self.call("/goog/cdp/execute", cmd="Input.dispatchMouseEvent",
                      params={"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1})

    def type(self, selector, text):
        self.call(self.element(selector) + "/value", text=text)

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.call("/screenshot", "GET")))

    def complaints(self):
        return [entry["message"] for entry in self.call("/se/log", type="browser")]

    def requests(self):
        events = (json.loads(entry["message"])["message"] for entry in self.call("/se/log", type="performance"))
        return {event["params"]["request"]["url"] for event in events if event["method"] == "Network.requestWillBeSent"
                and event["params"]["documentURL"].startswith("file:")}
