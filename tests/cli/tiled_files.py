"""Small Tiled files written on the spot, and the picture that Tiled itself draws of a map."""
import json
import os
import shutil
import subprocess

import pytest
from PIL import Image, ImageChops

FLIP_X, FLIP_Y, SWAP = 1 << 31, 1 << 30, 1 << 29


def write_sheet(path, size=(32, 16)):
    """No two pixels are alike, so any wrong flip or offset shows."""
    sheet = Image.new("RGBA", size)
    sheet.putdata([(x * 7 % 256, y * 7 % 256, 90, 255) for y in range(size[1]) for x in range(size[0])])
    path.parent.mkdir(exist_ok=True)
    sheet.save(path)


def tileset(inner="", size=(8, 8), attributes="", image='source="sheet.png"'):
    return (f'<tileset firstgid="1" name="Rock" tilewidth="{size[0]}" tileheight="{size[1]}" {attributes}>'
            f'<image {image}/>{inner}</tileset>')


def layer(rows, name="Art", attributes="", inner=""):
    cells = ",\n".join(",".join(str(cell) for cell in row) for row in rows)
    return (f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}" {attributes}>{inner}'
            f'<data encoding="csv">{cells}</data></layer>')


def objects(inner, name="Things"):
    return f'<objectgroup name="{name}" draworder="index">{inner}</objectgroup>'


def tmx(inner, size=(4, 2), cell=(8, 8), attributes="", orientation="orthogonal"):
    return (f'<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.8" orientation="{orientation}" '
            f'width="{size[0]}" height="{size[1]}" tilewidth="{cell[0]}" tileheight="{cell[1]}" {attributes}>'
            f'{inner}</map>')


class Imported:
    """The project that a file becomes."""

    def __init__(self, ledge, source, name="game"):
        self.ledge = ledge
        self.name = name
        self.notes = ledge("import", source, "--to", name).stdout
        self.project = self.read("ledge.json")
        self.levels = [self.read(entry["file"]) for entry in self.project.get("levels", [])]
        self.tilesets = {part["name"]: part for part in map(self.read, self.project["tilesets"])}

    def read(self, file):
        return json.loads((self.ledge.folder / self.name / file).read_text(encoding="utf-8"))

    def entities(self):
        return {entity.get("name", ""): entity
                for part in self.levels[0]["layers"] for entity in part.get("entities", [])}

    def picture(self):
        self.ledge("render", self.name, "--to", "ours.png", "--no-entities")
        return Image.open(self.ledge.folder / "ours.png").convert("RGBA")


def tiled_picture(source, folder, hidden=()):
    if shutil.which("tmxrasterizer") is None:
        pytest.skip("tmxrasterizer is not installed")
    hiding = [word for name in hidden for word in ("--hide-layer", name)]
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(folder)}
    subprocess.run(["tmxrasterizer", "--no-smoothing", *hiding, source, folder / "theirs.png"], check=True,
                   env=environment, capture_output=True)
    return Image.open(folder / "theirs.png").convert("RGBA")


def largest_difference(ours, theirs, corner=(0, 0)):
    """Over our picture's rectangle. Colours are weighted by alpha, as Tiled keeps no more of them."""
    theirs = theirs.crop((*corner, corner[0] + ours.width, corner[1] + ours.height))
    if ours.tobytes() == theirs.tobytes():
        return 0
    bands = zip(ours.convert("RGBa").split(), theirs.convert("RGBa").split())
    return max(ImageChops.difference(first, second).getextrema()[1] for first, second in bands)
