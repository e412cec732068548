"""The frozen project of format 2, which has a value for the keys that the format was released with."""
import json
import shutil
from pathlib import Path

import pytest

from imported_project import read_json
from test_schemas import validate

FROZEN = Path(__file__).resolve().parents[1] / "formats/format_2"
FILES = sorted(path.relative_to(FROZEN).as_posix() for path in FROZEN.rglob("*.json"))


@pytest.fixture
def game(ledge):
    shutil.copytree(FROZEN, ledge.folder / "game")
    return ledge


def test_every_file_opens_and_the_only_errors_are_the_stored_conflicts(game):
    report = json.loads(game("check", "game", "--goal-only", "--json", status=1).stdout)
    assert [level["name"] for level in report["levels"]] == ["Entrance", "Room", "Hive", "Slant"]
    problems = [problem for part in (report, *report["levels"]) for problem in part["problems"]]
    assert [problem["kind"] for problem in problems if problem["severity"] == "error"] == ["merge-conflict"] * 3
    assert report["levels"][0]["runs"] == [{"name": "walk", "passed": True, "message": None}]
    assert (report["runs"], report["games"][0]["verdict"]) == ([], "completable")
    assert game("diff", FROZEN, "game").stderr == ""


@pytest.mark.parametrize("file", FILES)
def test_the_schemas_know_every_key(file):
    document = read_json(FROZEN / file)
    assert document["format"] == 2
    validate(document, document["kind"].removeprefix("ledge-"))
    for level in (stamp["content"] for stamp in document.get("stamps", [])):
        validate(level, "level")
    if "shared_layers" in document:
        validate(document["shared_layers"], "level")


def test_values_read_back_through_a_script(game):
    expected = {
        "project.grid.kind, project.grid.side, project.grid.even": "hexagonal 8 true",
        "project.movement.camera_join, project.movement.sink_speed": "cut 1.25",
        "project.world.joined, project.world.grid[2]": "true 64",
        "project.variables.Coins.lasts, project.variables.Coins.counts_collectibles": "visit true",
        "project.enums.Biome.values[2], project.structures.Weather.fields.wind.nullable": "sky true",
        "project:field('weather').wind, project.import_choices.Walls.meaning": "2 solid",
        "project.stamps.Post.prefab, project.stamps.Post.origin.x, project.stamps.Step.key": "true -16 3",
        "project.entity_types.NPC.behaviour.reactions[1]['if'][1]": "Red key >= 1",
        "project.entity_types.Lift.behaviour.reactions[3].effects[1].name": "air_jumps",
        "project.rule_sets.Moss.dice, project.rule_sets.Moss.groups.Dark.rules[1].stagger": "ldtk rows",
        "project.rule_sets.Guards.targets[2], project.rule_sets.Guards.groups.Posts.levels": "Ground Cave*",
        "project.tilesets.Rock:field('steps')[1], project:tile('Gate'):field('a text')": "hard 森",
        "project:tile('Gate').behaviour.push_speed, project:tile('Gate'):has('wind')": "2.5 true",
        "level.depth, level.folder, level.checked, level.origin.world": "1 Caves false caves",
        "level:field('biome'), project.levels.Room:field('biome')": "cave sky",
        "level.groups.Far.opacity, level.instances[1].orientation, level.shifts[4].kind": "0.9 x move",
        "level.layers.Ground.blend, level.layers.Ground:field('glows')": "add true",
        "level.layers.Ground:get(7, 1).name, level.layers.Moss.rules.set.name": "Gate Moss",
        "select(2, level.layers.Trim:get(0, 0))": "sx",
        "ferryman.door.waits_for_use, ferryman.path.curved, ferryman.destination.level.name": "true true Room",
        "ferryman.behaviour.text, ferryman:field('health'), ferryman:field('purse')": "Halt! 7 nil",
        "project.levels.Hive.grid.by_columns, project.levels.Slant.grid.skew.x": "true 4",
    }
    start = "local level = project.levels.Entrance\nlocal ferryman = level.layers.Entities.entities.Ferryman\n"
    script = game.write("read.lua", start + "".join(f"print({values})\n" for values in expected))
    lines = game("script", script, "game").stdout.replace("\t", " ").splitlines()
    assert dict(zip(expected, lines, strict=True)) == expected


def test_changing_each_file_and_changing_it_back_gives_the_same_bytes(game):
    frozen = game.files("game")
    script = game.write("change.lua", """
        project.world.grid = {project.world.grid[1] + tonumber(arguments[1]), project.world.grid[2]}
        project.tilesets.Rock.slicing.margin = project.tilesets.Rock.slicing.margin + tonumber(arguments[1])
        for _, level in ipairs(project.levels) do level.layers[1].locked = not level.layers[1].locked end""")
    game("script", script, "game", "--", "1")
    assert sorted(file for file, content in game.files("game").items() if content != frozen[file]) == FILES
    game("script", script, "game", "--", "-1")
    assert game.files("game") == frozen


def test_the_rules_derive_what_is_stored(game):
    frozen = game.files("game")
    assert game("rules", "game").stdout == "Derived 1 layer; 0 levels changed\n"
    assert game.files("game") == frozen
