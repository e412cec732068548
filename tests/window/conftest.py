"""Gives each test a real editor on a private display, with a home folder of its own."""

import os
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from driver import Display, Editor
from saved import Saved


@pytest.fixture(scope="session")
def display():
    server = Display()
    yield server.name
    server.close()


@pytest.fixture
def start(display, tmp_path):
    """Starts an editor with the given arguments, after killing the test's previous one."""
    running = []

    def start_editor(*arguments, keep_unsaved=False):
        while running:
            running.pop().close()
        if not keep_unsaved:
            shutil.rmtree(tmp_path / "home/.local/state/ledge/recovery", ignore_errors=True)
        running.append(Editor(display, tmp_path / "home", *arguments))
        return running[0]

    yield start_editor
    for editor in running:
        editor.close()


@pytest.fixture
def sheet(tmp_path):
    """Four by three tiles of 16 px, each in its own colour with a darker stroke."""
    image = Image.new("RGBA", (64, 48))
    for index in range(12):
        x, y = index % 4 * 16, index // 4 * 16
        color = (60 + index % 4 * 60, 70 + index // 4 * 80, 240 - index * 19)
        ImageDraw.Draw(image).rectangle((x, y, x + 15, y + 15), color)
        ImageDraw.Draw(image).line((x + 3, y + 4, x + 11, y + 9), tuple(part * 3 // 4 for part in color))
    file = tmp_path / "rock sheet.png"
    image.save(file)
    return file


@pytest.fixture
def editor(start, sheet):
    """An editor with an empty level, and the solid tiles of `sheet` in its palette."""
    started = start(sheet)
    started.click("Dialog/Create")
    return started


@pytest.fixture
def saved(editor, tmp_path):
    """Saves the project of `editor`, and reads it back."""
    folder = tmp_path / "game"

    def save():
        editor.save(None if folder.exists() else folder)
        return Saved(folder)

    return save


@pytest.fixture
def corpus():
    if "LEDGE_CORPUS" not in os.environ:
        pytest.skip("LEDGE_CORPUS is not set")
    return Path(os.environ["LEDGE_CORPUS"])
