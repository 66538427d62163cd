"""Times Sim from the empty board, in a new process each time so that nothing is remembered."""

import resource
import statistics
import time

import cli

TARGETS = [(6, 0.03, 15), (7, 3.0, 19)]  # points, seconds, and the length of the game
MEMORY_TARGET_MB = 200

for points, target, plies in TARGETS:
    times = []
    for _ in range(5):
        start = time.perf_counter()
        answer = cli.answer("solve", "sim", f"points={points}")
        times.append(time.perf_counter() - start)
        assert answer["value"] == {"result": "loss", "plies": plies}
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"Sim on {points} points, with start-up and the pass: {1000 * statistics.median(times):.0f} ms "
          f"(target {1000 * target:.0f}), {megabytes:.0f} MB (target {MEMORY_TARGET_MB})")
