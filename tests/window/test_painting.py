"""The painting tools, layers and the palette."""

from PIL import Image

from driver import MIDDLE, RIGHT, WHEEL_DOWN, WHEEL_UP
from saved import block


def test_rectangle_eraser_fill_and_pick(editor, saved):
    editor.key("p")
    editor.drag(editor.cell(2, 2), editor.cell(8, 6))
    editor.key("e")
    editor.drag(editor.cell(5, 1), editor.cell(5, 8))
    editor.click(editor.cell(1, 0, view="Palette"))
    editor.key("f")
    editor.click(editor.cell(7, 3))
    editor.click(editor.cell(2, 2), RIGHT)
    editor.key("b")
    editor.click(editor.cell(20, 20))
    assert saved().rects() == {**dict.fromkeys(block(2, 2, 4, 6) | {(20, 20)}, (0, 0)),
                               **dict.fromkeys(block(6, 2, 8, 6), (16, 0))}


def test_a_block_from_the_palette_is_flipped_as_one(editor, saved):
    editor.drag(editor.cell(0, 0, view="Palette"), editor.cell(1, 1, view="Palette"))
    editor.key("x")
    editor.click(editor.cell(4, 4))
    assert saved().rects() == {(4, 4): (16, 0), (5, 4): (0, 0), (4, 5): (16, 16), (5, 5): (0, 16)}
    assert {letters for _, letters in saved().cells().values()} == {"x"}


def test_escape_cancels_a_drag(editor, saved):
    editor.send("mousemove", *editor.cell(2, 2), "mousedown", 1, "mousemove", *editor.cell(9, 2))
    editor.send("key", "Escape", "mousemove", *editor.cell(12, 2), "mouseup", 1)
    assert saved().cells() == {}


def test_a_new_collision_layer_is_painted_apart_from_the_art_and_collides(editor, saved):
    editor.click("Layers/Add layer")
    editor.click("Menu/Collision layer")
    before = editor.screenshot().getpixel(editor.cell(4, 10))
    editor.drag(editor.cell(0, 10), editor.cell(8, 10))
    assert editor.screenshot().getpixel(editor.cell(4, 10)) != before
    assert set(saved().cells("Collision 2")) == block(0, 10, 8, 10) and saved().cells() == {}
    editor.key("F5")
    assert editor.play_until("Right", lambda state: state["x"] > 2)["on_ground"]


def test_a_locked_layer_says_why_nothing_happens(editor, saved):
    editor.click("Lock Ground")
    editor.click(editor.cell(3, 3))
    assert "locked" in editor.fact("notice")
    assert saved().cells() == {}


def test_a_sheet_is_added_sliced_and_given_a_free_region(editor, saved, tmp_path):
    image = Image.new("RGBA", (43, 22), (200, 40, 90, 255))
    image.save(tmp_path / "spaced.png")
    editor.click("Palette/Add tileset")
    editor.choose_path(tmp_path / "spaced.png")
    for field, value in (("Tile size x", 9), ("Tile size y", 9), ("Margin", 1), ("Spacing", 2)):
        editor.fill(f"Dialog/{field}", value)
    assert editor.shows("Dialog/4 × 2 tiles")
    editor.click("Dialog/Add")
    editor.click("Toolbar/Tileset")
    editor.click("Draw regions")
    editor.click("Snap to the sheet's grid")
    editor.drag(editor.point("Canvas", 14.5, 3.5), editor.point("Canvas", 26.5, 17.5))
    types = next(tileset for tileset in saved().tilesets if tileset["name"] == "spaced")["types"]
    assert [kind["rect"] for kind in types] == [[1 + 11 * x, 1 + 11 * y, 9, 9] for y in range(2) for x in range(4)] + [
        [14, 3, 13, 15]]


def test_an_npc_gets_waypoints_by_clicking(editor, saved):
    editor.click("Palette/Entities")
    editor.click("Palette/NPC")
    editor.click(editor.cell(4, 4))
    editor.click("Inspector/Add waypoints")
    editor.click(editor.cell(10, 4))
    editor.click(editor.cell(10, 8))
    [npc] = saved().entities("NPC")
    assert [(point.get("x", 0), point.get("y", 0)) for point in npc["path"]["waypoints"]] == [(0, 0), (96, 0), (96, 64)]


def test_no_seam_or_neighbour_shows_at_any_zoom_or_pan(start, tmp_path):
    red = (220, 30, 30)
    image = Image.new("RGB", (48, 48), (30, 220, 30))
    image.paste(red, (16, 16, 32, 32))
    image.save(tmp_path / "red in green.png")
    editor = start(tmp_path / "red in green.png")
    editor.fill("Dialog/Tile size x", 16)
    editor.fill("Dialog/Tile size y", 16)
    editor.click("Dialog/Create")
    editor.click(editor.cell(1, 1, view="Palette"))
    editor.key("f", "ctrl+g")
    editor.click(editor.cell(20, 11))
    left, top, width, height = map(int, editor.area("Canvas/Canvas"))
    for step, wheel in enumerate([WHEEL_DOWN] * 7 + [WHEEL_UP] * 14):
        x, y = editor.cell(20, 11)
        editor.click((x, y), wheel)
        editor.drag((x, y), (x + step % 5 - 2, y + step % 3 - 1), button=MIDDLE)
        editor.hover("Menu bar/Help")
        (x0, y0), (x1, y1) = editor.cell(1, 1), editor.cell(38, 21)
        inside = (max(x0, left), max(y0, top), min(x1, left + width), min(y1, top + height))
        assert [color for _, color in editor.screenshot().crop(inside).getcolors()] == [red], editor.zoom()
