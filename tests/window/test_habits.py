"""Renaming, context menus, the keyboard in lists, and the list of levels."""

import subprocess

from driver import RIGHT


def layer_names(saved):
    return [layer["name"] for layer in saved().level()["layers"]]


def rename_to(editor, name):
    editor.type(name)
    editor.key("Return")


def test_a_row_is_renamed_by_f2_and_by_a_double_click_and_deleted_by_delete(editor, saved):
    editor.click("Layers/Background")
    editor.key("F2")
    rename_to(editor, "Sky")
    editor.click("Layers/Ground")
    editor.send("mousemove_relative", 20, 0, "click", "--repeat", 2, "--delay", 0, 1)
    rename_to(editor, "Rock")
    editor.key("Up", "Delete")
    assert layer_names(saved) == ["Sky", "Rock", "Entities"]


def test_delete_is_for_the_canvas_again_once_the_pointer_is_there(editor, saved):
    editor.click("Layers/Ground")
    editor.hover(editor.cell(3, 3))
    editor.key("Delete")
    assert "Ground" in layer_names(saved)


def test_rows_and_entities_have_context_menus(editor, saved):
    editor.click("Layers/Collision", RIGHT)
    editor.click("Menu/Duplicate layer")
    assert "Collision 2" in layer_names(saved)
    editor.click("Palette/Entities")
    editor.click("Palette/Goal")
    editor.drag(editor.cell(3, 3), editor.cell(5, 3))
    editor.click(editor.cell(4, 3), RIGHT)
    editor.click("Menu/Delete")
    assert len(saved().entities("Goal")) == 2


def test_a_drop_down_opens_downward_and_works_by_keyboard(editor, saved):
    editor.click("Inspector/Level")
    box = editor.area("Inspector/Left")
    editor.click("Inspector/Left")
    assert editor.area("Inspector/Deadly")[1] > box[1] or box[1] > 600
    editor.key("Down", "Down", "Return")
    assert saved().level()["edges"]["left"] == "deadly"


def test_levels_are_filed_searched_and_retraced_and_the_title_names_one(editor, saved):
    first = editor.fact("level")
    for _ in range(12):
        editor.click("Levels/Add level")
    last = editor.fact("level")
    assert editor.area(f"Levels/{last}")[3] > 8
    editor.click(f"Levels/{last}", RIGHT)
    editor.click("Menu/Put in a folder")
    rename_to(editor, "Caves")
    assert saved().project["levels"][-1]["folder"] == "Caves"
    editor.click("Levels/Search the levels")
    editor.type("cav")
    assert editor.shows(f"Levels/{last}") and not editor.shows(f"Levels/{first}")
    editor.click("Levels/Search the levels")
    editor.key("alt+Left")
    assert editor.fact("level") not in (first, last)
    editor.key("alt+Right")
    assert editor.fact("level") == last
    found = subprocess.run(["xdotool", "search", "--name", f"{last} - My game - Ledge"], env=editor.environment)
    assert found.returncode == 0
