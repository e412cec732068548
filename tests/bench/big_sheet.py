"""Compares scrolling and searching a sheet of 65,536 tile types with one of 1,024, in the real window.

Run it as: LEDGE=build/ledge PYTHONPATH=tests/window /usr/bin/python3 tests/bench/big_sheet.py
It prints the CPU time of the editor's main thread for each step, frame included.
"""

import json
import os
import random
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from driver import WHEEL_DOWN, WHEEL_UP, Display, Editor

WORDS = ["grass", "stone", "water", "lava", "cave", "roof", "wall", "sand"]
STEPS = 60


def make_project(folder, side):
    generator = random.Random(side)
    tiles = Image.frombytes("RGB", (side // 16, side // 16), generator.randbytes(3 * (side // 16) ** 2))
    tiles.resize((side, side), Image.NEAREST).save(folder / "sheet.png")
    subprocess.run([os.environ["LEDGE"], "new", folder / "game", "--sheet", folder / "sheet.png"], check=True,
                   capture_output=True)
    [file] = (folder / "game" / "tilesets").glob("sheet*.json")
    tileset = json.loads(file.read_text())
    assert len(tileset["types"]) == (side // 16) ** 2
    for kind in tileset["types"]:
        kind.update(name=" ".join(generator.sample(WORDS, 2)), tags=[generator.choice(WORDS)])
    file.write_text(json.dumps(tileset))
    return folder / "game"


def milliseconds_per_step(editor, step):
    def used():
        return int(Path(f"/proc/{editor.process.pid}/schedstat").read_text().split()[0]) / 1e6

    before = used()
    for number in range(STEPS):
        step(number)
    return (used() - before) / STEPS


def measure(display, side):
    with tempfile.TemporaryDirectory() as scratch:
        editor = Editor(display, Path(scratch) / "home", make_project(Path(scratch), side))

        def scroll(place):
            return lambda number: editor.click(place, WHEEL_DOWN if number % 10 < 5 else WHEEL_UP)

        def search(number):
            editor.key("grass"[number % 10] if number % 10 < 5 else "BackSpace")

        try:
            results = {"scroll the palette": milliseconds_per_step(editor, scroll("Palette/Sheet"))}
            editor.click("Search all tiles")
            results["type in the search"] = milliseconds_per_step(editor, search)
            results["scroll the results"] = milliseconds_per_step(editor, scroll("Palette/"))
            return results
        finally:
            editor.close()


if __name__ == "__main__":
    server = Display()
    try:
        small, large = measure(server.name, 512), measure(server.name, 4096)
    finally:
        server.close()
    for work, time in small.items():
        print(f"{work}: {time:.1f} ms with 1,024 types, {large[work]:.1f} ms with 65,536 ({large[work] / time:.2f}x)")
