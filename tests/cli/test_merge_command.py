"""The merge driver on bare files, and setting it up."""
import json
import os
import shutil
import subprocess

import pytest

from team import MEADOW, SAMPLES, TILES, Team

LEVEL = (SAMPLES / "platformer" / MEADOW).read_text(encoding="utf-8")


def write_sides(ledge, base, ours, theirs):
    for name, text in {"1": base, "2": ours, "3": theirs}.items():
        (ledge.folder / name).write_bytes(text.encode())
    return ledge.folder / "2"


@pytest.mark.parametrize("file", ["ledge.json", MEADOW, TILES])
def test_the_kind_is_told_from_content_with_a_bom_and_crlf(ledge, file):
    text = (SAMPLES / "platformer" / file).read_text(encoding="utf-8")

    def with_key(key):
        return "\ufeff" + text.replace("{", f'{{"{key}": 1,', 1).replace("\n", "\r\n")

    merged = write_sides(ledge, text, with_key("first"), with_key("second"))
    ledge("merge", "1", "2", "3")
    assert json.loads(merged.read_text()) == json.loads(text) | {"first": 1, "second": 1}


def test_a_side_in_format_1_merges_with_one_in_format_2(ledge):
    base = LEVEL.replace('"format": 2', '"format": 1').replace('{"text": "', '{"flags": ["sign"], "text": "')
    merged = write_sides(ledge, base, base.replace('"Clouds"', '"Sky"'), base.replace('"Forest"', '"Wood"'))
    ledge("merge", "1", "2", "3")
    ours = merged.read_text().replace('"hazard": false', '"hazard": true', 1)
    assert '"format": 2' in ours and '"hazard": true' in ours

    write_sides(ledge, base, ours, base.replace("Hoo! Few", "Hoo! None"))
    ledge("merge", "1", "2", "3")
    assert merged.read_text() == ours.replace("Hoo! Few", "Hoo! None")


@pytest.mark.parametrize("base, ours, theirs, result", [
    ({}, {"flags": {"hazard": True}}, {"flags": {"sign": False}, "friction": 1},
     {"flags": {"hazard": True, "sign": False}, "friction": 1}),
    ({"text": "Mine"}, {}, {"text": "Mine", "friction": 2}, {"friction": 2})])
def test_overrides_of_different_values_of_one_entity_merge(ledge, base, ours, theirs, result):
    def with_behaviour(behaviour):
        level = json.loads(LEVEL)
        entity = next(layer for layer in level["layers"] if "entities" in layer)["entities"][-1]
        entity.pop("behaviour", None)
        entity.update({"behaviour": behaviour} if behaviour else {})
        return level

    merged = write_sides(ledge, *(json.dumps(with_behaviour(side)) for side in (base, ours, theirs)))
    ledge("merge", "1", "2", "3")
    assert json.loads(merged.read_text()) == with_behaviour(result)


def test_a_run_that_was_only_saved_by_another_editor_takes_the_other_sides_inputs(ledge):
    merged = write_sides(ledge, "# Go.\n10 right\n", "\ufeff# Go. \r\n\r\n10 right\t\r\n", "# Go.\n20 right\n")
    ledge("merge", "1", "2", "3")
    assert merged.read_text() == "# Go.\n20 right\n"


def test_a_file_that_both_sides_added_merges_where_they_agree(ledge):
    merged = write_sides(ledge, "", LEVEL.replace('"Clouds"', '"Sky"'), LEVEL)
    ledge("merge", "1", "2", "3", status=1)
    [conflict] = json.loads(merged.read_text())["conflicts"]
    assert (conflict["at"][-1], conflict["ours"], conflict["theirs"]) == ("name", "Sky", "Clouds")


@pytest.mark.parametrize("theirs, cause", [(LEVEL[:200], "not valid JSON"), ("", "3:"),
                                           (LEVEL.replace('"format": 2', '"format": 3'), "newer version"),
                                           (LEVEL.replace("ledge-level", "ledge-tileset"), "ledge-tileset")],
                         ids=["cut short", "empty", "newer", "another kind"])
def test_a_side_that_cannot_be_read_leaves_ours_untouched(ledge, theirs, cause):
    ours = write_sides(ledge, LEVEL, LEVEL + "\n\n", theirs)
    assert cause in ledge.fails("merge", "1", "2", "3")
    assert ours.read_text() == LEVEL + "\n\n"


def test_installing_twice_changes_nothing_and_reaches_only_the_project(ledge):
    team = Team(ledge.folder / "studio")
    (team.project / ".gitattributes").write_text("*.png binary")
    (team.project / MEADOW).rename(team.project / "odd [name].json")
    with team.editing("ledge.json") as project:
        project["levels"][0]["file"] = "odd [name].json"
    ledge("merge", "--install", team.project)
    once = ledge.files("studio")
    ledge("merge", "--install", team.project / "ledge.json")
    assert ledge.files("studio") == once
    for file, driver in [(team.project / "odd [name].json", "ledge"), (team.project / TILES, "ledge"),
                         (team.project / "package.json", "unspecified"), (team.top / MEADOW, "unspecified")]:
        assert team.git("check-attr", "merge", file).endswith(f": {driver}\n")
    assert team.git("check-attr", "binary", team.project / "a.png").endswith(": set\n")


def test_a_hook_of_the_users_own_is_left_alone(ledge):
    team = Team(ledge.folder / "studio")
    hook = team.top / ".git" / "hooks" / "pre-commit"
    hook.write_text("#!/bin/sh\nmake lint\n")
    assert "not Ledge's to change: pre-commit." in ledge("merge", "--install", team.project).stdout
    assert hook.read_text() == "#!/bin/sh\nmake lint\n"
    assert os.access(team.top / ".git" / "ledge-hooks" / "pre-commit", os.X_OK)


def test_the_programs_path_may_hold_anything(ledge):
    team = Team(ledge.folder / "studio")
    program = shutil.copy(ledge.program, ledge.folder / "it's 100%A $(false) ledge")
    subprocess.run([program, "merge", "--install", team.project], check=True, stdout=subprocess.DEVNULL)
    bush = team.tile("Bush")
    assert "moved" not in team.merge(lambda team: team.paint("Foreground", (1, 1), bush),
                                     lambda team: team.paint("Foreground", (5, 1), bush))
    assert {(1, 1), (5, 1)} <= set(team.cells("Foreground"))


def test_installing_outside_a_repository_says_so(ledge, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(ledge.folder.parent))
    ledge("new", "game")
    assert "is not in a git repository" in ledge.fails("merge", "--install", "game")
    assert not (ledge.folder / "game" / ".gitattributes").exists()
