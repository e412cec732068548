"""Tiny files that claim huge things, in every format, under a cap of 1 GB on the address space."""
import base64
import json
import resource
import struct
import zlib

import pytest

from imported_project import Sprite, picture, read_json
from test_grids import sheet, write_workbook
from test_import_ldtk import small_project, write_project
from tiled_files import layer, objects, tileset, tmx, write_sheet

SIDE = 16384
TOO_MUCH = "of memory for a file of this size"
CAPPED = {"timeout": 90, "preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))}


def refusal(ledge, file):
    message = ledge.fails("import", file, "--to", "game", **CAPPED)
    assert not (ledge.folder / "game").exists()
    return message


def zstd_repeating(byte, count):
    """One frame whose blocks each repeat a byte."""
    most = 1 << 17
    sizes = [min(most, count - start) for start in range(0, count, most)]
    blocks = ((size << 3 | 2 | (place == len(sizes))).to_bytes(3, "little") + byte
              for place, size in enumerate(sizes, 1))
    return b"\x28\xb5\x2f\xfd\x00\x58" + b"".join(blocks)


def packed(data, compression, name="Art"):
    return (f'<layer name="{name}"><data encoding="base64" compression="{compression}">'
            f'{base64.b64encode(data).decode()}</data></layer>')


def chunks(*parts, attributes='encoding="csv"'):
    inner = "".join(f'<chunk x="{x}" y="{y}" width="{width}" height="1">{data}</chunk>' for x, y, width, data in parts)
    return f'<layer name="Art"><data {attributes}>{inner}</data></layer>'


# The tile 0x01010101 is the only one that a repeated byte can spell.
REPEATED_TILE = tileset().replace('firstgid="1"', 'firstgid="16843009"')
THIN_ROW = base64.b64encode(zlib.compress((b"\1\0\0\0" + bytes(124)) * 512)).decode()
BIG_SHAPE = '<objectgroup><object width="4096" height="4096"><ellipse/></object></objectgroup>'
TILED = {
    "a side past the limit": ("from 1 to 16384", tmx(layer([[1]]), (10 ** 5, 10 ** 5))),
    "a negative side": ("from 1 to 16384", tmx("", (-4, 2))),
    "a side that overflows": ("from 1 to 16384", tmx("", (2 ** 32 + 4, 2))),
    "too many cells": ("the limit is 536870912", tmx(packed(b"1234", "none") * 64, (SIDE, SIDE))),
    "too few numbers": ("its data holds 1", tmx('<layer><data encoding="csv">0</data></layer>', (8192, 8192))),
    "no numbers": ("its data holds none", tmx('<layer><data encoding="csv"/></layer>', (SIDE, SIDE))),
    "too little zlib": ("its data holds 2", tmx(packed(zlib.compress(bytes(8)), "zlib"), (8192, 8192))),
    "zlib cut short": ("damaged or cut short", tmx(packed(zlib.compress(bytes(32))[:-5], "zlib"))),
    "half a cell": ("in the middle of a cell", tmx(packed(bytes(34), "none"))),
    "too much zstd": ("more than its 8 cells", tmx(packed(zstd_repeating(b"\0", 1 << 31), "zstd"))),
    "a full map of zstd": (TOO_MUCH, tmx(REPEATED_TILE + packed(zstd_repeating(b"\1", 1 << 30), "zstd"), (SIDE, SIDE))),
    "chunks far apart": ("its tiles span", tmx(tileset() + chunks((0, 0, 1, 1), (10 ** 6, 10 ** 6, 1, 1)),
                                               attributes='infinite="1"')),
    "thousands of layers": ("it needs 5000 layers", tmx("<objectgroup/>" * 5000)),
    "tiles that must be placed one by one": (TOO_MUCH, tmx(
        REPEATED_TILE.replace('tilewidth="8"', 'tilewidth="16"') + packed(zstd_repeating(b"\1", 1 << 26), "zstd"),
        (4096, 4096), attributes='renderorder="left-up"')),
    "huge collision shapes": (TOO_MUCH, tmx(tileset(f'<tile id="0">{BIG_SHAPE}</tile>' * 100))),
    "a template used again and again": (TOO_MUCH, tmx(objects('<object template="big.tx"/>' * 3000))),
    "too many tiles": ("more tiles than the limit", tmx(tileset(size=(1, 1), image='source="wide.png"'))),
}


@pytest.mark.parametrize("name", TILED)
def test_a_tiled_map_that_claims_too_much_is_refused(ledge, name):
    write_sheet(ledge.folder / "sheet.png")
    picture("r").resize((1024, 512)).save(ledge.folder / "wide.png")
    ledge.write("big.tx", "<template><object>" + "<property/>" * 500 + "</object></template>")
    cause, text = TILED[name]
    message = refusal(ledge, ledge.write("map.tmx", text))
    assert message.startswith("ledge: map.tmx: ") and cause in message


def test_equal_parts_of_a_tiled_map_share_their_memory(ledge):
    write_sheet(ledge.folder / "sheet.png")
    rows = chunks(*((0, y * 32, SIDE, THIN_ROW) for y in range(64)), attributes='encoding="base64" compression="zlib"')
    ledge.write("map.tmx", tmx(tileset() + rows, attributes='infinite="1"'))
    notes = ledge("import", "map.tmx", "--to", "game", **CAPPED).stdout
    assert "16368 x 2032 tiles" in notes


def test_the_stated_tile_count_and_columns_allocate_nothing(ledge):
    write_sheet(ledge.folder / "sheet.png")
    text = tmx(tileset(attributes='tilecount="2000000000" columns="2000000000"'))
    assert '"Rock", 8 tiles' in ledge("import", ledge.write("map.tmx", text), "--to", "game", **CAPPED).stdout


@pytest.mark.parametrize("expression, cause", [
    ("(.*)*(.*)*!", "it has no maps"), ("((){900}){900}(a)", "with its repeats"),
    ("(?=.*(?=.*))(a)(b)", "looks ahead")])
def test_the_pattern_of_a_world_cannot_run_for_ever(ledge, expression, cause):
    ledge.write("a" * 100, "")
    assert cause in refusal(ledge, ledge.write("all.world", json.dumps({"patterns": [{"regexp": expression}]})))


def level_of(project):
    return project["levels"][0]


@pytest.mark.parametrize("change, cause", [
    (lambda project: level_of(project).update(pxWid=10 ** 9), "levels[0].pxWid: expected a whole number"),
    (lambda project: level_of(project)["layerInstances"][1].update(__cWid=SIDE, __cHei=SIDE), "268435456 items"),
    (lambda project: level_of(project).update(layerInstances=level_of(project)["layerInstances"] * 200), "256 layers"),
    (lambda project: level_of(project).update(bgRelPath="art/rock.png", __bgPos={
        "topLeftPx": [0, 0], "cropRect": [0, 0, 1, 1], "scale": [SIDE, SIDE]}), TOO_MUCH),
    (lambda project: project["defs"]["layers"].append({
        "uid": 9, "identifier": "A", "__type": "IntGrid", "gridSize": 1024, "intGridValues": [{}] * 256}), TOO_MUCH),
], ids=["size", "values", "layers", "background", "swatches"])
def test_an_ldtk_project_that_claims_too_much_is_refused(ledge, change, cause):
    project = small_project()
    change(project)
    message = refusal(ledge, write_project(ledge, project))
    assert "small.ldtk: " in message and cause in message


def frame(name, width, height):
    return {"filename": name, "frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": width, "h": height}}


