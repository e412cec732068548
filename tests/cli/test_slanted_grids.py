"""Isometric, staggered, hexagonal and oblique levels: made, proven, exported, and exchanged with Tiled."""
import json
import random

import pytest
from PIL import Image
from tiled_files import FLIP_X, FLIP_Y, Imported, largest_difference, layer, objects, tiled_picture, tileset, tmx
from tiled_files import write_sheet

GRIDS = {
    "isometric": ("isometric", ""), "oblique": ("oblique", 'skewx="6" skewy="-2"'),
    **{f"{kind} {axis} {index}": (kind, f'staggeraxis="{axis}" staggerindex="{index}" hexsidelength="4"')
       for kind in ("staggered", "hexagonal") for axis in "xy" for index in ("odd", "even")}}
# Tiled draws oblique maps from version 1.12.
DRAWN_GRIDS = [name for name in GRIDS if name != "oblique"]


def write_map(ledge, grid, inner, infinite=False):
    write_sheet(ledge.folder / "sheet.png", (64, 20))
    orientation, attributes = GRIDS[grid]
    sheet = tileset('<tileoffset x="-1" y="2"/>', size=(16, 20))
    attributes += f' infinite="{int(infinite)}"'
    text = tmx(sheet + inner, (7, 16 if infinite else 5), (16, 8), attributes, orientation)
    return ledge.folder / ledge.write("map.tmx", text)


def random_rows(width, height):
    dice = random.Random(width)
    return [[dice.choice([0, 1, 2, 3 | FLIP_X, 4 | FLIP_Y]) for _ in range(width)] for _ in range(height)]


def exported_map(ledge, kind="tiled"):
    return ledge.folder / ledge("export", "game", "--to", kind, "--format", kind).stdout.splitlines()[0]


@pytest.mark.parametrize("infinite", [False, True], ids=["finite", "infinite"])
@pytest.mark.parametrize("grid", DRAWN_GRIDS)
def test_a_map_looks_as_tiled_draws_it_after_import_and_after_export(ledge, grid, infinite):
    cells = ",".join(str(cell) for row in random_rows(16, 16) for cell in row)
    # Tiled 1.8 frames an infinite isometric map rightly only if it starts at 0, 0 and has its stated height.
    first = 0 if grid == "isometric" else -16
    chunks = "".join(f'<chunk x="{x}" y="{first}" width="16" height="16">{cells}</chunk>' for x in (first, first + 16))
    endless = f'<layer name="Art" width="7" height="5"><data encoding="csv">{chunks}</data></layer>'
    source = write_map(ledge, grid, endless if infinite else layer(random_rows(7, 5)), infinite)
    ours = Imported(ledge, source).picture()
    for path in (source, exported_map(ledge), exported_map(ledge, "tmx")):
        theirs = tiled_picture(path, ledge.folder, ["Start"])
        assert theirs.size == ours.size and largest_difference(ours, theirs) == 0, path


@pytest.mark.parametrize("grid", DRAWN_GRIDS)
def test_a_tile_object_stands_where_tiled_draws_it(ledge, grid):
    source = write_map(ledge, grid, layer([[0] * 7] * 5) + objects('<object id="1" gid="2" x="26" y="22"/>'))
    Imported(ledge, source)
    level = ledge.folder / "game" / json.loads((ledge.folder / "game/ledge.json").read_bytes())["levels"][0]["file"]
    [entity] = next(part for part in json.loads(level.read_bytes())["layers"] if part["name"] == "Things")["entities"]
    x, y = entity["position"]
    for path in (source, exported_map(ledge)):
        assert tiled_picture(path, ledge.folder, ["Start"]).getbbox() == (x, y, x + 16, y + 20)


def test_an_isometric_rectangle_is_the_diamond_that_tiled_shows(ledge):
    source = write_map(ledge, "isometric", objects('<object id="1" name="Cell" x="16" y="8" width="8" height="8"/>'))
    cell = Imported(ledge, source).entities()["Cell"]
    assert cell["position"] == [48, 12] and cell["shape"]["corners"] == [[0, 0], [8, 4], [0, 8], [-8, 4]]


def test_an_oblique_map_is_sheared(ledge):
    source = write_map(ledge, "oblique", layer([[0] * 7, [0, 0, 1] + [0] * 4] + [[0] * 7] * 3) +
                       objects('<object id="1" name="Foot" x="32" y="16"><point/></object>'))
    imported = Imported(ledge, source)
    x, y = imported.entities()["Foot"]["position"]
    assert (x, y) == (32 + 2 * 6, 16 - 2 * 2 + 7 * 2)
    assert imported.picture().getbbox() == (x - 1, y + 2 - 20, x + 15, y + 2)


@pytest.mark.parametrize("grid", ["isometric", "staggered", "pointy-hexagons", "flat-hexagons", "oblique"])
def test_a_new_project_is_proven_and_comes_back_from_tiled_with_the_same_play(ledge, grid):
    ledge("new", "game", "--grid", grid)
    ledge("check", "game")
    run = "30 right\n20 down\n40 right up\n30 left"
    before = ledge.play(run)
    assert before[-1]["x"] != ledge.play("1")[-1]["x"]
    ledge("render", "game", "--to", "before.png")
    path = exported_map(ledge)
    (ledge.folder / "game").rename(ledge.folder / "first")
    ledge("import", path, "--to", "game")
    ledge("render", "game", "--to", "after.png")
    assert [(tick["x"], tick["y"]) for tick in ledge.play(run)] == [(tick["x"], tick["y"]) for tick in before]
    assert Image.open(ledge.folder / "before.png").size == Image.open(ledge.folder / "after.png").size


def test_gravity_on_hexagons_is_refused(ledge):
    ledge("new", "game", "--grid", "flat-hexagons")
    [file] = (ledge.folder / "game/levels").iterdir()
    file.write_text(json.dumps({**json.loads(file.read_bytes()), "movement": {"mode": "platformer"}}))
    assert "only an orthogonal level can be a platformer" in ledge("check", "game", status=1).stdout
