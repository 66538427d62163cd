"""Pages as pupils meet them: shared, stale, framed, small, foreign, and off the prepared path."""

import base64
import functools
import gzip
import http.server
import json
import re
import shutil
import subprocess
import threading
import unittest
from pathlib import Path

import browser
import cli
from visitor import SETTLED, ByFinger, ByKeyboard, PageTest

TOP = Path(__file__).resolve().parents[2]
HOSTILE = "</script><script>document.title = 'run'</script><!-- @@ $& <b> ' %s"
OWN = f"""# A secret comment
[Lesson]
Title={HOSTILE}

[Step 1]
Position=after-you:rope
Text={HOSTILE}
Answer=0.16
Tolerance=0.01
Unit=m
Notes=A secret note

[Step 2]
Position=after-you:nim?start=23
Task=move

[Step 3]
Position=after-you:sim
Choice1=<i>Red
Choice2=Blue
Answer=2
"""
FIVE_MEN = "after-you:chess?fen=8/8/8/3k4/8/8/1BB4n/K7%20w&player2=person"
PICTURE = "document.getElementById('canvas').toDataURL()"


def packed_in(page, name):
    text = page.read_text(encoding="utf-8")
    return gzip.decompress(base64.b64decode(re.search(f'<script id="{name}" type="text/plain">(.*?)<', text)[1]))


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