@pytest.mark.parametrize("frames, tags", [
    ([frame("a", 11000, 11000)], []),
    ([frame("tall", 1, 16000), *(frame(f"wide {number}", 16000, 1) for number in range(300))], []),
    ([frame("a", 1, 1)] * 3000, [{"name": "a", "from": 0, "to": 2999}] * 3000),
], ids=["a huge frame", "room between frames", "long tags"])
def test_an_atlas_that_claims_too_much_is_refused(ledge, frames, tags):
    picture("r").save(ledge.folder / "pack.png")
    message = refusal(ledge, ledge.write("pack.json", json.dumps({"frames": frames, "meta": {"frameTags": tags}})))
    assert "pack.json: " in message and TOO_MUCH in message


@pytest.mark.parametrize("data, cause", [
    (Sprite.file((65535, 65535), []), "65535 x 65535 pixels"),
    (Sprite.file((1000, 1000), *[[]] * 100), TOO_MUCH),
    (Sprite.file((1, 1), [Sprite.layer("a"), Sprite.cel(0, 2, struct.pack("<HH", 9000, 9000) + zlib.compress(b"1"))]),
     "byte 195: has a picture that is cut short"),
], ids=["canvas", "frames", "cel"])
def test_a_sprite_that_claims_too_much_is_refused(ledge, data, cause):
    (ledge.folder / "pack.aseprite").write_bytes(data)
    message = refusal(ledge, "pack.aseprite")
    assert "pack.aseprite: " in message and cause in message


