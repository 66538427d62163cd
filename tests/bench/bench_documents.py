"""The cost of reading and writing a document, at two sizes."""

import statistics
import time

import cli

for moves in 10_000, 100_000:
    text = f"[After You]\nVersion=1\nPuzzle=nim\n[Parameters]\nstart=1000000\n[Moves]\nLine1=0:{' 1' * moves}\n"
    seconds = []
    for _ in range(5):
        began = time.monotonic()
        cli.output("save", "-", "-o", "-", stdin=text)
        seconds.append(time.monotonic() - began)
    print(f"{moves} moves read and written: {1000 * statistics.median(seconds):.0f} ms")
