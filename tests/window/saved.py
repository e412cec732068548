"""Reads a saved project the way docs/project-format.md describes it, so that tests can assert on the files."""

import json
import re
from pathlib import Path

SAMPLES = Path(__file__).parents[2] / "assets" / "samples"


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Saved:
    def __init__(self, folder):
        self.folder = Path(folder)
        self.project = self.read("ledge.json")
        self.tilesets = [self.read(file) for file in self.project["tilesets"]]
        self.types = {kind["id"]: kind for tileset in self.tilesets for kind in tileset.get("types", [])}

    def read(self, file):
        return json.loads((self.folder / file).read_text(encoding="utf-8"))

    def level(self, index=0):
        return self.read(self.project["levels"][index]["file"])

    def layer(self, name, level=0):
        return next(layer for layer in self.level(level)["layers"] if layer["name"] == name)

    def cells(self, layer="Ground", level=0):
        """From (x, y) to the tile type and the letters after its number, for each cell that is not empty."""
        tiles = self.level(level).get("tiles", {})
        cells = {}
        for y, row in enumerate(self.layer(layer, level).get("rows", [])):
            x = 0
            for run in row.split():
                number, letters, count = re.fullmatch(r"(\d+)([a-z]*)(?:\*(\d+))?", run).groups()
                for _ in range(int(count or 1)):
                    if number != "0":
                        cells[x, y] = (self.types[tiles[number]], letters)
                    x += 1
        return cells

    def rects(self, layer="Ground", level=0):
        """From (x, y) to the top left of the region that the cell shows."""
        return {place: tuple(kind["rect"][:2]) for place, (kind, _) in self.cells(layer, level).items()}

    def entities(self, type_name, level=0):
        wanted = next(kind["id"] for kind in self.project["entity_types"] if kind["name"] == type_name)
        return [entity for layer in self.level(level)["layers"] for entity in layer.get("entities", [])
                if entity["type"] == wanted]


def block(left, top, right, bottom):
    """The cells of a rectangle, with both corners."""
    return {(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)}
