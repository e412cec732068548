"""Every view, panel, menu and dialog fits the window, with no control over another and none of the editor's own words
cut short. With LEDGE_SCREENSHOTS naming a folder, a picture of each is kept there."""

import itertools
import json
import os
import shutil
from pathlib import Path

import pytest

from driver import Display, Editor, wait_until
from saved import SAMPLES
from world_project import add_door, add_entity

MENUS = ["File", "Edit", "View", "Level", "Entity", "Tileset", "Play", "Help"]
DIALOG_KEYS = {"palette": "ctrl+shift+p", "keys": "F1", "new": "ctrl+n", "open": "ctrl+o", "resize": "ctrl+r"}


def overlap(one, other):
    """By more than the pixel that rounding can give."""
    return all(min(one[axis] + one[axis + 2], other[axis] + other[axis + 2]) - max(one[axis], other[axis]) > 1
               for axis in (0, 1))


def layout_faults(probe, width, height):
    controls = [(name, area) for name, *area in probe["controls"] if area[2] > 0 and area[3] > 0]
    faults = [f"{name} leaves the window" for name, (x, y, across, down) in controls
              if min(x, y) < 0 or x + across > width or y + down > height]
    # A canvas holds other things, and each panel is listed under its scope alone.
    parts = [(name, area) for name, area in controls if not name.startswith(("Canvas/", "Splitter/"))]
    for (name, area), (other, other_area) in itertools.combinations(parts, 2):
        both_panels = name.endswith("/") and other.endswith("/")
        neighbours = name.partition("/")[0] == other.partition("/")[0] and "/" not in (name[-1], other[-1])
        if (both_panels or neighbours) and overlap(area, other_area):
            faults.append(f"{name} overlaps {other}")
    # The hint in the status bar gives way by design.
    return faults + [f"{scope}: {fact}" for fact, scope in probe["facts"].items()
                     if fact.startswith("shortened ") and scope != "Status"]


def tabs_of(editor, panel):
    """The controls in the panel's first row."""
    controls = [(name, area[1]) for name, *area in editor.probe()["controls"]
                if name.startswith(panel + "/") and name != panel + "/"]
    return [name for name, y in controls if y == controls[0][1]]


def tour(editor, folder):
    """Yields a name at each thing that there is to see."""
    yield "start"
    editor.drop(folder)
    wait_until(lambda: editor.fact("problems"), "the check")
    for tab in tabs_of(editor, "Inspector"):
        editor.click(tab)
        yield tab
    for menu in MENUS:
        editor.click(f"Menu bar/{menu}")
        yield f"menu {menu}"
        editor.key("Escape")
    for name, key in DIALOG_KEYS.items():
        editor.key(key)
        yield name
        editor.key("Escape")
    for name, key in {"problems": "ctrl+4", "history": "ctrl+5", "outline": "ctrl+6"}.items():
        editor.key(key)
        yield name
    editor.click("Bottom/Meadow slime")
    for tab in tabs_of(editor, "Inspector")[:2]:
        editor.click(tab)
        yield tab
    editor.key("ctrl+6", "Home", "shift+c", "F5")
    yield "play"
    editor.key("F5", "ctrl+2")
    for tab in tabs_of(editor, "Inspector"):
        editor.click(tab)
        yield f"tileset {tab}"
    editor.key("ctrl+3")
    editor.click("Toolbar/Duplicate level")
    wait_until(lambda: editor.fact("thumbnails"), "the pictures")
    yield "world"
    editor.key("ctrl+w")
    yield "unsaved"


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("width, height, scale", [(900, 560, 1), (1280, 720, 1), (1920, 1080, 1), (2560, 1440, 2)])
def test_nothing_is_clipped_or_overlaps(tmp_path, width, height, scale, theme):
    if (theme == "light" or width == 1920) and "LEDGE_SCREENSHOTS" not in os.environ:
        pytest.skip("only for LEDGE_SCREENSHOTS: the layout is that of a smaller or a dark window")
    folder = shutil.copytree(SAMPLES / "platformer", tmp_path / "game")
    add_door(folder, 0, 0)
    add_entity(folder, 0, "Door", position=[160, 160])
    settings = tmp_path / "home" / ".config" / "ledge" / "settings.json"
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps({"window_width": width, "window_height": height, "interface_scale": scale,
                                    "light_theme": theme == "light"}))
    display = Display(width, height)
    editor = Editor(display.name, tmp_path / "home")
    faults = []
    try:
        for name in tour(editor, folder):
            editor.settle()
            faults += [f"{name}: {fault}" for fault in layout_faults(editor.probe(), width, height)]
            if pictures := os.environ.get("LEDGE_SCREENSHOTS"):
                editor.screenshot().save(Path(pictures) / f"{width} {theme} {name.replace('/', ' ')}.png")
    finally:
        editor.close()
        display.close()
    assert not faults, "\n".join(faults)