class Lesson(PageTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.own = cls.export("own", "lesson", "export", "-", stdin=OWN)

    def setUp(self):
        super().setUp()
        self.browser.open(self.own)

    def skip_to(self, step):
        while not re.search(f"Step {step} |That was", self.browser.text("#player")):
            self.visitor.press("#show-me")
            self.visitor.press("#next")

    def test_text_stays_text_and_notes_stay_behind(self):
        self.visitor.begin("<u>Ana")
        self.assertEqual((self.browser.ask("document.title"), self.browser.text("#text")), (HOSTILE, HOSTILE))
        self.skip_to(3)
        self.assertEqual(self.browser.text("#choose-1"), "<i>Red")
        self.visitor.press("#home")
        self.assertEqual(self.browser.text(".pupil"), "<u>Ana · Step 3 of 3")
        files = packed_in(self.folder / "own.html", "files")
        self.assertEqual((b"Tolerance=0.01" in files, b"secret" in files), (True, False))

    def test_wrong_answers_and_the_summary(self):
        self.visitor.begin("Ana")
        self.visitor.type("#number", "3,500")
        self.browser.wait_for("#toast", "3500")
        self.browser.ask("void (document.getElementById('number').value = '')")
        self.visitor.type("#number", "16 cm")
        self.browser.wait_for("#feedback", "Right!")
        self.visitor.press("#next")
        self.visitor.make_move("2")
        self.browser.wait_for("#feedback", "is met by")
        self.visitor.press("#again")
        self.visitor.play_best()
        self.browser.wait_for("#feedback", "Well done!")
        self.visitor.press("#next")
        for button in "#show-me", "#command-restart", "#choose-2", "#next":
            self.visitor.press(button)
        self.assertEqual(self.browser.text("#summary").splitlines(), [
            "Ana", "1 of 3 right at the first try, without help.", "Step 1: right at the first try",
            "Step 2: right at a later try; first answer: taking 2, down to 21; 2 tries",
            "Step 3: looked at the solution"])

    def test_a_second_tap_on_next_forfeits_nothing(self):
        self.visitor.begin()
        self.visitor.press("#show-me")
        place = self.browser.locate("#next")
        for _ in range(3):
            self.browser.drag(place)
        self.assertEqual([self.browser.text("#counter"), self.browser.text("#outcome")], ["Step 2 of 3", ""])
        self.assertIsNone(self.browser.ask("document.getElementById('show-me').getAttribute('aria-disabled')"))

    def test_a_button_offers_only_what_it_does(self):
        unanswered = "[Lesson]\nTitle=Why\n[Step 1]\nText=Why?\nTask=explain\n[Step 2]\nText=That is all.\n"
        self.browser.open(self.export("unanswered", "lesson", "export", "-", stdin=unanswered))
        self.visitor.begin()
        self.assertEqual(self.browser.text("#show-me"), "Skip")
        self.visitor.press("#show-me")
        self.browser.wait_for("#next", "Finish")
        place = self.browser.locate("#next")
        for _ in range(2):
            self.browser.drag(place)
        self.assertEqual((self.browser.text("#counter"), self.browser.text("#bar").splitlines()),
                         ("Finished", ["Back", "Start Again"]))

    def test_a_half_written_reason_outlasts_a_look_back(self):
        lesson = "[Lesson]\nTitle=Why\n[Step 1]\nText=Look.\n[Step 2]\nText=Why?\nTask=explain\n"
        self.browser.open(self.export("half", "lesson", "export", "-", stdin=lesson))
        self.visitor.begin()
        for button in "#next", "#written":
            self.visitor.press(button)
        self.browser.press(*"a <b")
        for button in "#command-back", "#next":
            self.visitor.press(button)
        self.assertEqual(self.browser.ask("document.getElementById('written').value"), "a <b")

    def test_each_pupil_has_a_run_that_outlasts_an_edited_note(self):
        self.visitor.begin("Ana")
        self.skip_to(3)
        self.browser.open(self.export("edited", "lesson", "export", "-", stdin=OWN.replace("A secret note", "New")))
        self.visitor.begin("Ben")
        self.assertEqual(self.browser.text("#counter"), "Step 1 of 3")
        self.visitor.press("#home")
        self.assertEqual(self.browser.ask("[...document.querySelectorAll('.pupil')].map(each => each.innerText)"),
                         ["Ana · Step 3 of 3", "Ben · Step 1 of 3"])
        self.visitor.press(".pupil")
        self.assertEqual(self.browser.text("#counter"), "Step 3 of 3")
        self.visitor.press("#home")
        self.visitor.begin("ANA ")
        self.assertEqual(self.browser.text("#counter"), "Step 3 of 3")

    def test_a_stale_tab_catches_up(self):
        self.visitor.begin("Ana")
        stale = self.browser.call("/window", "GET")
        self.browser.call("/window", handle=self.browser.call("/window/new", type="tab")["handle"])
        self.browser.open(self.own)
        self.visitor.press(".pupil")
        self.skip_to(3)
        self.browser.call("/window", "DELETE")
        self.browser.call("/window", handle=stale)
        self.browser.wait_for("#counter", "Step 3")
        self.browser.open(self.own)
        self.browser.wait_for(".pupil", "Ana · Step 3")

    def test_a_sandboxed_frame_has_no_storage_and_no_forms(self):
        (self.folder / "frame.html").write_text(
            '<iframe sandbox="allow-scripts" src="own.html" style="position: fixed; inset: 0; border: 0; '
            'width: 100%; height: 100%"></iframe><meta name="viewport" content="width=device-width">')
        self.browser.open((self.folder / "frame.html").as_uri())
        self.browser.call("/frame", id=0)
        self.visitor.begin()
        self.assertEqual(self.browser.ask("origin"), "null")
        self.visitor.type("#number", "0.16")
        self.browser.wait_for("#feedback", "Right!")
        self.visitor.press("#next")
        self.visitor.play_best()
        self.browser.wait_for("#feedback", "Well done!")

    def test_copy_on_plain_http(self):
        server = self.enterContext(http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(QuietHandler, directory=self.folder)))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        # A browser trusts the loopback by its own names, so it gets another one.
        self.browser = browser.Chromium(flags=["--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server"])
        self.addCleanup(self.browser.close)
        self.visitor = ByFinger(self.browser)
        self.browser.open(f"http://school.test:{server.server_port}/own.html")
        self.assertFalse(self.browser.ask("isSecureContext"))
        self.visitor.begin("Ana")
        self.skip_to(4)
        self.visitor.press("#copy")
        self.browser.wait_for("#toast", "Copied")
        self.visitor.press("#home")
        self.visitor.press("#name")
        self.browser.press(["Control", "v"])
        self.browser.wait("document.getElementById('name').value.startsWith('[After You Result]')")

    def test_without_scripts_it_says_what_to_do(self):
        self.browser.devtools("Emulation.setScriptExecutionDisabled", value=True)
        self.addCleanup(self.browser.devtools, "Emulation.setScriptExecutionDisabled", value=False)
        self.browser.open(self.own)
        self.browser.wait_for("#plain", "save the file and open it")

    def test_german_has_a_decimal_comma_whatever_the_locale(self):
        german = {"LANGUAGE": "de", "LC_ALL": "en_GB.UTF-8", "LOCPATH": str(self.folder)}
        subprocess.run(["localedef", "-i", "en_GB", "-f", "UTF-8", self.folder / "en_GB.UTF-8"], check=True)
        self.browser.open(self.export("german", "lesson", "export", "-", stdin=OWN, env=german))
        self.visitor.begin()
        self.assertEqual([self.browser.ask("document.documentElement.lang"), self.browser.text("#counter")],
                         ["de", "Schritt 1 von 3"])
        self.assertIn("40.030\u00a0km", self.browser.text("#verdict"))
        self.visitor.type("#number", "1,250")
        self.browser.wait_for("#feedback", "„1,25 m“")
        self.assertEqual(self.browser.ask("afterYou.solve('after-you:rope', {why: true})")["why"],
                         cli.answer("solve", "rope", "--why")["why"])


