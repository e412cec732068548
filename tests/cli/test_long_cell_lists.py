"""The cells of a large Tiled JSON map bypass the JSON parser, and are read just as strictly."""
import json

import pytest

from tiled_files import write_sheet

WIDTH = 200
CELLS = [str(index % 9) for index in range(WIDTH)]


def write_map(ledge, cells, after=""):
    write_sheet(ledge.folder / "sheet.png")
    tileset = {"firstgid": 1, "name": "Rock", "tilewidth": 8, "tileheight": 8, "image": "sheet.png"}
    layer = {"type": "tilelayer", "name": "Art", "width": WIDTH, "height": 1, "data": "CELLS"}
    text = json.dumps({"type": "map", "orientation": "orthogonal", "width": WIDTH, "height": 1, "tilewidth": 8,
                       "tileheight": 8, "tilesets": [tileset], "layers": [layer]})
    return ledge.write("map.tmj", text.replace('"CELLS"', f"[{cells}]{after}"))


def test_any_layout_of_the_list_gives_the_same_project(ledge):
    layouts = [",".join(CELLS), " " + " ,\r\n\t".join(CELLS) + "\n", ",".join(["-0", *CELLS[1:]])]
    levels = set()
    for number, cells in enumerate(layouts):
        ledge("import", write_map(ledge, cells), "--to", f"game-{number}")
        levels |= {file.read_text() for file in (ledge.folder / f"game-{number}/levels").iterdir()}
    assert len(levels) == 1


@pytest.mark.parametrize("ending", ["1 2", "1,,2", "1,", "1,x"])
def test_a_slip_in_the_list_is_refused_at_its_line(ledge, ending):
    assert "line 199" in ledge.fails("import", write_map(ledge, ",\n".join([*CELLS[2:], ending])), "--to", "game")


def test_a_slip_after_the_list_is_refused_at_its_line(ledge):
    assert "line 200" in ledge.fails("import", write_map(ledge, ",\n".join(CELLS), after="!"), "--to", "game")
