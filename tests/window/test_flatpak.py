"""Builds the manifest on whatever GNOME runtime is installed, and uses the result inside its sandbox.
It installs into the user's Flatpak installation, so it runs only with --full."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import browser
import cli
import desktop
from desktop import App, wait
from visitor import ByFinger

TOP = Path(__file__).resolve().parents[2]
MANIFEST = json.loads(next((TOP / "flatpak").glob("*.json")).read_text())
SKIPPED = 77
ENDING = ["chess", "fen=8/8/8/4k3/8/8/2Q5/K6r w"]


def has_runtime():
    return shutil.which("flatpak-builder") and all(
        subprocess.run(["flatpak", "info", f"{MANIFEST[kind]}//{MANIFEST['runtime-version']}"],
                       capture_output=True).returncode == 0
        for kind in ("runtime", "sdk"))


class Sandbox(unittest.TestCase):
    def play(self, page, path):
        path.write_text(page, encoding="utf-8")
        chromium = browser.Chromium()
        self.addCleanup(chromium.close)
        chromium.open(path.as_uri())
        visitor = ByFinger(chromium)
        visitor.begin()
        visitor.play_best()
        chromium.wait_for("#feedback", "Well done!")

    def test_work_settings_and_cache_are_kept(self):
        subprocess.run([TOP / "flatpak/build"], check=True, stdout=subprocess.DEVNULL)
        command = ["flatpak", "run", "--die-with-parent", "--env=GSK_RENDERER=cairo", MANIFEST["id"]]
        with App("after-you:sim?player2=person", command=command) as app:
            app.click("^edge A to B")
            app.find("^edge A to B, red")
            app.key("ctrl+q")
            self.assertEqual(app.process.wait(desktop.PATIENCE), 0)

        def run_cli(*words, grant=()):
            return subprocess.run(["flatpak", "run", "--command=after-you-cli", *grant, MANIFEST["id"], *words],
                                  env=app.env,
                                  capture_output=True, text=True, check=False)
        self.assertIn("White", run_cli("solve", *ENDING).stdout)
        tables = {path: path.stat().st_ino for path in app.home.glob(".var/app/*/cache/after-you/**/K*")}
        self.assertTrue(tables)
        with App(home=app.home, command=command) as app:
            app.find("^edge A to B, red")
            desktop.set_clipboard(cli.output("link", *ENDING))
            app.key("ctrl+v")
            app.scene("Chess")
            app.key("ctrl+1")
            app.find("^White.* in \\d+")
            app.key("ctrl+q")
            wait(lambda: app.process.poll() is not None)
        self.assertEqual(tables, {path: path.stat().st_ino for path in tables})

        self.assertIn("[After You]", run_cli("save", "sim", "-o", "-").stdout)
        self.play(run_cli("lesson", "export", "sim", "--format=html", "-o", "-").stdout, app.home / "sim.html")
        for folder in "/tmp", "/run", "/dev/shm", app.home:
            done = run_cli("save", "sim", "-o", f"{folder}/lost.afteryou")
            self.assertEqual(done.returncode, 1, folder)
        with tempfile.TemporaryDirectory() as folder:
            self.assertEqual(run_cli("save", "sim", "-o", f"{folder}/kept.afteryou",
                                     grant=[f"--filesystem={folder}"]).returncode, 0)
            self.assertTrue(Path(folder, "kept.afteryou").exists())


if __name__ == "__main__":
    if not (cli.FULL and has_runtime()):
        print("Skipped: this needs --full, flatpak-builder, and the runtime and SDK that the manifest names.")
        sys.exit(SKIPPED)
    os.environ.setdefault("FLATPAK_USER_DIR", str(Path.home() / ".local/share/flatpak"))
    os.environ.pop("G_DEBUG", None)  # Flatpak warns that it leaves out the MIME type's magic
    desktop.main()
