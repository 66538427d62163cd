"""Measures an exported page in headless Chromium, which draws without a GPU, against the command line on one thread."""

import json
import math
import statistics
import tempfile
import time
from pathlib import Path

import browser
import cli
from visitor import ByFinger

LINKS = ["after-you:sim?points=7", "after-you:hex?size=6", "after-you:hex?size=7&moves=b2",
         "after-you:chess?fen=8/8/8/4k3/8/8/2Q5/K6r%20w", "after-you:chess?fen=8/8/8/3k4/8/8/1BB4n/K7%20w"]
DRAGS = {"after-you:rope?guess=skip": "^The rope, ", "after-you:angles": "^Corner C", "after-you:diffuser": "^well 3",
         "after-you:chess": "black knight", "after-you:coins?player1=person&player2=person": "^table"}
FRAMES = 120
# A drag that moves once in each frame. It gives the times between frames.
DRAG = """new Promise(done => {{
    const canvas = document.getElementById('canvas'), times = [];
    const send = (type, turn) => canvas.dispatchEvent(new PointerEvent(type, {{
        pointerId: 1, clientX: {x} + 40 * Math.sin(turn), clientY: {y} + 40 * Math.sin(2 * turn)}}));
    send('pointerdown', 0);
    requestAnimationFrame(function step(time) {{
        send('pointermove', times.push(time) / 20);
        times.length > {frames} ? done(times.slice(1).map((each, i) => each - times[i])) : requestAnimationFrame(step);
    }});
}})"""


def measure_start(page, address):
    times = []
    for _ in range(5):
        page.open(address)
        times.append(page.ask("started.then(() => new Promise(requestAnimationFrame)).then(() => performance.now())"))
    memory = page.ask("started.then(({program}) => [program.c.memory.buffer.byteLength, "
                      "performance.memory.totalJSHeapSize])")
    print(f"first frame after {statistics.median(times):.0f} ms, and {times[0]:.0f} ms in a new browser; "
          f"{memory[0] / 1e6:.0f} MB of WebAssembly memory and {memory[1] / 1e6:.0f} MB of script heap")


def measure_solving(page, address, link):
    with tempfile.TemporaryDirectory() as cache:
        began = time.monotonic()
        wanted = cli.answer("solve", link, env={"AFTER_YOU_THREADS": "1", "XDG_CACHE_HOME": cache})
        native = time.monotonic() - began
    page.open(address)
    page.ask("afterYou.solve('after-you:rope')")
    began = time.monotonic()
    found = page.ask(f"afterYou.solve({json.dumps(link)})")
    seconds = time.monotonic() - began
    assert found["value"] == wanted["value"]
    print(f"{link}: {seconds:.2f} s against {native:.2f} s, {seconds / native:.1f} times as long")


def measure_drag(page, address, link, handle):
    page.open(f"{address}#{link}")
    visitor = ByFinger(page)
    x, y = visitor.middle(visitor.find(handle))
    gaps = page.ask(DRAG.format(x=x, y=y, frames=FRAMES))
    print(f"  {link}: {1000 * FRAMES / math.fsum(gaps):.0f} frames a second")


def main():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "page.html")
        cli.output("web", "-o", file)
        print(f"{file.stat().st_size / 1e6:.2f} MB")
        page = browser.Chromium()
        try:
            measure_start(page, file.as_uri())
            for size in (360, 640, 2), (1280, 720, 1):
                print("Drags at {} × {}, scaled by {}:".format(*size))
                page.resize(*size)
                for link, handle in DRAGS.items():
                    measure_drag(page, file.as_uri(), link, handle)
            for link in LINKS:
                measure_solving(page, file.as_uri(), link)
        finally:
            page.close()


main()
