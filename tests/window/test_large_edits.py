"""An edit that takes long shows its progress and can be cancelled, and one that runs out of memory harms nothing."""

import json
import os
import re
import resource
import subprocess
from pathlib import Path

import pytest

from driver import wait_until

SIDE = 16384


@pytest.fixture
def scattering(start, tmp_path):
    """An editor on an empty level of the largest size, about to fill it at random, which takes 2 GB."""
    folder = tmp_path / "game"
    subprocess.run([os.environ["LEDGE"], "new", folder], check=True)
    file = next((folder / "levels").iterdir())
    level = json.loads(file.read_text())
    level["size"] = [SIDE, SIDE]
    level["layers"] = [{key: layer[key] for key in ("id", "name", "kind")} for layer in level["layers"]]
    file.write_text(json.dumps(level))
    editor = start(folder)
    editor.drag(editor.cell(0, 0, view="Palette"), editor.cell(1, 0, view="Palette"))
    editor.key("d", "p")
    editor.hover(editor.cell(SIDE // 4, SIDE // 4))
    editor.send("mousedown", 1)
    editor.hover(editor.cell(SIDE - 200, SIDE - 200))
    return editor


def check_untouched_and_working(editor):
    assert editor.fact("save") == "Saved"
    editor.key("b")
    editor.click(editor.cell(SIDE // 2, SIDE // 2))
    assert editor.fact("save") == "Unsaved changes"


def test_a_long_edit_shows_progress_and_escape_cancels_it(scattering):
    scattering.xdotool("mouseup", 1)
    wait_until(lambda: scattering.fact("dialog") == "Rectangle", "the progress")
    scattering.key("Escape")
    wait_until(lambda: not scattering.fact("dialog"), "the progress to go")
    check_untouched_and_working(scattering)


def test_running_out_of_memory_is_said_plainly(scattering):
    process = scattering.process.pid
    used = 1024 * int(re.search(r"VmData:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[1])
    usual = resource.prlimit(process, resource.RLIMIT_DATA)
    resource.prlimit(process, resource.RLIMIT_DATA, (used + 90_000_000, usual[1]))
    scattering.xdotool("mouseup", 1)
    wait_until(lambda: scattering.fact("message") == "There is not enough memory for that.", "the message")
    scattering.settle()
    scattering.click("Dialog/OK")
    check_untouched_and_working(scattering)
