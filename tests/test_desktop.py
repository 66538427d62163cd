"""The files that make it belong on a desktop, and the translations."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import cli

TOP = Path(__file__).resolve().parents[1]
BUILT = Path(cli.CLI).parents[1] / "data"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    return done.returncode, done.stdout + done.stderr


def built(ending):
    return next(BUILT.glob("*.*.*" + ending))


class Desktop(unittest.TestCase):
    def test_desktop_file(self):
        self.assertEqual(run("desktop-file-validate", "--no-hints", built(".desktop")), (0, ""))
        self.assertRegex(built(".desktop").read_text(), r"Keywords\[de\]=")
        self.assertIn(f"Name={built('.desktop').stem}\n", built(".service").read_text())

    def test_the_manifest_names_the_app_and_asks_for_little(self):
        manifest = json.loads((TOP / f"flatpak/{built('.desktop').stem}.json").read_text())
        self.assertEqual(manifest["id"], built(".desktop").stem)
        self.assertNotRegex(" ".join(manifest["finish-args"]), "network|filesystem|talk-name|bus")

    def test_metainfo(self):
        """The project has no homepage and no address, so it names none."""
        _, report = run("appstreamcli", "validate", "--no-net", built(".metainfo.xml"))
        self.assertRegex(report, "Validation")
        self.assertLessEqual(set(re.findall(r"^[EW]: \S+ (\S+)", report, re.M)), {"url-homepage-missing"})

    def test_mime_type(self):
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "mime/packages").mkdir(parents=True)
            (Path(folder) / "mime/packages/a.xml").write_bytes(built(".mime.xml").read_bytes())
            run("update-mime-database", Path(folder) / "mime")
            self.assertIn("application/x-after-you:*.afteryou", (Path(folder) / "mime/globs2").read_text())
            for name, text, is_hex in [("a.hex.sgf", "(;FF[4]GM[11])", True), ("a.sgf", "(;FF[4]GM[1])", False),
                                       ("b.sgf", "(;GM[1]FF[4])", False)]:
                (Path(folder) / name).write_text(text)
                kind = run("env", f"XDG_DATA_HOME={folder}", "gio", "info", "-a", "standard::content-type",
                           Path(folder) / name)
                self.assertEqual("x-hex-sgf" in kind[1], is_hex, name)

    def test_icons(self):
        for icon in (TOP / "data/icons").iterdir():
            self.assertEqual(run("xmllint", "--noout", icon), (0, ""))

    def test_man_pages_and_completion_know_every_command_and_option(self):
        for page in (TOP / "data/man").iterdir():
            self.assertEqual(run("groff", "-man", "-Tutf8", "-ww", "-z", page), (0, ""))
        page = (TOP / "data/man/after-you-cli.1").read_text().replace("\\-", "-")
        usage = cli.output("--help")
        for word in re.findall(r"^  ([a-z]{3,}) ", usage, re.M) + re.findall(r"--[a-z-]+", usage):
            self.assertIn(word, page)
            self.assertIn(word, self.complete(word[:3]))
        self.assertEqual(self.complete("solve", "piz"), ["pizza"])
        self.assertEqual(self.complete("solve", "sim", "poi"), ["points="])

    def complete(self, *words):
        script = 'source "$0"; COMP_WORDS=(after-you-cli "$@"); COMP_CWORD=$#; _after_you_cli; echo "${COMPREPLY[@]}"'
        path = {"PATH": f"{Path(cli.CLI).parent}:{os.environ['PATH']}"}
        return run("bash", "-c", script, TOP / "data/after-you-cli.bash", *words, env={**os.environ, **path})[1].split()

    def test_translations_are_complete_and_well_formed(self):
        self.assertEqual(run(TOP / "build-aux/update-po", "--check"), (0, ""))


if __name__ == "__main__":
    unittest.main()
