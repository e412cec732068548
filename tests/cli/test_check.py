"""`ledge check` reports what the Problems list does. Its verdicts are in test_check_verdicts.py."""
import json

import pytest


@pytest.fixture
def game(ledge):
    ledge.import_text("P..G\n####\n", name="caves")
    ledge.import_text("P..G\n####\n", name="forêt")
    return ledge.folder / "game"


def change_first_level(game, change):
    file = next(game.glob("levels/caves*"))
    level = json.loads(file.read_text())
    change([entity for layer in level["layers"] for entity in layer.get("entities", [])])
    file.write_text(json.dumps(level))


def test_a_sound_project_has_no_problems(ledge, game):
    assert ledge("check", "game").stdout.endswith("\n2 levels: 2 completable\n")
    report = json.loads(ledge("check", "game", "--json").stdout)
    assert [(level["name"], level["problems"]) for level in report["levels"]] == [("caves", []), ("forêt", [])]
    assert report["problems"] == []


def test_an_error_gives_its_place_and_status_1(ledge, game):
    change_first_level(game, lambda entities: entities[0].update(position=[32, 16]))
    lines = ledge("check", "game", status=1).stdout.splitlines()
    assert lines[1] == "caves (2, 1): error: Player start: It is inside a wall."
    assert lines[-1] == "2 levels: 2 completable, 1 error"
    (problem,) = json.loads(ledge("check", "game", "--json", status=1).stdout)["levels"][0]["problems"]
    assert (problem["severity"], problem["kind"], problem["x"], problem["y"]) == ("error", "start-in-wall", 2, 1)
    assert ledge("check", "game", "--level", "forêt").stdout.endswith("\n1 level: 1 completable\n")


def test_a_warning_alone_gives_status_0(ledge, game):
    change_first_level(game, lambda entities: entities[0].update(behaviour={"flags": {"door": True}}))
    assert ledge("check", "game").stdout.endswith(", 1 warning\n")


def test_missing_and_damaged_files_are_findings_that_name_the_file(ledge, game):
    image, level = next(game.glob("images/*")), next(game.glob("levels/caves*"))
    image.unlink()
    level.write_text("{")
    report = json.loads(ledge("check", "game", "--json", status=1).stdout)
    assert [(one["kind"], image.name in one["message"]) for one in report["problems"]] == [("missing-image", True)]
    (problem,) = report["levels"][0]["problems"]
    assert problem["kind"] == "unreadable-file" and level.name in problem["message"]
    assert [one["verdict"] for one in report["levels"]] == [None, None]


def test_no_project_and_an_unknown_level_cannot_be_checked(ledge, game):
    assert "nowhere" in ledge.fails("check", "nowhere")
    assert '"caves"' in ledge.fails("check", "game", "--level", "attic")
