"""F12, and the formats under File > Export as."""

import json
from xml.etree import ElementTree

import pytest

from driver import wait_until


@pytest.fixture
def level(start, tmp_path):
    """The start is at column 1, on a floor in row 11."""
    file = tmp_path / "field.txt"
    file.write_text("\n".join(["." * 30] * 10 + [".P" + "." * 28, "#" * 30]))
    editor = start(file)
    editor.click("Dialog/OK")
    return editor


@pytest.fixture
def game(tmp_path):
    """A program that notes its arguments."""
    program = tmp_path / "my game"
    program.write_text("#!/usr/bin/python3\nimport json, os, sys\n"
                       "json.dump(sys.argv[1:], open('new', 'w'))\nos.rename('new', 'arguments')\n")
    program.chmod(0o755)
    return program


def arguments_of_game(editor):
    file = editor.home / "arguments"
    wait_until(file.exists, "the game")
    arguments = json.loads(file.read_text())
    file.unlink()
    return arguments


def test_the_users_game_gets_the_export_and_the_place_as_arguments_and_no_shell(level, game):
    level.click("Inspector/Level")
    level.fill("Inspector/Name", "a b; touch x {y}")
    level.key("F12")
    level.type(f'"{game}" $HOME --level={{file}} {{x}},{{y}}')
    level.key("Return")
    literal, option, place = arguments_of_game(level)
    assert literal == "$HOME" and not (level.home / "x").exists()
    assert json.load(open(option.removeprefix("--level=")))["name"] == "a b; touch x {y}"
    assert place == "24,176"
    level.hover(level.point("Canvas", 200, 100))
    level.key("shift+F12")
    assert list(map(int, arguments_of_game(level)[2].split(","))) == pytest.approx([200, 100], abs=1)


def test_a_game_that_takes_no_place_gets_its_format_with_the_start_at_the_pointer(level, game, tmp_path):
    def feet_of_start():
        [name] = arguments_of_game(level)
        start = ElementTree.parse(tmp_path / "levels" / name).find("objectgroup/object")
        x, y, width, height = (float(start.get(key)) for key in ("x", "y", "width", "height"))
        return [x + width / 2, y + height]

    level.hover(level.point("Canvas", 200, 100))
    level.key("shift+F12")
    level.type(f'"{game}" {{name}}')
    level.choose("Dialog/Format", "Tiled map (TMX)")
    level.fill("Dialog/Folder", str(tmp_path / "levels"))
    level.click("Dialog/Run")
    assert feet_of_start() == pytest.approx([200, 100], abs=1)
    level.key("F12")
    assert feet_of_start() == [24, 176]


def test_the_menu_exports_pictures(level, tmp_path):
    level.menu("File", "Export as", "Pictures")
    level.choose_path(tmp_path / "out")
    assert (tmp_path / "out/field/Ground.png").exists()
