"""The fields of levels and of the project, shared enums, and a layer's blend."""

import json
import os
import shutil
import subprocess
import time

from driver import wait_until


def ledge(*arguments):
    return subprocess.run([os.environ["LEDGE"], *arguments], capture_output=True, text=True).stdout


def add_field(editor, button, kind, name):
    editor.choose(f"Inspector/{button}", f"Inspector/{kind}")
    editor.type(name)


def test_a_levels_fields_are_edited_saved_diffed_and_exported(editor, saved, tmp_path):
    saved()
    (tmp_path / "game/caves.ogg").touch()
    shutil.copytree(tmp_path / "game", tmp_path / "before")
    editor.click("Inspector/Level")
    add_field(editor, "Add field", "Choice", "biome")
    editor.click("Add choice")
    editor.type("meadow")
    editor.click("Add choice")
    editor.choose("Choices", "Share as a new enum")
    editor.key("Escape")
    editor.choose("Inspector/biome", "choice 2")
    editor.click("Inspector/Change biome")
    editor.fill("Choice 2", "cave")
    editor.key("Return")
    add_field(editor, "Add project field", "File", "music")
    editor.key("Return")
    editor.click("Inspector/Browse for music")
    editor.choose_path(tmp_path / "game/caves.ogg")
    saved()
    ledge("export", tmp_path / "game", "--to", tmp_path / "out")
    level = json.loads(next((tmp_path / "out").glob("[!.]*.json")).read_text())
    assert (level["fields"], level["project_fields"]) == ({"biome": "cave"}, {"music": "caves.ogg"})
    assert level["enums"] == [{"name": "biome", "values": ["meadow", "cave"]}]
    changes = ledge("diff", tmp_path / "before", tmp_path / "game")
    assert "biome" in changes and "music" in changes and "cave" in changes.splitlines()[-1]


def test_a_default_that_is_browsed_from_the_fields_settings_is_kept(editor, saved, tmp_path):
    saved()
    (tmp_path / "game/caves.ogg").touch()
    editor.click("Inspector/Level")
    add_field(editor, "Add field", "File", "music")
    editor.click("Browse for Default")
    editor.choose_path(tmp_path / "game/caves.ogg")
    editor.key("Escape")
    assert saved().project["fields"]["level"][0]["value"] == "caves.ogg"


def test_a_missing_file_is_a_problem_until_it_is_there(editor, saved, tmp_path):
    saved()
    editor.click("Inspector/Level")
    add_field(editor, "Add project field", "File", "music")
    editor.key("Return")
    editor.fill("Inspector/music", "town theme.ogg")
    editor.key("Return")
    saved()
    wait_until(lambda: editor.fact("problems") == "1 warning", "the missing file")
    assert 'The field "music" names "town theme.ogg"' in ledge("check", tmp_path / "game", "--goal-only")
    (tmp_path / "game/town theme.ogg").touch()
    time.sleep(2)
    editor.click("Inspector/Layer")
    wait_until(lambda: editor.fact("problems") == "No problems", "the file to be found")


def test_an_added_layer_is_brighter_on_the_canvas(editor):
    editor.click(editor.cell(5, 5))
    editor.click("Inspector/Layer")
    place = editor.point("Canvas", 94, 82)
    normal = editor.screenshot().getpixel(place)
    editor.choose("Inspector/Blend", "Add")
    assert editor.screenshot().getpixel(place) == tuple(min(255, one + other)
                                                        for one, other in zip(normal, (0x2b, 0x35, 0x50)))
