"""Selections, stamps, the shape tools, and reshaping a level."""

from driver import RIGHT, Editor
from saved import Saved, block


def paint_corner(editor):
    """An L of three cells at (2, 2), with a collision block and a goal in its hollow."""
    editor.drag(editor.cell(3, 2), editor.cell(2, 2), editor.cell(2, 3))
    editor.click("Layers/Collision")
    editor.click(editor.cell(3, 3))
    editor.click("Palette/Entities")
    editor.click("Palette/Goal")
    editor.click(editor.cell(3, 3))
    editor.click("Layers/Ground")


def select(editor, first, last):
    editor.key("r")
    editor.drag(editor.cell(*first), editor.cell(*last))


def goals(project, level=0):
    return sorted(tuple(part // 16 for part in goal["position"]) for goal in project.entities("Goal", level))


def test_line_and_hollow_ellipse(editor, saved):
    editor.key("l")
    editor.drag(editor.cell(1, 1), editor.cell(4, 4))
    editor.key("o", "shift+o")
    editor.drag(editor.cell(10, 10), editor.cell(14, 14))
    ring = block(10, 10, 14, 14) - block(11, 11, 13, 13) - {(10, 10), (14, 10), (10, 14), (14, 14)}
    assert set(saved().cells()) == {(step, step) for step in range(1, 5)} | ring


def test_scatter_covers_its_density_with_the_brushs_tiles(editor, saved):
    editor.drag(editor.cell(0, 0, view="Palette"), editor.cell(1, 0, view="Palette"))
    editor.key("d", "p")
    editor.click("Brush options")
    editor.fill("Density", 25)
    editor.key("Return", "Escape")
    editor.drag(editor.cell(0, 0), editor.cell(39, 19))
    rects = saved().rects()
    assert 120 < len(rects) < 280 and set(rects.values()) == {(0, 0), (16, 0)}


def test_mirrored_painting_flips_the_tiles(editor, saved):
    editor.key("shift+x")
    editor.click(editor.cell(2, 5))
    assert {place: letters for place, (_, letters) in saved().cells().items()} == {(2, 5): "", (37, 5): "x"}


def test_a_fill_stays_in_a_selection_that_was_added_to_and_subtracted_from(editor, saved):
    select(editor, (2, 2), (6, 4))
    with editor.holding("shift"):
        editor.drag(editor.cell(6, 4), editor.cell(8, 5))
    with editor.holding("ctrl"):
        editor.click(editor.cell(3, 3))
    editor.key("f")
    editor.click(editor.cell(2, 2))
    assert set(saved().cells()) == (block(2, 2, 6, 4) | block(6, 4, 8, 5)) - {(3, 3)}


def test_the_wand_takes_what_is_joined_and_same_tile_takes_all(editor, saved):
    for y in (2, 5, 8):
        editor.drag(editor.cell(2, y), editor.cell(5, y))
    editor.key("w")
    editor.click(editor.cell(3, 5))
    editor.key("Delete")
    assert set(saved().cells()) == block(2, 2, 5, 2) | block(2, 8, 5, 8)
    editor.key("shift+w")
    editor.click(editor.cell(3, 2))
    editor.key("Delete")
    assert saved().cells() == {}


def test_a_moved_selection_gives_back_what_it_passed_over(editor, saved):
    editor.click(editor.cell(8, 2))
    editor.click(editor.cell(1, 0, view="Palette"))
    editor.click(editor.cell(2, 2))
    select(editor, (2, 2), (3, 3))
    editor.drag(editor.cell(2, 2), editor.cell(8, 2))
    editor.drag(editor.cell(8, 2), editor.cell(12, 6))
    assert saved().rects() == {(8, 2): (0, 0), (12, 6): (16, 0)}


def test_all_layers_move_and_flip_with_their_entities(editor, saved):
    paint_corner(editor)
    editor.key("shift+r")
    select(editor, (2, 2), (3, 3))
    editor.drag(editor.cell(2, 2), editor.cell(12, 7))
    editor.key("x")
    project = saved()
    assert set(project.cells()) == {(12, 7), (13, 7), (13, 8)} and set(project.cells("Collision")) == {(12, 8)}
    assert goals(project) == [(12, 8)]


def test_a_copy_is_pasted_in_another_level_and_in_another_editor(editor, saved, display, tmp_path):
    paint_corner(editor)
    editor.key("shift+r")
    select(editor, (2, 2), (3, 3))
    editor.key("ctrl+c")
    editor.click("Levels/Add level")
    editor.key("ctrl+v")
    editor.click(editor.cell(20, 10))
    project = saved()
    assert set(project.cells(level=1)) == {(20, 10), (21, 10), (20, 11)} and goals(project, 1) == [(21, 11)]
    assert project.entities("Goal")[0]["id"] != project.entities("Goal", 1)[0]["id"]
    other = Editor(display, tmp_path / "other home", project.folder)
    try:
        other.key("ctrl+v")
        other.click(other.cell(30, 15))
        other.save()
    finally:
        other.close()
    assert goals(Saved(project.folder)) == [(3, 3), (31, 16)]


def test_a_stamp_across_layers_is_kept_on_a_key_and_named(editor, saved, start):
    paint_corner(editor)
    editor.key("shift+r")
    editor.drag(editor.cell(2, 2), editor.cell(3, 3), button=RIGHT)
    editor.key("shift+3")
    editor.click("Toolbar/Stamps")
    editor.fill("Stamp name", "Nook")
    editor.key("Return", "Escape")
    project = saved()
    assert [(stamp["name"], stamp["key"]) for stamp in project.project["stamps"]] == [("Nook", 3)]
    editor = start(project.folder)
    editor.key("3", "z")
    editor.click(editor.cell(20, 10))
    editor.save()
    project = Saved(project.folder)
    assert {(20, 10), (21, 10), (21, 11)} < set(project.cells()) and (20, 11) in project.cells("Collision")
    assert goals(project) == [(3, 3), (20, 11)]


def test_columns_are_inserted_and_rows_deleted_with_paths_following(editor, saved):
    editor.drag(editor.cell(2, 10), editor.cell(8, 10))
    editor.click("Palette/Entities")
    editor.click("Palette/NPC")
    editor.click(editor.cell(2, 9))
    editor.key("n")
    editor.click(editor.cell(8, 9))
    select(editor, (5, 1), (6, 3))
    editor.menu("Level", "Rows and columns", "Insert columns at the selection")
    select(editor, (5, 1), (6, 3))
    editor.menu("Level", "Rows and columns", "Delete the selected rows")
    project = saved()
    [npc] = project.entities("NPC")
    assert project.level()["size"] == [42, 20] and set(project.cells()) == block(2, 7, 4, 7) | block(7, 7, 10, 7)
    assert (npc["position"], npc["path"]["waypoints"][1]["x"]) == ([32, 96], 128)


def test_cropping_and_resizing_from_a_side(editor, saved):
    paint_corner(editor)
    select(editor, (1, 1), (10, 8))
    editor.menu("Level", "Rows and columns", "Crop to the selection")
    editor.key("ctrl+r")
    editor.fill("Dialog/Size x", 15)
    editor.click("Dialog/Top right")
    editor.click("Dialog/Resize")
    project = saved()
    assert project.level()["size"] == [15, 8] and set(project.cells()) == {(6, 1), (7, 1), (6, 2)}
    assert goals(project) == [(7, 2)]


def test_painting_past_the_edge_grows_the_level_and_the_view_stays(editor, saved):
    editor.menu("Edit", "Brush", "Grow the level at its edges")
    place = editor.cell(5, 1)
    editor.drag(place, editor.cell(5, -2))
    assert saved().level()["size"] == [40, 25] and set(saved().cells()) == block(5, 0, 5, 3)
    assert abs(editor.cell(5, 3)[1] - place[1]) <= 1


def test_the_ruler_reads_in_tiles(editor):
    editor.key("m")
    editor.drag(editor.cell(2, 9), editor.cell(6, 6))
    assert "4 across, 3 up, 5.0 apart" in editor.fact("hint")
