"""Start-up, memory and rest beside gnome-chess, if it is installed; then runs the program that it is given.
With a puzzle's id after that, it only times that page's frames."""

import ctypes
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import desktop

RUNS = 21
ALL_PLANES, Z_PIXMAP = 0xFFFFFFFF, 2


def pixel_reader():
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = xlib.XGetImage.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    root = ctypes.c_ulong(xlib.XDefaultRootWindow(display))

    def read():
        image = ctypes.c_void_p(xlib.XGetImage(display, root, 300, 300, 1, 1, ctypes.c_ulong(ALL_PLANES), Z_PIXMAP))
        return xlib.XGetPixel(image, 0, 0) & 0xFFFFFF
    return read


def fresh_home():
    home = tempfile.mkdtemp(dir=os.environ["AFTER_YOU_DESKTOP"])
    return {**os.environ, "GSK_RENDERER": "cairo", "GSETTINGS_BACKEND": "memory", "G_DEBUG": "", "G_SLICE": "",
            "XDG_DATA_HOME": home, "XDG_CACHE_HOME": home}


def cpu_ticks(pid):
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15]))


def start(program, pixel, rest):
    desktop.wait(lambda: not pixel())
    began = time.monotonic()
    with subprocess.Popen([program], env=fresh_home(), stderr=subprocess.DEVNULL) as process:
        while not pixel():
            time.sleep(0.002)
        milliseconds = 1000 * (time.monotonic() - began)
        time.sleep(0.5 + rest)
        ticks = cpu_ticks(process.pid)
        time.sleep(rest)
        ticks = cpu_ticks(process.pid) - ticks
        resident = int(Path(f"/proc/{process.pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024
        process.terminate()
    return milliseconds, resident, ticks


def compare_starts():
    pixel = pixel_reader()
    peer = shutil.which("gnome-chess", path=os.environ["PATH"] + ":/usr/games")
    results = {program: [] for program in (desktop.APP, peer) if program}
    for run in range(RUNS):
        for program, runs in results.items():
            runs.append(start(program, pixel, 4 if run == 0 else 0))
    for program, runs in results.items():
        milliseconds, resident, _ = map(statistics.median, zip(*runs))
        print(f"{Path(program).name}: first pixels {milliseconds:.0f} ms, {resident:.0f} MiB, "
              f"{runs[0][2]} CPU ticks in 4 s of rest", flush=True)
    if not peer:
        print("gnome-chess is not installed, so this ran without it.", flush=True)


desktop.enter()
if len(sys.argv) < 3:
    compare_starts()
if len(sys.argv) > 1:
    subprocess.run(sys.argv[1:], env=fresh_home(), check=True)
