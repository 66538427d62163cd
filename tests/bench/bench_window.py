"""Start-up, memory and rest, with no work and with much, beside gnome-chess if it is installed. Given a command, it
runs that on its screen instead."""

import ctypes
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cli
import desktop

RUNS = 21
DOCUMENTS = 200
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


def leave_work(env):
    """Documents of every puzzle, where the app will find them open."""
    folder = Path(env["XDG_DATA_HOME"], "after-you/drafts/1")
    folder.mkdir(parents=True)
    games = ["sim?moves=AB BE AC CE AD", "chess?moves=Nf3 h6 Ng5", "hex?moves=c3 c2 b2", "nim?moves=6 3",
             "coins?moves=0,0", "pizza?moves=1", "logic?moves=A B", "rope", "angles", "diffuser"]
    texts = [cli.output("save", f"after-you:{game}", "-o", "-") for game in games]
    for number in range(DOCUMENTS):
        draft = f"{texts[number % len(texts)]}\n[Draft]\nOrigin=user\nModified=true\n"
        (folder / f"{number}.afteryou").write_text(draft)
    return env


def cpu_ticks(pid):
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15]))


def start(program, env, pixel, rest):
    desktop.wait(lambda: not pixel())
    began = time.monotonic()
    with subprocess.Popen([program], env=env, stderr=subprocess.DEVNULL) as process:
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
    setups = {"After You": (desktop.APP, fresh_home),
              f"After You with {DOCUMENTS} documents": (desktop.APP, lambda: leave_work(fresh_home())),
              "gnome-chess": (peer, fresh_home)}
    results = {name: [] for name, (program, _) in setups.items() if program}
    for run in range(RUNS):
        for name, runs in results.items():
            program, make_home = setups[name]
            runs.append(start(program, make_home(), pixel, 4 if run == 0 else 0))
    for name, runs in results.items():
        milliseconds, resident, _ = map(statistics.median, zip(*runs))
        print(f"{name}: first pixels {milliseconds:.0f} ms, {resident:.0f} MiB, "
              f"{runs[0][2]} CPU ticks in 4 s of rest", flush=True)
    if not peer:
        print("gnome-chess is not installed, so this ran without it.", flush=True)


desktop.enter()
if len(sys.argv) > 1:
    subprocess.run(sys.argv[1:], env=fresh_home(), check=True)
else:
    compare_starts()
