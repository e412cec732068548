"""`ledge script`, the scripts that `check` and `export` are given, and the examples that are shipped."""
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "assets/scripts"


@pytest.fixture
def game(ledge):
    ledge("new", "game")
    return ledge


def test_a_script_gets_its_arguments_and_the_project_is_saved(game):
    script = game.write("paint it.lua", """
        project.levels[1]:layer("Ground"):set(3, 4, project:tile("Solid"))
        print(project:check().levels[1].verdict, table.concat(arguments, "|"))""")
    assert game("script", script, "game", "--", "--json", "é b", "--").stdout == "completable\t--json|é b|--\n"
    reading = game.write("read.lua", 'print(project.levels[1]:layer("Ground"):get(3, 4).name)')
    before = game.files("game")
    assert game("script", reading, "game").stdout == "Solid\n"
    assert game.files("game") == before


def test_without_a_project_the_arguments_are_not_taken_for_one(game):
    script = game.write("count.lua", "print(#project.levels, arguments[1])")
    assert game("script", script, "--", "game").stdout == "0\tgame\n"


def test_a_check_in_a_script_is_the_json_report(game):
    script = game.write("keys.lua", "for key, value in pairs(project:check().levels[1]) do print(key, value) end")
    seen = dict(line.split("\t") for line in game("script", script, "game").stdout.splitlines() if "\t" in line)
    level = json.loads(game("check", "game", "--json").stdout)["levels"][0]
    assert set(seen) == {key for key, value in level.items() if value is not None} | {"proof"}
    assert [int(seen[key]) for key in ("ticks", "margin_ms")] == [level["ticks"], level["margin_ms"]]


@pytest.mark.parametrize("ending, words", [
    ("error('no good')", "fail.lua:2: no good"),
    ("while true do end", "fail.lua:2: the script was stopped after its 2 seconds"),
    ("local text = 'x' while true do text = text .. text end", "fail.lua:2: the script needs more than its 512 MB"),
    ("print((('a'):rep(100000):find('.-.-.-.-b')))", "fail.lua: the script was stopped after its 2 seconds"),
])
def test_a_script_that_fails_loops_or_eats_memory_leaves_the_project_untouched(game, ending, words):
    before = game.files("game")
    script = game.write("fail.lua", "project.levels[1]:layer('Ground'):fill(0, 0, 9, 9, 'Ice')\n" + ending)
    seconds = "60" if "MB" in words else "2"
    assert words in game.fails("script", script, "game", "--seconds", seconds)
    assert game.files("game") == before


def test_a_projects_own_scripts_do_not_run_unless_they_are_named(game):
    (game.folder / "game/scripts").mkdir()
    game.write("game/scripts/rule.lua", """print("ran") ledge.add_check{name = "Team", error = true,
        level = function(level, report) report("100% {wrong}", 2, 3) end}""")
    for command in (["check", "game"], ["export", "game", "--to", "out"], ["diff", "game", "game"], ["rules", "game"]):
        result = game(*command)
        assert "ran" not in result.stdout + result.stderr
    report = json.loads(game("check", "game", "--json", "--script", "game/scripts/rule.lua", status=1).stdout)
    assert report["levels"][0]["problems"] == [
        {"severity": "error", "kind": "script-error", "message": "Team: 100% {wrong}", "x": 2, "y": 3}]


def test_the_cave_generator_keeps_only_levels_that_are_proven_with_the_margin(game):
    game("script", EXAMPLES / "caves.lua", "game", "--", "count=2", "margin=120", "width=30", "height=16")
    levels = json.loads(game("check", "game", "--json", "--goal-only", "--min-margin", "120").stdout)["levels"]
    assert [level["name"] for level in levels[1:]] == ["Cave", "Cave 2"]
    for level in levels[1:]:
        assert level["verdict"] == "completable" and level["margin_ms"] >= 120
        assert [run["passed"] for run in level["runs"]] == [True]
    assert "count: " in game.fails("script", EXAMPLES / "caves.lua", "game", "--", "count=0")
    assert "count, width" in game.fails("script", EXAMPLES / "caves.lua", "game", "--", "cuont=1")


def test_the_c_arrays_compile_and_hold_the_cells_and_a_renamed_level_leaves_none(ledge):
    ledge.import_text("P..G\n#^=#\n", name="Ça va")
    ledge("export", "game", "--script", EXAMPLES / "c_array.lua", "--to", "out")
    array = re.search(r"level_\w*_ground", (ledge.folder / "out/Ça va.h").read_text()).group()
    ledge.write("main.c", f'#include "out/Ça va.h"\n#include "out/tile-numbers.inc"\nint main(void) {{ return !('
                f'{array}[1][0] == TILE_SOLID && {array}[1][1] == TILE_HAZARD && {array}[0][1] == NO_TILE); }}')
    subprocess.run(["cc", "-Wall", "-Werror", "main.c"], cwd=ledge.folder, check=True)
    subprocess.run(["./a.out"], cwd=ledge.folder, check=True)
    ledge("script", ledge.write("rename.lua", "project.levels[1].name = 'Hall'"), "game")
    ledge("export", "game", "--script", EXAMPLES / "c_array.lua", "--to", "out")
    assert sorted(ledge.files("out")) == [".ledge-exports", "Hall.h", "tile-numbers.inc"]


def test_the_lint_rule_finds_a_hazard_and_an_enemy_near_the_start(ledge):
    ledge.import_text("..........\n.P.......G\n###^###^##\n")
    ledge("script", ledge.write("add.lua", "project.levels[1]:add_entity('Enemy', 1, 0)"), "game")
    report = ledge("check", "game", "--json", "--goal-only", "--script", EXAMPLES / "fair_starts.lua").stdout
    assert [(one["message"], one["x"], one["y"]) for one in json.loads(report)["levels"][0]["problems"]] == [
        ("Fair starts: a hazard lies close to the start", 3, 2),
        ("Fair starts: an enemy stands close to the start", 1, 0)]


def test_a_project_of_format_1_takes_a_script(ledge):
    shutil.copytree(ROOT / "tests/formats/format_1", ledge.folder / "game")
    ledge("script", ledge.write("name.lua", "project.levels[1].background = '#102030'"), "game")
    assert ledge("script", ledge.write("read.lua", "print(project.levels[1].background)"), "game").stdout == "#102030\n"


def test_the_manuals_examples_run(game):
    examples = re.findall(r"```lua\n(.*?)```", (ROOT / "docs/scripts.md").read_text(encoding="utf-8"), re.DOTALL)
    assert len(examples) >= 3
    for example in examples:
        script = game.write("example.lua", example)
        if "add_check" in example:
            game("check", "game", "--goal-only", "--script", script)
        elif "add_export" in example:
            game("export", "game", "--to", "out", "--script", script)
        else:
            game("script", script, "game")
