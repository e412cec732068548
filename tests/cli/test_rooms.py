"""Importing levels as joined rooms."""
import json

import pytest
from imported_project import SavedProject

LEVEL = "............\n.P....o....G\n############\n"


def test_rooms_cuts_a_level_that_is_then_played_as_one_game(ledge):
    assert "into 3 rooms" in ledge.import_text(LEVEL, "--rooms", "4x3").stdout
    levels = SavedProject(ledge.folder / "game").levels
    assert [(level["name"], level.get("place", [0, 0]), level["size"]) for level in levels] == [
        ("level", [0, 0], [4, 3]), ("level 2-1", [64, 0], [4, 3]), ("level 3-1", [128, 0], [4, 3])]
    last = ledge.play("scope game\n200 right")[-1]
    assert (last["outcome"], last["level"], last["collected"]) == ("goal", "level 3-1", 1)


@pytest.mark.parametrize("size", ["4", "4x", "x3", "0x3", "4x3x2", "-4x3", "99999999999x3"])
def test_a_bad_room_size_is_refused(ledge, size):
    assert "such as 40x23" in ledge.fails("import", ledge.write("a.txt", LEVEL), "--to", "game", "--rooms=" + size)
    assert not (ledge.folder / "game").exists()


def test_an_unjoined_project_stays_so_when_a_world_is_added(ledge, corpus):
    ledge("new", "game")
    file = ledge.folder / "game/ledge.json"
    file.write_text(json.dumps(json.loads(file.read_text(encoding="utf-8")) | {"world": {}}), encoding="utf-8")
    notes = ledge("import", corpus / "ldtk/samples/Typical_TopDown_example.ldtk", "--to", "game").stdout
    assert "levels are not joined" in notes
    assert "world" not in SavedProject(ledge.folder / "game").root


def ldtk_world(layout):
    def room(uid, x):
        floor = {"layerDefUid": 1, "__identifier": "Map", "__type": "IntGrid", "__gridSize": 16, "__cWid": 4,
                 "__cHei": 2, "intGridCsv": [0] * 4 + [1] * 4}
        return {"uid": uid, "identifier": f"Room_{uid}", "worldX": x, "worldY": 0, "pxWid": 64, "pxHei": 32,
                "__bgColor": "#000000", "layerInstances": [floor]}

    layer = {"uid": 1, "identifier": "Map", "__type": "IntGrid", "gridSize": 16,
             "intGridValues": [{"value": 1, "identifier": "wall", "color": "#102030"}]}
    return json.dumps({"jsonVersion": "1.5.3", "worldLayout": layout, "defs": {"layers": [layer]},
                       "levels": [room(2, 0), room(3, 64)]})


@pytest.mark.parametrize("layout, last_room", [("Free", "Room_3"), ("GridVania", "Room_3"),
                                               ("LinearHorizontal", "Room_2")])
def test_ldtk_levels_lead_into_each_other_where_ldtk_shows_them_touching(ledge, layout, last_room):
    ledge("import", ledge.write("world.ldtk", ldtk_world(layout)), "--to", "game")
    assert ledge.play("scope game\n120 right")[-1]["level"] == last_room


def test_a_tiled_world_stays_together_and_apart_from_what_was_there(ledge):
    ledge("new", "game")
    room = {"type": "map", "width": 4, "height": 2, "tilewidth": 16, "tileheight": 16, "layers": [], "tilesets": []}
    maps = [{"fileName": ledge.write(f"room{x}.tmj", json.dumps(room)), "x": x, "y": 16} for x in (-64, 0)]
    ledge("import", ledge.write("all.world", json.dumps({"maps": maps})), "--to", "game")
    first, left, right = SavedProject(ledge.folder / "game").levels
    assert left["place"][0] > first["size"][0] * 16
    assert right["place"] == [left["place"][0] + 64, 16]
