"""A graphics card that takes only small textures, and one that reports an error."""

from contextlib import closing
from pathlib import Path

from PIL import ImageChops

from driver import Editor, wait_until

SAMPLE = Path(__file__).resolve().parents[2] / "assets/samples/platformer"


def test_a_sheet_that_is_cut_into_pages_draws_the_same(display, tmp_path, sheet):
    pictures = []
    for side in (16384, 41):
        limit = {"LEDGE_TEXTURE_SIDE": str(side)}
        with closing(Editor(display, tmp_path / str(side), sheet, environment=limit)) as editor:
            editor.click("Dialog/Create")
            editor.drag(editor.cell(0, 0, view="Palette"), editor.cell(3, 2, view="Palette"))
            editor.click(editor.cell(8, 8))
            editor.hover("Menu bar/Help")
            x, y = editor.cell(3, 3)
            pictures.append(editor.screenshot().crop((x, y, *editor.cell(14, 14))))
            assert not editor.fact("dialog")
    assert len(pictures[0].getcolors(2 ** 16)) > 24
    assert ImageChops.difference(*pictures).getbbox() is None


def test_an_error_of_opengl_is_reported_once(display, tmp_path):
    # A page for each pixel is more than any card has layers for.
    with closing(Editor(display, tmp_path, SAMPLE, environment={"LEDGE_TEXTURE_SIDE": "1"})) as editor:
        wait_until(lambda: editor.fact("dialog") == "Something could not be drawn", "the report")
        editor.key("Return")
        editor.key("ctrl+2")
        assert not editor.fact("dialog")
