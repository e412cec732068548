"""Builds the example game outside the tree, in both ways that a game gets the library, and plays an export in it."""
import contextlib
import json
import os
import pty
import shutil
import subprocess
import threading
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parents[2]
LEDGE = Path(os.environ["LEDGE"]).resolve()


def run(*command, cwd=None):
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stdout + result.stderr


def installed(folder):
    run("cmake", "--install", LEDGE.parent, "--component", "core", "--prefix", folder / "installed")
    (folder / "installed").rename(folder / "moved")
    return [f"-DCMAKE_PREFIX_PATH={folder / 'moved'}", "-DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON"]


def fetched(folder):
    """The repository holds the core alone, so the build fails if it wants anything of the editor's."""
    repository = folder / "repository"
    shutil.copytree(SOURCE / "core", repository / "core")
    shutil.copy(SOURCE / "CMakeLists.txt", repository)
    run("git", "init", "--initial-branch=main", cwd=repository)
    run("git", "add", ".", cwd=repository)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false",
        "commit", "--message=Core", cwd=repository)
    return [f"-DLEDGE_GIT_URL={repository.as_uri()}", "-DCMAKE_UNITY_BUILD=ON"]


def export_two_levels(folder):
    """Returns the hall's file. A door in it leads to the cellar, which has the goal."""
    (folder / "hall.txt").write_text("........\nP.o.....\n########\n")
    (folder / "cellar.txt").write_text("........\nP.oo..G.\n########\n")
    run(LEDGE, "import", "hall.txt", "cellar.txt", "--to", "project", cwd=folder)
    run(LEDGE, "export", "project", "--to", "levels", cwd=folder)
    hall, cellar = (json.loads((folder / "levels" / name).read_text()) for name in ("hall.json", "cellar.json"))
    entities = next(layer["entities"] for layer in hall["layers"] if layer.get("entities"))
    start = entities[0]
    entities.append(start | {"id": "0000000000d00f", "role": "object",
                             "box": [5 * hall["tile_size"][0], *start["box"][1:]],
                             "behaviour": start["behaviour"] | {"flags": ["door"]},
                             "destination": {"level": cellar["id"], "file": "cellar.json"}})
    (folder / "levels/hall.json").write_text(json.dumps(hall))
    return folder / "levels/hall.json"


def play(program, level, keys):
    """Types the keys once the game shows, and returns all that it wrote."""
    ours, theirs = pty.openpty()
    with subprocess.Popen([program, level], stdin=theirs, stdout=theirs, stderr=theirs) as game:
        os.close(theirs)
        watchdog = threading.Timer(60, game.kill)
        watchdog.start()
        shown = b""
        with contextlib.suppress(OSError):
            shown = os.read(ours, 1)
            os.write(ours, keys)
            while piece := os.read(ours, 65536):
                shown += piece
        watchdog.cancel()
    os.close(ours)
    assert game.returncode == 0, shown[-300:]
    return shown.decode()


@pytest.mark.parametrize("library", [installed, fetched])
def test_example_builds_outside_the_tree_and_plays_through_a_door_to_the_goal(tmp_path, library):
    shutil.copytree(SOURCE / "core/example", tmp_path / "game")
    run("cmake", "-S", "game", "-B", "build", "-G", "Ninja", *library(tmp_path), cwd=tmp_path)
    run("cmake", "--build", "build", "--parallel", "2", cwd=tmp_path)
    shown = play(tmp_path / "build/ledge_example", export_two_levels(tmp_path), b"\x1b[C")
    assert "hall: " in shown
    assert "You made it! cellar: 3 collected" in shown
