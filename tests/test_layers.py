"""The source keeps to its layers, and the check for that can fail."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import cli

TOP = Path(__file__).resolve().parents[1]


def check(*folders):
    return subprocess.run([sys.executable, TOP / "build-aux/check-layers", *folders], capture_output=True, text=True,
                          check=False)


class Layers(unittest.TestCase):
    def test_the_source(self):
        done = check(TOP / "src", Path(cli.CLI).parents[1])
        self.assertEqual((done.stderr, done.returncode), ("", 0))

    def test_each_wrong_include_is_caught(self):
        for source, header in [("core/a.c", "draw/frame.h"), ("core/a.c", "cairo.h"), ("teach/a.h", "session/view.h"),
                               ("play/a.c", "gio/gio.h"), ("play/a.c", "session/document.h"),
                               ("teach/a.c", "play/view.h"), ("web/a.c", "session/view.h"), ("web/a.c", "gio/gio.h"),
                               ("draw/a.c", "core/web/page.h"), ("core/web/a.c", "pthread.h"),
                               ("draw/a.c", "pango/pangocairo.h"), ("teach/a.c", "core/native/file.h"),
                               ("puzzles/hex/solver/a.c", "pthread.h"), ("draw/a.c", "librsvg/rsvg.h"),
                               ("session/a.c", "gtk/gtk.h"), ("cli/a.c", "session/view.h"),
                               ("teach/a.c", "puzzles/sim/rules/state.h"), ("core/a.c", "../app/window.h"),
                               ("puzzles/sim/rules/a.c", "puzzles/sim/solver/values.h"),
                               ("puzzles/sim/solver/a.c", "puzzles/sim/scene/board.h"),
                               ("puzzles/sim/solver/a.c", "draw/shapes.h"),
                               ("puzzles/sim/solver/a.c", "puzzles/registry.h"),
                               ("puzzles/sim/puzzle.c", "puzzles/sim/scene/board.h"),
                               ("puzzles/sim/scene/a.c", "puzzles/hex/scene/layout.h"),
                               ("puzzles/chess/solver/a.c", "puzzles/chess/solver/tables/cache.h")]:
            with self.subTest(source=source, header=header), tempfile.TemporaryDirectory() as root:
                Path(root, source).parent.mkdir(parents=True)
                Path(root, source).write_text(f'#include "{header}"\n')
                done = check(root)
                self.assertEqual(done.returncode, 1)
                self.assertIn(f"{source}: {header}: ", done.stderr)

    def test_a_native_call_is_caught(self):
        with tempfile.TemporaryDirectory() as root:
            subprocess.run(["cc", "-c", "-xc", "-", "-o", f"{root}/a.o"], text=True, check=True,
                           input="void g_object_unref(void); void a(void) { g_object_unref(); }")
            for source, status in ("play/a.c", 1), ("draw/native/a.c", 0), ("session/a.c", 0):
                units = [{"file": f"../src/{source}", "output": "a.o"}]
                Path(root, "compile_commands.json").write_text(json.dumps(units))
                self.assertEqual(check(root, root).returncode, status, source)

    def test_a_circle_is_caught(self):
        with tempfile.TemporaryDirectory() as root:
            for name, other in "ab", "ba":
                subprocess.run(["cc", "-c", "-xc", "-", "-o", f"{root}/{name}.o"], text=True, check=True,
                               input=f"void {other}(void); void {name}(void) {{ {other}(); }}")
            units = [{"file": f"../src/{name}.c", "output": f"{name}.o"} for name in "ab"]
            Path(root, "compile_commands.json").write_text(json.dumps(units))
            self.assertIn("in a circle", check(root, root).stderr)


if __name__ == "__main__":
    unittest.main()
