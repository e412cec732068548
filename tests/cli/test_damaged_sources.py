"""Each reader names the file, the place and the cause."""
import json

import pytest

from imported_project import Sprite, picture
from test_grids import sheet, write_workbook
from test_import_ldtk import small_project, write_project
from test_import_tiled import json_map
from tiled_files import layer, objects, tileset, tmx, write_sheet

ATLAS = json.dumps({"frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]})
FIELD = {"identifier": "Twice", "__type": "Int"}
LDTK = json.dumps(small_project())
MAP = tmx(tileset() + layer([[1, 2, 3, 4], [5, 6, 7, 8]]) + objects('<object id="7" x="1"/>'))
CASES = [
    ("a.tmx", MAP[:-30], "line 3: is not valid XML"),
    ("a.tmx", MAP.replace('x="1"', 'x="left"'), 'object "7": "x" must be a number'),
    ("a.tmx", MAP.replace('x="1"', 'x="1e999"'), 'object "7": "x" must be a number'),
    ("a.tmx", MAP.replace('"Art" width="4"', '"Art" width="-4"'), 'layer "Art": "width" must be a whole number'),
    ("a.tmx", MAP.replace("7,8", "7,4294967296"), 'layer "Art": cell 8 is not'),
    ("a.tmx", MAP.replace("7,8", "7,8,1"), 'layer "Art": it is 4 x 2 cells, but its data holds more'),
    ("a.tmx", tmx(tileset('<tileoffset x="8000000"/>') + objects('<object id="7" gid="1" width="8000000"/>')),
     'object "7": its tileset\'s offset'),
    ("a.tmx", tmx(tileset('<tileoffset x="8000000"/>') + objects('<object gid="1" x="8000000" width="32"/>')),
     "cannot be saved: layers: entities: position"),
    ("a.tmj", json_map()[:40], "is not valid JSON: parse error at line 1, column 41"),
    ("a.tmj", json_map().replace('"width": 4', '"width": "four"'), 'map: "width" must be a whole number'),
    ("a.tmj", json_map(layers=[{"type": "tilelayer", "name": "Art", "data": []}]), 'layer "Art": it is 4 x 2 cells'),
    ("a.ldtk", LDTK[:40], "is not valid JSON: parse error at line 1, column 41"),
    ("a.ldtk", LDTK.replace('"pxHei": 24', '"pxHei": "24"'), "levels[0].pxHei: expected a whole number"),
    ("a.ldtk", LDTK.replace('"pxHei": 24', '"pxHei": -24'), "levels[0].pxHei: expected a whole number"),
    ("a.ldtk", LDTK.replace('"pxHei": 24', f'"pxHei": {2 ** 64 + 24}'), "levels[0].pxHei: expected a whole number"),
    ("a.ldtk", LDTK.replace('"__cHei": 3', '"__cHei": 2'), "levels[0].layerInstances[1].intGridCsv: expected a list"),
    ("a.ldtk", LDTK.replace('"#ffffff"', '"#ffffff", "fieldDefs": ' + json.dumps([FIELD, FIELD])),
     'cannot be saved: entity_types: two of its "fields"'),
    ("a.json", ATLAS[:-3], "is not valid JSON: parse error at line 1"),
    ("a.json", ATLAS.replace('"w": 1', '"w": true'), "frames[0].frame.w: expected a number"),
    ("a.json", ATLAS.replace('"w": 1', '"w": -1'), "frames[0].frame.w: expected a number from 0"),
    ("a.json", ATLAS.replace('"w": 1', '"w": 0'), '"a" is 0 x 1 pixels'),
    ("a.csv", '1,1\n1,"1', "line 2: a quotation mark is out of place"),
    ("a.txt", "P.\n#\t#", "line 2, column 2: a tab"),
]


@pytest.mark.parametrize("file, text, start", CASES, ids=[f"{file} {start}" for file, _, start in CASES])
def test_a_damaged_source_is_refused_with_its_file_place_and_cause(ledge, file, text, start):
    write_sheet(ledge.folder / "sheet.png")
    picture("r").save(ledge.folder / "a.png")
    write_project(ledge, {})
    assert ledge.fails("import", ledge.write(file, text), "--to", "game").startswith(f"ledge: {file}: {start}")
    assert not (ledge.folder / "game").exists()


def test_a_sprite_that_is_cut_short_is_refused_at_its_byte(ledge):
    (ledge.folder / "a.aseprite").write_bytes(Sprite.file((1, 1), [Sprite.layer("Ink")])[:-1])
    assert "a.aseprite: byte 132: is damaged or cut short" in ledge.fails("import", "a.aseprite", "--to", "game")


def test_a_damaged_part_of_a_workbook_is_named(ledge):
    message = ledge.fails("import", write_workbook(ledge, {"Cave": sheet("<c>")}), "--to", "game")
    assert "book.xlsx: is damaged: xl/Cave.xml, byte " in message


@pytest.mark.parametrize("text", ["5\n-3 right", "5\n99999999999999999999 right", "5\nfive", "5\n3 sideways"])
def test_bad_inputs_are_refused_at_their_line(ledge, text):
    ledge.import_text("P\n#")
    assert "run.inputs: line 2: " in ledge.fails("play", "game", "--inputs", ledge.write("run.inputs", text))
