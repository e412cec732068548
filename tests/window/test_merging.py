"""Setting git up from the menu, and choosing the sides of conflicts in Problems."""

import json
import os
import subprocess

from driver import wait_until
from saved import Saved
from world_project import add_entity, make_world


def test_conflicts_are_shown_in_place_and_resolved_one_undo_step_each(start, tmp_path):
    folder = make_world(tmp_path, ["Caves", "Attic"])
    add_entity(folder, 1, "NPC", name="Baker", position=[96, 160])
    base = Saved(folder)
    file = folder / base.project["levels"][1]["file"]
    (tmp_path / "base").write_bytes(file.read_bytes())
    for side, block, x in [(tmp_path / "theirs", "Ladder", 160), (file, "Coin", 128)]:
        level = json.loads((tmp_path / "base").read_text())
        level["tiles"]["1000"] = next(kind["id"] for kind in base.types.values() if kind["name"] == block)
        next(layer for layer in level["layers"] if layer["name"] == "Ground")["rows"] = ["0*5 1000*3"] + [""] * 11
        level["layers"][-1]["entities"][-1]["position"][0] = x
        side.write_text(json.dumps(level))
    merge = subprocess.run([os.environ["LEDGE"], "merge", tmp_path / "base", file, tmp_path / "theirs"], check=False)
    assert merge.returncode == 1

    editor = start(folder)
    wait_until(lambda: editor.fact("problems") == "2 errors", "the check")
    editor.click("Problem count")
    editor.click('Bottom/Merge conflict: The sides disagree on the position of the entity "Baker".')
    assert editor.fact("level") == "Attic" and editor.shows("Bottom/Theirs: 160, 160")
    x, y, width, height = editor.matches("Bottom/Keep ours")[0]
    editor.click((int(x + width / 2), int(y + height / 2)))
    wait_until(lambda: editor.fact("problems") == "1 error", "one conflict to go")
    editor.click('Bottom/Theirs: "Ladder"')
    editor.click("Bottom/Take theirs")
    wait_until(lambda: editor.fact("problems") == "No problems", "the other to go")
    editor.save()
    saved = Saved(folder)
    assert {kind["name"] for kind, _ in saved.cells(level=1).values()} == {"Ladder"}
    assert saved.entities("NPC", 1)[0]["position"] == [128, 160] and "conflicts" not in saved.level(1)
    editor.key("ctrl+z")
    editor.save()
    assert {kind["name"] for kind, _ in saved.cells(level=1).values()} == {"Coin"}
    assert len(saved.level(1)["conflicts"]) == 1


def test_the_file_menu_sets_the_driver_up(start, tmp_path):
    folder = make_world(tmp_path, ["Caves"])
    subprocess.run(["git", "init", "--quiet", folder], check=True)
    editor = start(folder)
    editor.menu("File", "Set up git merging")
    wait_until(lambda: editor.shows("OK"), "the answer")
    assert "/levels/*.json merge=ledge" in (folder / ".gitattributes").read_text()
    assert "merge %O %A %B" in (folder / ".git" / "config").read_text()
