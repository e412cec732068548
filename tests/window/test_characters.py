"""Characters from sheets, their boxes, and their other clips."""

import json
import os
import subprocess

import pytest
from PIL import Image, ImageDraw


@pytest.fixture
def walker(tmp_path):
    """Three by four frames of 16 by 32 px."""
    image = Image.new("RGBA", (48, 128))
    for index in range(12):
        x, y = index % 3 * 16, index // 3 * 32
        ImageDraw.Draw(image).rectangle((x + 3, y + 6, x + 12, y + 29), (200, 20 * index, 90))
    image.save(tmp_path / "baker.png")
    return tmp_path / "baker.png"


def baker_in(saved):
    return next(kind for kind in saved.project["entity_types"] if kind["name"] == "baker")


def test_a_dropped_sheet_is_a_walking_npc_in_four_actions(editor, saved, walker):
    editor.drop(walker)
    editor.click("Dialog/It is a character…")
    assert editor.shows("Dialog/Walk north")
    editor.click("Dialog/Add")
    editor.click(editor.cell(4, 4))
    baker = baker_in(saved())
    assert set(baker["clips"]) == {"walk_north", "walk_east", "walk_south", "walk_west"}
    assert (baker["size"], baker["art_offset"], len(saved().entities("baker"))) == ([10, 24], [0, 2], 1)


def test_the_box_is_dragged_over_the_art_and_a_named_clip_is_exported(editor, saved, walker, tmp_path):
    editor.drop(walker)
    editor.click("Dialog/It is a character…")
    editor.click("Dialog/Add")
    editor.click("Inspector/Add a clip")
    editor.fill("Inspector/Clip 1 name", 'at"tack')
    editor.click("Inspector/Clip 1")
    editor.type("baker north")
    editor.key("Return")
    editor.hover("Inspector/Fit to sprite")
    editor.drag(editor.point("Box", 8, 6.5), editor.point("Box", 8, 12), editor.point("Box", 8, 16.5))
    editor.click(editor.cell(4, 4))
    assert baker_in(saved())["size"] == [10, 14]
    subprocess.run([os.environ["LEDGE"], "export", tmp_path / "game", "--to", tmp_path / "out"], check=True)
    level = json.loads(next((tmp_path / "out").glob("[!.]*.json")).read_text())
    (entity,) = [one for layer in level["layers"] for one in layer.get("entities", []) if one["type_name"] == "baker"]
    assert entity["clips"]['at"tack'] == entity["clips"]["walk_north"] and entity["art_offset"] == [0, 2]
