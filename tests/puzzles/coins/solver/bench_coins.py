"""Times a series of 200 coin games, with the usual coins and with the smallest."""

import time

import cli

for radius in (0.15, 0.02):
    start = time.perf_counter()
    answer = cli.answer("run", "coins", "games", f"radius={radius}")
    assert answer["bars"][:2] == [200, 0]
    print(f"200 coin games with radius {radius}: {time.perf_counter() - start:.2f} s")
