"""Opening, saving and quitting never drop work without asking."""

import os
import subprocess

from driver import Display
from saved import Saved


def test_quitting_asks_and_can_save(editor, tmp_path):
    editor.click(editor.cell(3, 3))
    editor.key("ctrl+q")
    assert editor.fact("dialog") == "Save your changes?"
    editor.click("Dialog/Cancel")
    assert editor.fact("save") == "Unsaved changes"
    editor.key("ctrl+q")
    editor.click("Dialog/Save")
    editor.xdotool("type", "--delay", 0, f"{tmp_path}/kept\r")
    assert editor.process.wait(60) == 0
    assert set(Saved(tmp_path / "kept").cells()) == {(3, 3)}


def test_a_bad_project_gives_its_error_and_leaves_the_open_one(editor, saved, tmp_path):
    (tmp_path / "bad").mkdir()
    (tmp_path / "bad" / "ledge.json").write_text('{"kind": "ledge-project",\n"format": 1,\n"name": ')
    editor.click(editor.cell(3, 3))
    editor.key("ctrl+o")
    editor.choose_path(tmp_path / "bad")
    editor.click("Dialog/Don't save")
    assert "ledge.json" in editor.fact("message") and "3" in editor.fact("message")
    editor.click("Dialog/OK")
    assert set(saved().cells()) == {(3, 3)}


def test_the_browser_walks_to_a_project_by_mouse(start, tmp_path):
    editor = start()
    subprocess.run([os.environ["LEDGE"], "new", tmp_path / "home" / "games" / "100%s ##a"], check=True)
    editor.click("Start/Open")
    editor.click("Dialog/games")
    editor.hover("Dialog/Open")
    editor.click("Dialog/Up")
    editor.click("Dialog/Home")
    editor.fill("Dialog/Path", "games/")
    editor.click("Dialog/100%s ##a")
    editor.click("Dialog/Open")
    assert editor.fact("save") == "Saved"


def test_panel_sizes_and_the_view_are_remembered(editor, saved, start, tmp_path):
    saved()
    x, y = editor.locate("Splitter/Left")
    editor.drag((x, y), (x + 30, y), (x + 60, y))
    editor.key("ctrl+equal")
    width, place = editor.area("Layers/")[2], editor.cell(5, 5)
    assert width == x + 60
    editor.xdotool("key", "ctrl+q")
    editor.process.wait(60)
    editor = start(tmp_path / "game")
    assert (editor.area("Layers/")[2], editor.cell(5, 5)) == (width, place)


def test_without_a_display_or_opengl_it_points_to_the_commands(tmp_path):
    server = Display()
    bare = {"HOME": str(tmp_path)}
    old_driver = {**bare, "DISPLAY": server.name, "MESA_GL_VERSION_OVERRIDE": "2.1"}
    try:
        for environment, cause in ((bare, "no display"), (old_driver, "OpenGL 3.3")):
            result = subprocess.run([os.environ["LEDGE"]], env=environment, capture_output=True, text=True, timeout=60)
            assert result.returncode == 2 and cause in result.stderr and "export, render and play" in result.stderr
    finally:
        server.close()
