"""Input that comes faster than frames are drawn is neither lost nor reordered."""

from driver import WHEEL_UP
from saved import block


def test_fifty_clicks_with_no_delay_arrive_in_order(editor, saved):
    # Picking and painting alternate, so a click that is lost or late paints a wrong tile.
    slots = [(index % 4, index % 3) for index in range(25)]
    clicks = [place for index, slot in enumerate(slots)
              for place in (editor.cell(*slot, view="Palette"), editor.cell(index, 4))]
    editor.send(*[word for place in clicks for word in ("mousemove", *place, "click", "--delay", 0, 1)])
    assert saved().rects() == {(index, 4): (x * 16, y * 16) for index, (x, y) in enumerate(slots)}


def test_fifty_keys_with_no_delay_arrive_in_order(editor, saved):
    editor.click("Inspector/Name")
    editor.key(*["b", "e", "x", "BackSpace", "f", "Left", "p", "End", "z", "BackSpace"] * 5)
    assert saved().tilesets[0]["types"][0]["name"] == "bepf" * 5


def test_fifty_shortcuts_with_no_delay_all_act(editor, saved):
    editor.send(*[word for x in range(30) for word in ("mousemove", *editor.cell(x, 2), "click", "--delay", 0, 1)])
    editor.key(*["ctrl+z"] * 30, *["ctrl+shift+z"] * 20)
    assert set(saved().cells()) == block(0, 2, 19, 2)


def test_a_path_typed_straight_after_its_shortcut_is_whole(editor, tmp_path):
    editor.send("key", "--delay", 0, "ctrl+s", "type", "--delay", 0, f"{tmp_path}/quick\r")
    assert (tmp_path / "quick" / "ledge.json").exists()


def test_every_sample_of_a_fast_stroke_is_painted(editor, saved):
    editor.drag(editor.cell(1, 1), editor.cell(30, 1), editor.cell(30, 12), editor.cell(5, 12))
    assert set(saved().cells()) == block(1, 1, 30, 1) | block(30, 1, 30, 12) | block(5, 12, 30, 12)


def test_the_wheel_zooms_at_the_pointer_and_space_pans(editor, saved):
    place, zoom = editor.cell(7, 9), editor.zoom()
    editor.click(place, WHEEL_UP)
    editor.click(place, WHEEL_UP)
    assert editor.zoom() > zoom
    assert all(abs(now - before) <= 2 for now, before in zip(editor.cell(7, 9), place))
    x, y = editor.cell(7, 9)
    with editor.holding("space"):
        editor.drag((x, y), (x + 90, y + 40))
    assert editor.cell(7, 9) == (x + 90, y + 40)
    assert saved().cells() == {}
