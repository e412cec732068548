"""The keyboard while a drop-down, a menu or another popup is open."""

import pytest

# What to click, and a control that shows only while the popup is open.
POPUPS = {
    "drop-down": (["Inspector/Level", "Inspector/Left"], "Deadly"),
    "panel's menu": (["Change layer"], "Menu/Duplicate layer"),
    "submenu": (["Menu bar/Edit", "Menu/Tools"], "Menu/Undo"),
    "toolbar": (["Brush options"], "Hollow shapes"),
}


def open_popup(editor, kind):
    clicks, inside = POPUPS[kind]
    for name in clicks:
        editor.click(name)
    assert editor.shows(inside)
    return inside


@pytest.mark.parametrize("kind", POPUPS)
def test_escape_closes_it_and_does_nothing_else(editor, saved, kind):
    editor.click(editor.cell(3, 3))
    editor.key("r", "ctrl+a")
    inside = open_popup(editor, kind)
    editor.key("Escape")
    assert not editor.shows(inside)
    editor.key("Delete")
    assert saved().cells() == {}


@pytest.mark.parametrize("kind", POPUPS)
def test_shortcuts_work_while_it_is_open(editor, saved, kind):
    saved()
    editor.click(editor.cell(3, 3))
    open_popup(editor, kind)
    assert set(saved().cells()) == {(3, 3)}
    inside = open_popup(editor, kind)
    editor.key("ctrl+z")
    assert not editor.shows(inside)
    assert saved().cells() == {}


def test_escape_closes_a_dialogs_list_before_the_dialog(start, tmp_path):
    (tmp_path / "cave.txt").write_text("P.$.G\nXXXXX\n")
    editor = start(tmp_path / "cave.txt")
    editor.click("Dialog/X")
    assert editor.shows("Dialog/Hazard")
    editor.key("Escape")
    assert editor.fact("dialog") and not editor.shows("Dialog/Hazard")
    editor.key("Escape")
    assert not editor.fact("dialog")
