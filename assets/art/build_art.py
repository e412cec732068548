"""Turns the text pixel grids in this folder into the samples' sprite sheets and the application icon."""

import argparse
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

TILE = 16
ICON_SCALES = {"icon.png": 2, "icon.ico": 8}
HEADING = re.compile(r"(?:picture|terrain (?P<split>\d+)) .+: (?P<places>.+)")
PLACE = re.compile(r"(icon|\w+/\w+) (\d+) (\d+)")
# A terrain's five source tiles, from left to right.
OUTER_CORNERS, TOP_AND_BOTTOM, SIDES, INNER_CORNERS, FILL = range(5)

Palette = dict[str, bytes]


class ArtError(Exception):
    """A fault in the source, worded for whoever edits it."""


@dataclass
class Placement:
    """A picture and the pixel position of its top left corner in a sheet."""

    picture: Image.Image
    left: int
    top: int
    origin: str


def read_blocks(path: Path) -> list[list[tuple[str, str]]]:
    """Returns each run of lines between blank ones as (file and line number, text), without comments."""
    blocks: list[list[tuple[str, str]]] = [[]]
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), start=1):
        if not line.strip():
            blocks.append([])
        elif not line.startswith("#"):
            blocks[-1].append((f"{path}:{number}", line.strip()))
    return [block for block in blocks if block]


def read_palette(path: Path) -> Palette:
    palette: Palette = {}
    for block in read_blocks(path):
        for origin, line in block:
            match = re.match(r"(\S)\s+#([0-9a-fA-F]{6})([0-9a-fA-F]{2})?\b", line)
            if not match or match[1] in palette:
                raise ArtError(f"{origin}: expected an unused character and a colour, such as 'K #261b36'")
            palette[match[1]] = bytes.fromhex(match[2] + (match[3] or "ff"))
    return palette


def paint(rows: list[tuple[str, str]], palette: Palette) -> Image.Image:
    """Makes a picture of one pixel per character. Spaces only part the tiles for the eye."""
    width = len(rows[0][1].replace(" ", ""))
    data = bytearray()
    for origin, text in rows:
        pixels = text.replace(" ", "")
        if len(pixels) != width:
            raise ArtError(f"{origin}: this row has {len(pixels)} pixels and the first has {width}")
        for character in pixels:
            if character not in palette:
                raise ArtError(f"{origin}: '{character}' is not in the palette")
            data += palette[character]
    return Image.frombytes("RGBA", (width, len(rows)), bytes(data))


def quarter_source(joins_sideways: bool, joins_vertically: bool, joins_diagonally: bool) -> int:
    if joins_sideways and joins_vertically:
        return FILL if joins_diagonally else INNER_CORNERS
    if joins_sideways:
        return TOP_AND_BOTTOM
    return SIDES if joins_vertically else OUTER_CORNERS


def terrain_tile(pieces: Image.Image, split: int, marks: list[str]) -> Image.Image:
    """Joins four quarters into the tile whose neighbours are `marks`. Upper quarters are `split` pixels high."""
    tile = Image.new("RGBA", (TILE, TILE))
    for row, top, bottom in ((0, 0, split), (2, split, TILE)):
        for column, left, right in ((0, 0, TILE // 2), (2, TILE // 2, TILE)):
            start = TILE * quarter_source(marks[1][column] == "x", marks[row][1] == "x", marks[row][column] == "x")
            tile.paste(pieces.crop((start + left, top, start + right, bottom)), (left, top))
    return tile


def read_terrain_layout(path: Path) -> list[list[list[str]]]:
    """Returns, by row and column of the terrain block, each tile's three rows of three marks."""
    return [[list(marks) for marks in zip(*(text.split() for _, text in block))] for block in read_blocks(path)]


def terrain_block(pieces: Image.Image, split: int, layout: list[list[list[str]]]) -> Image.Image:
    block = Image.new("RGBA", (len(layout[0]) * TILE, len(layout) * TILE))
    for row, tiles in enumerate(layout):
        for column, marks in enumerate(tiles):
            if marks[1][1] == "x":
                block.paste(terrain_tile(pieces, split, marks), (column * TILE, row * TILE))
    return block


def parse_place(text: str, origin: str) -> tuple[str, int, int]:
    """Returns the sheet and the position in pixels."""
    place = PLACE.fullmatch(text)
    if not place:
        raise ArtError(f"{origin}: expected 'SAMPLE/SHEET COLUMN ROW', not '{text}'")
    return place[1], int(place[2]) * TILE, int(place[3]) * TILE


def read_placements(source: Path) -> dict[str, list[Placement]]:
    """Returns what goes into each sheet."""
    palette = read_palette(source / "palette.txt")
    layout = read_terrain_layout(source / "terrain_layout.txt")
    sheets: dict[str, list[Placement]] = {}
    for path in sorted(source.glob("*/*.txt")):
        for (origin, text), *rows in read_blocks(path):
            heading = HEADING.fullmatch(text)
            if not heading or not rows:
                raise ArtError(f"{origin}: expected 'picture NAME: SAMPLE/SHEET COLUMN ROW' and rows of pixels")
            picture = paint(rows, palette)
            if picture.width % TILE or picture.height % TILE:
                raise ArtError(f"{origin}: {picture.width}x{picture.height} is not a whole number of tiles")
            if heading["split"]:
                if picture.size != ((FILL + 1) * TILE, TILE) or int(heading["split"]) > TILE:
                    raise ArtError(f"{origin}: a terrain is five tiles in a row, split at most {TILE} pixels down")
                picture = terrain_block(picture, int(heading["split"]), layout)
            for entry in heading["places"].split(","):
                sheet, left, top = parse_place(entry.strip(), origin)
                sheets.setdefault(sheet, []).append(Placement(picture, left, top, origin))
    return sheets


def assemble(placements: list[Placement]) -> Image.Image:
    width = max(each.left + each.picture.width for each in placements)
    height = max(each.top + each.picture.height for each in placements)
    sheet = Image.new("RGBA", (width, height))
    for each in placements:
        box = (each.left, each.top, each.left + each.picture.width, each.top + each.picture.height)
        if sheet.crop(box).getbbox():
            raise ArtError(f"{each.origin}: this picture would cover another")
        sheet.paste(each.picture, box)
    return sheet


def build(assets: Path) -> dict[Path, Image.Image]:
    """Returns every image that the source describes, by the file that it belongs in."""
    images = {}
    for name, placements in read_placements(assets / "art").items():
        sheet = assemble(placements)
        if name == "icon":
            for file, scale in ICON_SCALES.items():
                images[assets / file] = sheet.resize((sheet.width * scale, sheet.height * scale),
                                                     Image.Resampling.NEAREST)
        else:
            sample, stem = name.split("/")
            images[assets / "samples" / sample / "images" / f"{stem}.png"] = sheet
    return images


def is_current(path: Path, image: Image.Image) -> bool:
    """Compares pixels, since the compressed bytes depend on the version of zlib."""
    try:
        with Image.open(path) as saved:
            return saved.size == image.size and saved.convert("RGBA").tobytes() == image.tobytes()
    except OSError:
        return False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if an image differs from its source")
    arguments = parser.parse_args()
    try:
        images = build(Path(__file__).resolve().parent.parent)
    except ArtError as error:
        print(error, file=sys.stderr)
        return 2
    stale = [path for path, image in images.items() if not is_current(path, image)]
    for path in stale:
        if arguments.check:
            print(f"{path} differs from its source; run {sys.argv[0]}", file=sys.stderr)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            images[path].save(path, optimize=True)
            print(f"wrote {path}")
    return 1 if arguments.check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
