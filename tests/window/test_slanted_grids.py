"""An isometric project, from its sheet to its proof."""

from saved import SAMPLES, Saved
from tutorial import wait_for_verdict


def test_a_sheet_of_tall_tiles_becomes_a_level_that_a_slanted_wall_divides(start, tmp_path):
    editor = start(SAMPLES / "ruins/images/tiles.png")
    editor.click("Dialog/Top-down")
    editor.choose("Dialog/Level grid", "Isometric")
    assert editor.shows("Dialog/4 × 2 tiles")
    editor.click("Dialog/Create")

    def cell(x, y):
        return editor.point("Canvas", (x - y + 23) * 16, (x + y + 1) * 8)

    editor.click(editor.cell(0, 1, 32, "Palette"))
    editor.click("Inspector/Solid block")
    editor.click("Layers/Standing")
    editor.key("l")
    editor.drag(cell(6, 0), cell(6, 21))
    editor.click("Palette/Entities")
    for kind, place in (("Player start", (3, 19)), ("Goal", (9, 19))):
        editor.click(f"Palette/{kind}")
        editor.click(cell(*place))
    wait_for_verdict(editor, "Completable")
    editor.save(tmp_path / "game")
    assert set(Saved(tmp_path / "game").cells("Standing")) == {(6, y) for y in range(22)}

    editor.click("Palette/Tiles")
    editor.click("Layers/Standing")
    editor.click(editor.cell(0, 1, 32, "Palette"))
    editor.click(cell(6, 22))
    wait_for_verdict(editor, "No route found")