class Explorer(PageTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.explorer = cls.export("explorer", "web")

    def open(self, link):
        self.browser.open(f"{self.explorer}#{link}")
        self.browser.wait_for("#player")

    def test_the_script_gives_all_that_the_program_imports(self):
        wasm = base64.b64encode(packed_in(self.folder / "explorer.html", "wasm")).decode()
        self.open("after-you:sim")
        imports = self.browser.ask(f"""WebAssembly.compile(Uint8Array.from(atob('{wasm}'), each => each.charCodeAt()))
            .then(module => WebAssembly.Module.imports(module).map(each => each.name))""")
        script = "".join(path.read_text(encoding="utf-8") for path in (TOP / "data/web").glob("*.js"))
        self.assertIn("cairo_arc", imports)
        self.assertEqual([name for name in imports if not re.search(rf"\b{name}[:(]", script)], [])

    def test_without_the_player_the_export_says_what_to_install(self):
        alone = shutil.copy(cli.CLI, self.folder)
        done = subprocess.run([alone, "web", "-o", "-"], capture_output=True, text=True, check=False)
        if done.returncode == 0:
            self.skipTest("After You is installed, with its player")
        self.assertEqual(done.returncode, 1)
        self.assertIn("emscripten", done.stderr)

    def test_each_language_has_the_plurals_that_the_page_knows(self):
        for catalogue in (TOP / "po").glob("*.po"):
            self.assertIn("nplurals=2; plural=(n != 1);", catalogue.read_text(encoding="utf-8"))

    def test_an_illegal_setup_is_told_in_view(self):
        self.open("after-you:chess?fen=7k/8/5K2/8/8/8/8/R7%20b")
        self.visitor.press("#switch-edit")
        for target in "^black king", "^f7":
            self.visitor.use(target)
        self.browser.wait_for("#prompt", "Not a legal position yet")
        self.assertTrue(self.browser.locate("#prompt", scroll=False))
        self.visitor.press("#end-edit")
        self.browser.wait_for("#prompt", "the last legal position is back")
        self.assertTrue(self.browser.locate("#prompt", scroll=False))

    def test_home_and_addresses(self):
        self.browser.open(self.export("hex", "web", "hex", "size=4"))
        self.browser.wait("location.hash === '#after-you:hex?size=4'")
        self.visitor.press("#home")
        self.assertEqual(self.browser.ask("document.querySelectorAll('.puzzle').length"), 10)
        self.assertLess(self.browser.ask("started.then(({program}) => program.c.memory.buffer.byteLength)"), 64e6)
        self.visitor.press("#licences")
        self.assertRegex(self.browser.text("#notices"), r"(?s)GNU LESSER.*PCRE2.*musl")
        self.browser.press("Escape")
        self.visitor.press("#page-pizza")
        self.browser.wait("location.hash.startsWith('#after-you:pizza')")
        self.browser.call("/back")
        self.browser.wait_for("#page-pizza")
        self.browser.ask("void (location.hash = 'after-you:hex?size=99')")
        self.browser.wait_for("#toast", "size")

    def test_every_puzzle_with_its_examples_answers_and_reasons(self):
        for puzzle in cli.answer("list")["puzzles"]:
            with self.subTest(puzzle["id"]):
                self.open(f"after-you:{puzzle['id']}")
                self.visitor.press("#switch-why")
                self.browser.wait_for("#sentence", ".")
                while not self.browser.ask("document.getElementById('command-next-reason').ariaDisabled") and cli.FULL:
                    self.visitor.press("#command-next-reason")
                    self.browser.ask(SETTLED)
                self.visitor.press("#mode-2")
                self.browser.wait("!document.getElementById('show-me').ariaDisabled")
                self.visitor.press("#command-hint")
                self.browser.wait_for("#feedback", ".")
                self.visitor.press("#show-me")
                self.browser.wait_for("#reveal", ".")
                self.visitor.press("#mode-1")
                self.browser.wait_for("#counter", "Step 1 of")
                self.assertEqual(self.browser.complaints(), [])

    def test_the_set_up_comes_from_the_table(self):
        self.open("after-you:nim")
        self.visitor = ByKeyboard(self.browser)
        self.visitor.tab_to("#type-start")
        self.browser.press(*"abc", "Enter")
        self.browser.wait_for("#refusal", "abc")
        self.browser.press(["Control", "a"], *"23", "Enter")
        self.visitor.press("#increase-start")
        self.assertEqual((self.visitor.link(), self.browser.text("#refusal")), ("after-you:nim?start=24", None))
        self.visitor.press("#command-undo")
        self.assertEqual(self.browser.ask("document.getElementById('type-start').value"), "23")
        self.visitor.tab_to("#type-start")
        self.browser.press("7")
        self.browser.ask("void (location.hash = '')")
        self.browser.wait_for("#page-nim")

    def test_a_tap_beside_a_crossing_plays_the_nearer_edge(self):
        self.open("after-you:sim?player2=person")
        for edge in "AD", "BE":
            start, end = (self.visitor.middle(self.visitor.find(f"^point {point}")) for point in edge)
            self.browser.drag([0.53 * one + 0.47 * other for one, other in zip(start, end)])
        self.assertRegex(self.visitor.link(), "moves=AD%20BE$")

    def test_arguing_with_a_proof_and_its_map(self):
        self.open("after-you:sim")
        self.visitor.press("#switch-why")
        self.browser.wait_for("#sentence", ".")
        self.visitor.use("^edge A to B")
        self.browser.wait_for("#sentence", "AB")
        self.assertEqual(self.visitor.link(), "after-you:sim")
        self.visitor.use("^Map")
        self.browser.wait_for("#sentence", r"\d+ positions")

    def test_a_chess_board_fits_at_twice_the_size(self):
        for width, height in (180, 320), (640, 360), (320, 180):
            self.browser.resize(width, height)
            self.open("after-you:chess")
            self.browser.ask("document.getElementById('board').scrollIntoView()")
            for square in "^a1,", "^h8,":
                x, y = self.visitor.middle(self.visitor.find(square))
                self.assertEqual(self.browser.ask(f"document.elementFromPoint({x}, {y})?.id"), "canvas")
            self.assertLessEqual(self.browser.ask("document.documentElement.scrollWidth"), width)

    def test_the_board_follows_a_dark_scheme(self):
        self.addCleanup(self.browser.prefer)
        self.open("after-you:sim")
        self.browser.ask(SETTLED)
        light = self.browser.ask(PICTURE)
        self.browser.prefer(color_scheme="dark")
        self.browser.wait(f"{PICTURE} !== {json.dumps(light)}")
        self.assertEqual(self.browser.ask("getComputedStyle(document.body).backgroundColor"), "rgb(30, 29, 38)")

    def test_a_layer_can_have_a_hole(self):
        """The rope's lens is seen through one, and shows daylight in a night sky."""
        self.browser.prefer(reduced_motion="reduce")
        self.addCleanup(self.browser.prefer)
        self.browser.resize(1280, 720)
        self.open("after-you:rope?guess=skip")
        self.browser.wait("""(canvas => {
            const copy = Object.assign(document.createElement('canvas'), {width: 20, height: 20}).getContext('2d');
            copy.drawImage(canvas, 0, 0, 20, 20);
            return copy.getImageData(17, 8, 1, 1).data[1] > 150;
        })(document.getElementById('canvas'))""")

    def test_long_work_can_be_cancelled(self):
        self.open("after-you:hex?size=8")
        self.visitor.press("#switch-answers")
        self.visitor.press("#command-cancel")
        self.browser.wait_for("#command-resume")
        self.browser.wait("started.then(({solvers}) => solvers.solvers.every(solver => !solver.job))")
        self.browser.ask("void (location.hash = 'after-you:sim')")
        self.browser.wait_for("#title", "Sim")
        self.visitor.press("#switch-answers")
        self.browser.wait_for("#verdict", "Blue wins")

    def test_chess_with_little_memory(self):
        """The lessons' endings have five men too, so their values must have come with the page."""
        script = self.browser.devtools("Page.addScriptToEvaluateOnNewDocument",
                                       source="Object.defineProperty(navigator, 'deviceMemory', {value: 0.25})")
        self.addCleanup(self.browser.devtools, "Page.removeScriptToEvaluateOnNewDocument", **script)
        self.open("after-you:chess")
        self.visitor.press("#switch-answers")
        self.browser.wait_for("#verdict", "White mates in 16")
        self.assertEqual(self.browser.ask("started.then(({solvers}) => solvers.tables.size)"), 0)
        self.open(FIVE_MEN)
        self.visitor.press("#switch-answers")
        self.browser.wait_for("#verdict", "Unknown[^]*memory")


if __name__ == "__main__":
    unittest.main()
