"""Setting up a terrain, painting with it, and a layer that follows collision."""

import shutil

from driver import RIGHT
from saved import SAMPLES, Saved, block

BOX = {(x + 4, y + 4): (x * 16, y * 16) for x, y in block(0, 0, 2, 2)}


def drop_box_template(editor):
    editor.click("Toolbar/Tileset")
    editor.key("t")
    editor.click("3 × 3")
    editor.click(editor.cell(1, 1))


def test_a_terrain_from_a_template_paints_its_rim(editor, saved):
    drop_box_template(editor)
    assert editor.shows("Cases missing: 7")
    editor.click("Toolbar/Level")
    editor.key("t", "p")
    editor.drag(editor.cell(4, 4), editor.cell(7, 6))
    editor.key("e")
    editor.drag(editor.cell(7, 3), editor.cell(7, 7))
    assert saved().rects() == BOX
    assert {letters for _, letters in saved().cells().values()} == {"t"}


def test_marks_by_hand_make_a_strip_with_two_ends(editor, saved):
    editor.click("Toolbar/Tileset")
    editor.key("t")
    editor.drag(editor.cell(0, 0), editor.cell(2, 0))
    assert editor.shows("Cases missing: 44")
    editor.click("Toolbar/Level")
    editor.click("Palette/Terrains")
    editor.drag(editor.cell(3, 5), editor.cell(6, 5))
    assert saved().rects() == {(3, 5): (0, 0), (4, 5): (16, 0), (5, 5): (16, 0), (6, 5): (32, 0)}


def test_a_following_layer_dresses_blocks_and_keeps_what_is_painted_by_hand(editor, saved):
    drop_box_template(editor)
    editor.click("Toolbar/Level")
    editor.click("Inspector/Layer")
    editor.choose("Inspector/Follows", "Inspector/Collision")
    editor.click(editor.cell(3, 0, view="Palette"))
    editor.click(editor.cell(5, 5))
    editor.click("Layers/Collision")
    editor.key("p")
    editor.drag(editor.cell(4, 4), editor.cell(6, 6))
    assert saved().rects() == {**BOX, (5, 5): (48, 0)}
    editor.key("ctrl+z")
    assert saved().rects() == {(5, 5): (48, 0)}


def test_the_platformer_opens_holding_its_ground_which_paints_blocks(start, tmp_path):
    folder = shutil.copytree(SAMPLES / "platformer", tmp_path / "meadow")
    editor = start(folder)
    editor.click(editor.cell(8, 10))
    editor.save()
    assert Saved(folder).cells()[8, 10][0]["name"] == "Ground alone"
    assert Saved(folder).cells("Collision")[8, 10][0]["name"] == "Solid"


def test_a_right_click_picks_the_terrain_that_is_there(start, tmp_path):
    folder = shutil.copytree(SAMPLES / "village", tmp_path / "village")
    editor = start(folder)
    editor.click(editor.cell(32, 2), RIGHT)
    editor.click(editor.cell(3, 20))
    editor.save()
    assert Saved(folder).cells()[3, 20][0]["name"] == "Water alone"
