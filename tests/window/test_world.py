"""The World view, and play from one level into the next."""

import pytest

from driver import RIGHT, wait_until
from saved import Saved, files_in
from world_project import add_door, line_up, make_world


@pytest.fixture
def folder(tmp_path):
    world = make_world(tmp_path, ["Caves", "Attic"])
    add_door(world, 0, 1)
    return world


@pytest.fixture
def world(start, folder):
    editor = start(folder)
    editor.click("Toolbar/World")
    wait_until(lambda: editor.fact("thumbnails") == "2", "the pictures")
    return editor


def levels_of(editor, folder):
    editor.save()
    return Saved(folder).project["levels"]


def test_levels_show_their_tiles_and_doors(world):
    assert (world.fact("door from Caves"), world.fact("door from Attic")) == ("Attic", None)
    x, y, width, height = world.area("Canvas/Attic")
    picture = world.screenshot()
    sky, floor = (picture.getpixel((x + width * 0.8, y + height * share)) for share in (0.2, 0.96))
    assert sky == (0x2b, 0x35, 0x50) and floor != sky


def test_a_drag_moves_a_level_by_whole_tiles_as_one_step(world, folder):
    before = files_in(folder)
    world.drag(world.cell(3, 3), world.cell(4, 8), world.point("Canvas", 5.7 * 16, 17.4 * 16))
    assert levels_of(world, folder)[0]["place"] == [32, 224]
    world.key("ctrl+z")
    world.save()
    assert Saved(folder).project["levels"][0].get("place", [0, 0]) == [0, 0]
    assert files_in(folder) == before


def test_escape_cancels_a_drag(world):
    area = world.area("Canvas/Caves")
    world.send("mousemove", *world.cell(3, 3), "mousedown", 1, "mousemove", *world.cell(3, 9))
    assert world.area("Canvas/Caves") != area
    world.send("key", "Escape", "mousemove", *world.cell(3, 11), "mouseup", 1)
    assert (world.area("Canvas/Caves"), world.fact("save")) == (area, "Saved")


def test_a_double_click_opens_a_level_and_paints_nothing(world):
    world.send("mousemove", *world.locate("Canvas/Attic"), "click", "--repeat", 2, "--delay", 0, 1)
    assert world.shows("Layers/") and (world.fact("level"), world.fact("save")) == ("Attic", "Saved")


def test_levels_are_added_duplicated_renamed_and_deleted_and_all_of_it_undone(world, folder):
    world.click("Toolbar/Duplicate level")
    world.click("Toolbar/Rename level")
    world.type("Deep caves\r")
    world.click("Toolbar/Add level")
    assert world.shows("Canvas/Level 4")
    world.click("Levels/Attic")
    world.click("Toolbar/Delete level")
    assert [level["name"] for level in levels_of(world, folder)] == ["Caves", "Deep caves", "Level 4"]
    doors = [Saved(folder).entities("Door", level)[0] for level in (0, 1)]
    assert doors[0]["id"] != doors[1]["id"] and doors[0]["destination"] == doors[1]["destination"]
    wait_until(lambda: world.fact("problems") == "2 errors", "the broken doors")
    world.key(*["ctrl+z"] * 4)
    assert [level["name"] for level in levels_of(world, folder)] == ["Caves", "Attic"]
    assert len(list(folder.glob("levels/*"))) == 2


def test_a_room_is_drawn_resized_and_moved_to_another_floor(start, tmp_path):
    folder = line_up(make_world(tmp_path, ["Caves", "Attic"]), joined=True)
    editor = start(folder)
    editor.key("ctrl+3")
    wait_until(lambda: editor.fact("openings") == "1", "the join")
    editor.drag(editor.point("Canvas", 3, -125), editor.point("Canvas", 90, -60), editor.point("Canvas", 158, 30))
    editor.drag(editor.point("Canvas", 160, -64), editor.point("Canvas", 378, -64))
    assert (levels_of(editor, folder)[2]["place"], Saved(folder).level(2)["size"]) == ([0, -128], [24, 8])
    wait_until(lambda: editor.fact("openings") == "2", "the new join")
    editor.click("Canvas/Attic", RIGHT)
    editor.click("Menu/Move up a floor")
    assert levels_of(editor, folder)[1]["depth"] == 1 and not editor.shows("Canvas/Caves")


def test_a_click_on_a_neighbour_opens_it_where_it_is_and_paints_nothing(start, tmp_path):
    editor = start(line_up(make_world(tmp_path, ["Caves", "Attic"]), joined=True))
    editor.key("ctrl+minus", "ctrl+minus")
    wait_until(lambda: editor.shows("Canvas/Attic"), "the neighbour")
    cell = editor.cell(25, 4)
    editor.send("mousemove", *cell, "click", "--repeat", 2, "--delay", 0, 1)
    assert (editor.fact("level"), editor.fact("save"), editor.cell(1, 4)) == ("Attic", "Saved", cell)
    editor.drag(editor.cell(3, 6), editor.cell(-2, 6))
    assert (editor.fact("level"), editor.fact("save")) == ("Attic", "Unsaved changes")


def test_play_carries_on_through_a_door(world):
    world.key("F5")
    world.play_until("Right", lambda state: world.fact("level") == "Attic")
    assert world.play_state()["outcome"] == "running"


def test_five_hundred_levels_open_without_being_read(start, tmp_path):
    folder = line_up(make_world(tmp_path, [f"Room {number}" for number in range(500)]), joined=False)
    editor = start(folder)
    editor.key("ctrl+3")
    assert 1 < int(wait_until(lambda: editor.fact("thumbnails"), "the pictures")) < 20
    assert wait_until(lambda: editor.fact("problems"), "the check") == "No problems"
    # A file that has not been read yet is found to be damaged when it is.
    for level in Saved(folder).project["levels"][20:]:
        (folder / level["file"]).write_text("{")
    editor.click("Problem count")
    wait_until(lambda: editor.fact("problems") == "480 errors", "the check of every level")
