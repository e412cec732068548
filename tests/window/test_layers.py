"""The list of layers."""

from saved import block


def names(saved):
    return [layer["name"] for layer in saved().level()["layers"]]


def test_a_layer_is_duplicated_renamed_dragged_and_merged(editor, saved):
    editor.click(editor.cell(1, 1))
    editor.click("Change layer")
    editor.click("Menu/Duplicate layer")
    editor.click("Inspector/Layer")
    editor.fill("Inspector/Name", "Rocks")
    editor.click(editor.cell(2, 1))
    editor.drag("Layers/Rocks", "Layers/Collision", "Layers/Entities", "Layers/Entities")
    assert names(saved) == ["Background", "Ground", "Collision", "Entities", "Rocks"]
    editor.key("ctrl+shift+Down", "ctrl+shift+Down")
    editor.menu("Level", "Layer", "Merge down")
    assert names(saved) == ["Background", "Ground", "Collision", "Entities"]
    assert set(saved().cells()) == block(1, 1, 2, 1)


def test_a_merge_that_would_change_play_is_refused(editor, saved):
    editor.menu("Level", "Layer", "Merge down")
    assert "collides" in editor.fact("message")


def test_a_group_folds_and_hides_as_one(editor, saved):
    editor.menu("Level", "Layer", "Group with the layer below")
    editor.click("Hide Group")
    assert [layer.get("visible", True) for layer in saved().level()["layers"]] == [False, False, True, True]
    editor.click("Layers/Group")
    assert not editor.shows("Layers/Ground")
    editor.click(editor.cell(1, 1))
    assert "hidden" in editor.fact("notice")


def test_solo_shows_one_layer_and_is_no_edit(editor, saved):
    place = editor.point("Canvas", 94, 82)
    empty = editor.screenshot().getpixel(place)
    editor.click(editor.cell(5, 5))
    saved()
    with editor.holding("shift"):
        editor.click("Hide Background")
    assert editor.screenshot().getpixel(place) == empty and editor.fact("save") == "Saved"


def test_an_image_layer_repeats(editor, saved, sheet):
    editor.menu("Level", "Add layer", "Image layer")
    editor.choose_path(sheet)
    editor.click("Layers/Image")
    editor.click("Inspector/Layer")
    editor.click("Inspector/Repeat across")
    picture = editor.screenshot()
    assert picture.getpixel(editor.point("Canvas", 14, 2)) == picture.getpixel(editor.point("Canvas", 64 * 5 + 14, 2))
    assert picture.getpixel(editor.point("Canvas", 14, 2)) != picture.getpixel(editor.point("Canvas", 14, 98))
    assert saved().layer("Image")["repeat_x"]


def test_a_block_of_the_palette_becomes_one_prop_that_collides(editor, saved):
    editor.menu("Level", "Add layer", "Sorted layer, for props")
    editor.drag(editor.cell(0, 0, view="Palette"), editor.cell(1, 1, view="Palette"))
    editor.click("Inspector/Make one tile of these")
    editor.click("Inspector/Make the layer collide")
    editor.click(editor.cell(5, 5))
    ((prop, _),) = saved().cells("Props").values()
    assert (prop["span"], prop["shape"]["area"]) == ([2, 2], [0, 16, 32, 16])
    assert saved().layer("Props").get("collides", True)