@pytest.mark.parametrize("cells, cause", [
    ('<c r="XFD1048576"><v>1</v></c>', "the limit of 16384"),
    ('<c r="XFD16384"><v>1</v></c>', "the limit of 67108864 cells"),
    ('<c r="KZZ8000"><v>1</v></c>', TOO_MUCH),
    ("<c/>" * 5 * 10 ** 6, TOO_MUCH),
], ids=["rows", "cells", "one far cell", "packed XML"])
def test_a_workbook_that_claims_too_much_is_refused(ledge, cells, cause):
    message = refusal(ledge, write_workbook(ledge, {"Cave": sheet(cells)}))
    assert "book.xlsx: " in message and cause in message


@pytest.mark.parametrize("file, text", [
    ("wide.txt", "#" * 20000), ("tall.txt", "#" + "\n" * 20000 + "#"),
    ("wide.csv", "1," * 20000), ("tall.csv", "1,1\n" * 20000),
], ids=lambda value: value[:8])
def test_a_typed_level_past_the_limit_is_refused(ledge, file, text):
    message = refusal(ledge, ledge.write(file, text))
    assert f"{file}: " in message and "limit of 16384" in message


def png(width, height, *parts):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + b"".join(chunk(b"IDAT", part) for part in parts) + chunk(b"IEND", b"")


IMAGES = {
    "png": ("cannot hold", png(SIDE, SIDE, zlib.compress(bytes(99)))),
    "packed.png": ("more data than its pixels need", png(1, 1, zlib.compress(bytes(1 << 24)))),
    "long.png": ("more data than its pixels need", png(1, 1)[:-12] + b"\x3f\0\0\0IDAT"),
    "jpg": ("cannot hold", b"\xff\xd8\xff\xc0\0\x0b\x08\x40\0\x40\0\1\1\x11\0\xff\xd9"),
    "gif": ("cannot hold", b"GIF89a" + struct.pack("<HH", SIDE, SIDE) + b"\0\0\0;"),
    "bmp": ("cannot hold", b"BM" + struct.pack("<IIIIiiHH24x", 54, 0, 54, 40, SIDE, SIDE, 1, 24)),
    "tga": ("cannot hold", struct.pack("<BBB9xHHBB", 0, 0, 10, SIDE, SIDE, 24, 0)),
    "ppm": ("cannot hold", b"P6 16384 16384 255 abc"),
}


@pytest.mark.parametrize("extension", IMAGES)
def test_an_image_whose_header_and_data_disagree_is_refused(ledge, extension):
    cause, data = IMAGES[extension]
    (ledge.folder / f"sheet.{extension}").write_bytes(data)
    message = ledge.fails("new", "game", "--sheet", f"sheet.{extension}", **CAPPED)
    assert f"sheet.{extension}: " in message and cause in message


def rewrite_level(ledge, side, layer_rows, tile_size=16):
    """A project whose level has a layer for each list of rows. In them, 1 is a solid block."""
    ledge.import_text("P\n#")
    file = next((ledge.folder / "game/levels").iterdir())
    level = read_json(file)
    level.update(size=[side, side], tile_size=[tile_size] * 2, tiles={"1": next(iter(level["tiles"].values()))})
    level["layers"] = [part for part in level["layers"] if part["kind"] == "entities"] + [
        {"id": f"{number:014x}", "name": "Art", "kind": "visual", **({"rows": rows} if rows else {})}
        for number, rows in enumerate(layer_rows, 1)]
    file.write_text(json.dumps(level))


