"""Reads a saved project back, and writes the small pictures that the LDtk and atlas tests import."""
import json
import struct
import zlib

from PIL import Image

RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def picture(*rows):
    """One pixel for each letter: r, g, b, or a dot for none."""
    image = Image.new("RGBA", (len(rows[0]), len(rows)))
    image.putdata([{"r": RED, "g": GREEN, "b": BLUE, ".": CLEAR}[letter] for row in rows for letter in row])
    return image


def same_picture(one, other):
    """The colour of a transparent pixel does not count."""
    def seen(image):
        return image.size, image.convert("RGBA").convert("RGBa").tobytes()
    return seen(one) == seen(other)


class SavedProject:
    def __init__(self, folder):
        self.folder = folder
        self.root = read_json(folder / "ledge.json")
        self.tilesets = [read_json(folder / name) for name in self.root["tilesets"]]
        self.tiles = {tile["id"]: {"image": tileset.get("image"), "tileset": tileset["name"], **tile}
                      for tileset in self.tilesets for tile in tileset.get("types", [])}
        self.entity_types = {kind["id"]: kind for kind in self.root["entity_types"]}
        self.levels = [{**entry, **read_json(folder / entry["file"])} for entry in self.root.get("levels", [])]

    def named_tiles(self, tileset):
        return {tile["name"]: tile for tile in self.tiles.values() if tile["tileset"] == tileset}

    def art(self, tile):
        x, y, width, height = tile["rect"]
        return Image.open(self.folder / tile["image"]).convert("RGBA").crop((x, y, x + width, y + height))

    @staticmethod
    def cells(level, layer):
        """The column, row, tile id and orientation of each cell that is not empty."""
        for y, row in enumerate(layer.get("rows", [])):
            x = 0
            for run in row.split():
                cell, _, count = run.partition("*")
                cell = cell.replace("t", "")
                number = cell.rstrip("sxy")
                for _ in range(int(count or 1)):
                    if number != "0":
                        yield x, y, level["tiles"][number], cell[len(number):]
                    x += 1

    def drawn(self, level, layer):
        """The place, corner in the sheet, orientation and opacity of each tile. A stack is from back to front."""
        width, height = layer.get("cell_size", level["tile_size"])
        laid = [((x * width, y * height), kind, flips, 1) for x, y, kind, flips in self.cells(level, layer)]
        loose = sorted(layer.get("dressing", []), key=lambda each: each.get("depth", 0)) + layer.get("placed", [])
        laid += [(tuple(each["position"]), each["tile"][:14], each["tile"][14:], each.get("opacity", 1))
                 for each in loose]
        return sorted(((place, self.tiles[kind]["rect"][:2], flips, opacity) for place, kind, flips, opacity in laid),
                      key=lambda each: each[0])


class Sprite:
    """The chunks of an Aseprite file."""

    @staticmethod
    def chunk(kind, data):
        return struct.pack("<IH", len(data) + 6, kind) + data

    @staticmethod
    def text(text):
        return struct.pack("<H", len(text.encode())) + text.encode()

    @classmethod
    def layer(cls, name, flags=1, kind=0, depth=0, blend=0, opacity=255):
        fields = struct.pack("<HHH4xHB3x", flags, kind, depth, blend, opacity)
        return cls.chunk(0x2004, fields + cls.text(name) + (bytes(4) if kind == 2 else b""))

    @classmethod
    def cel(cls, layer, kind, data, x=0, y=0):
        return cls.chunk(0x2005, struct.pack("<HhhBH7x", layer, x, y, 255, kind) + data)

    @classmethod
    def image_cel(cls, layer, image, **place):
        return cls.cel(layer, 2, struct.pack("<HH", *image.size) + zlib.compress(image.tobytes()), **place)

    @staticmethod
    def file(size, *frames, depth=32):
        body = b""
        for number, chunks in enumerate(frames, 1):
            data = b"".join(chunks)
            body += struct.pack("<IHHH6x", len(data) + 16, 0xF1FA, len(chunks), 50 * number) + data
        header = struct.pack("<IHHHHHI", 128 + len(body), 0xA5E0, len(frames), *size, depth, 1)
        return header.ljust(128, b"\0") + body
