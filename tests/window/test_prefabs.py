"""Prefabs, shared layers, structures and a redrawn sheet, through the window."""

from PIL import Image

from driver import RIGHT, wait_until
from saved import block


def test_a_prefab_is_made_placed_updated_moved_and_detached(editor, saved):
    editor.drag(editor.cell(2, 2), editor.cell(4, 2))
    editor.key("r")
    editor.drag(editor.cell(2, 1), editor.cell(4, 2))
    editor.key("ctrl+shift+g")
    editor.type("Bench")
    editor.key("Return")
    editor.click(editor.cell(11, 5))
    editor.key("b")
    editor.click(editor.cell(2, 2), RIGHT)
    editor.click(editor.cell(2, 1))
    editor.key("s")
    editor.click(editor.cell(3, 1), RIGHT)
    editor.click("Menu/Update the prefab from this instance")
    assert set(saved().cells()) == block(2, 2, 4, 2) | block(10, 6, 12, 6) | {(2, 1), (10, 5)}
    editor.drag(editor.cell(11, 6), editor.cell(15, 8), editor.cell(21, 8))
    editor.key("x")
    editor.click("Inspector/Detach")
    assert set(saved().cells()) == block(2, 2, 4, 2) | block(20, 8, 22, 8) | {(2, 1), (22, 7)}
    assert len(saved().level()["instances"]) == 1


def test_a_shared_layer_is_renamed_and_deleted_in_every_level(editor, saved):
    editor.menu("Level", "Add level")
    editor.click("Layers/Background", RIGHT)
    editor.click("Menu/Share with all levels")
    editor.key("F2")
    editor.type("Sky")
    editor.key("Return")
    assert saved().level(0)["layers"][0]["name"] == "Sky"
    editor.click("Layers/Sky")
    editor.key("Delete")
    editor.click("Dialog/Delete")
    assert [layer["name"] for layer in saved().level(0)["layers"]] == ["Ground", "Collision", "Entities"]


def test_a_structure_gets_a_member_that_a_level_makes_null(editor, saved):
    editor.click("Inspector/Level")
    editor.choose("Inspector/Add field", "Inspector/New structure")
    editor.type("weather")
    editor.choose("Add member", "Integer")
    editor.type("wind")
    editor.send("mousemove", *[int(value) + 8 for value in editor.matches("Can be null")[-1][:2]], "click", 1)
    editor.key("Escape", "Escape")
    editor.click("Inspector/weather")
    editor.click("Make wind null")
    assert saved().level()["fields"][0]["value"]["fields"][0]["null"]


def test_a_sheet_that_is_redrawn_larger_offers_its_tile_size(editor, saved, sheet):
    editor.click(editor.point("Palette", 24, 24))
    editor.click(editor.cell(3, 3))
    assert saved().rects() == {(3, 3): (16, 16)}
    Image.open(sheet).resize((128, 96), Image.NEAREST).save(sheet)
    wait_until(lambda: editor.shows("Dialog/Change"), "the offer")
    editor.settle()
    editor.click("Dialog/Change")
    assert saved().rects() == {(3, 3): (32, 32)} and saved().level()["tile_size"] == [32, 32]
