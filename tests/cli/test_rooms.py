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