def stripes(side):
    return ["", "", *[f"1*{side}", f"0 1*{side - 1}"] * (side // 2 - 1)]


def capped_play(ledge, **options):
    return ledge("play", "game", "--inputs", ledge.write("run.inputs", "5 right"), **CAPPED, **options)


@pytest.mark.parametrize("side, layer_rows", [
    (SIDE, [None] * 255), (SIDE, [stripes(SIDE)] * 2), (4096, [stripes(4096)] * 8),
], ids=["empty", "the most cells", "several layers"])
def test_a_huge_level_with_little_in_its_file_takes_little_memory(ledge, side, layer_rows):
    rewrite_level(ledge, side, layer_rows)
    assert json.loads(capped_play(ledge).stdout)["tick"] == 5
    if side < SIDE or not any(layer_rows):
        assert "no-goal" in ledge("check", "game", "--goal-only", "--json", **CAPPED).stdout


@pytest.mark.parametrize("side, layer_rows, cause", [
    (10 ** 6, [], "size[0]: expected a whole number from 1 to 16384"),
    (SIDE, [["1"]], "layers[1].rows: expected a list of 16384 items"),
    (1, [["1*4000000000"]], "layers[1].rows[0]: the row is longer"),
    (1, [["1*99999999999"]], "layers[1].rows[0]: the row is longer"),
    (1, [None] * 3000, "layers: has more items than the limit of 256"),
    (SIDE, [stripes(SIDE)] * 3, "layers[3].rows: the level has more painted cells"),
], ids=["size", "rows", "run", "overflow", "layers", "cells"])
def test_a_level_of_our_own_that_claims_too_much_is_refused(ledge, side, layer_rows, cause):
    rewrite_level(ledge, side, layer_rows)
    message = capped_play(ledge, status=2).stderr
    assert "levels/level-" in message and cause in message


@pytest.mark.parametrize("source", ["figures", "slopes", "unused slopes"])
def test_masks_of_gigabytes_are_refused_before_any_is_baked(ledge, source):
    numbers = range(1, 301)
    rewrite_level(ledge, 300, [[" ".join(map(str, numbers)) if source == "slopes" else "1", *[""] * 299]], 64)
    level_file, tileset_file = (next((ledge.folder / "game" / kind).iterdir()) for kind in ("levels", "tilesets"))
    level, tiles = read_json(level_file), read_json(tileset_file)
    solid = {"behaviour": {"flags": {"solid": True} if source == "figures" else ["solid"]}}
    if source == "figures":
        level["layers"][0]["entities"] += [{"id": f"{number:014x}", "position": [0, 0], "size": [4000, 4000],
                                            "shape": {"kind": "ellipse"}, **solid} for number in numbers]
    else:
        tiles["types"] += [{"id": f"{number:014x}", "rect": [0, 0, 1, 1], "span": [64, 64],
                            "shape": {"kind": "slope_up"}, **solid} for number in numbers]
    if source == "slopes":
        level["tiles"] = {str(number): f"{number:014x}" for number in numbers}
    level_file.write_text(json.dumps(level))
    tileset_file.write_text(json.dumps(tiles))
    status = 0 if source == "unused slopes" else 2
    for result in (capped_play(ledge, status=status), ledge("export", "game", "--to", "out", status=status, **CAPPED)):
        assert ("collision shapes that are not boxes" in result.stderr) == (status == 2)


@pytest.mark.parametrize("command, cause", [
    (["export", "--format", "json"], "an export holds"), (["export", "--format", "tiled"], "an export holds"),
    (["export", "--format", "png"], "painted cells that a picture can show"),
    (["export", "--format", "csv"], "an export holds"), (["render"], "painted cells that a picture can show")])
def test_what_would_be_made_of_a_huge_level_is_refused_before_it_is_begun(ledge, command, cause):
    rewrite_level(ledge, SIDE, [stripes(SIDE)] + [None] * 63, tile_size=1)
    assert cause in ledge.fails(*command, "game", "--to", "out.png", **CAPPED)
