"""Features that have tests of their own, used together."""
import copy
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from checked_game import Game
from imported_project import SavedProject, read_json
from team import Team, named

FORMATS = Path(__file__).resolve().parents[1] / "formats"
FILES = ["ledge.json", "tilesets/rock.json", "levels/entrance.json", "levels/hive.json", "levels/slant.json"]

# What names a thing or says how to read it, and what Ledge derives or records by itself.
FIXED = {"id", "format", "kind", "type", "list", "null", "conflicts", "shifts", "dressing"}
# What cannot change unless something else changes with it.
TIED = {("size",), ("tile_size",), ("tiles",), ("layers", "cell_size"), ("shared_layers", "size"),
        ("shared_layers", "tile_size"), ("stamps", "content", "tiles"), ("stamps", "content", "layers", "rows")}
# Each of these merges as one field.
WHOLE = {"asks", "outputs", "content", "frames", "variants", "waypoints", "under", "destination", "follows"}
# The items of these have no id, so only one side changes each. A property is known by its name, and a placed tile that
# is moved and also flipped or faded counts as a new one.
WITHOUT_IDS = {"properties", "placed"}
# Another valid value for each key that is required, or whose default does not fit the rest. Any other is left out.
OTHER = {"name": lambda name: name + "s", "meaning": lambda _: "hazard", "on": lambda _: "bump",
         "file": lambda file: file.replace(".json", "2.json").replace(".tmx", "2.tmx"),
         "marks": lambda marks: [0, *marks[1:]]}
OTHER |= dict.fromkeys(["x", "y"], lambda number: number + 2)
OTHER |= dict.fromkeys(["rows", "pixels", "corners"], lambda items: items[::-1])
OTHER |= dict.fromkeys(["position", "rect", "cell", "area", "size", "span", "tile_size"],
                       lambda numbers: [numbers[0] + 2, *numbers[1:]])


def keys_of(way):
    return tuple(step for step in way if isinstance(step, str))


def fields_in(value, way=()):
    """The way to each plain value or list of them, and that value."""
    if isinstance(value, dict):
        steps = [key for key in value if key not in FIXED and keys_of((*way, key)) not in TIED]
    elif isinstance(value, list) and value and isinstance(value[0], dict):
        steps = range(len(value))
    else:
        yield way, value
        return
    for step in steps:
        yield from fields_in(value[step], (*way, step))


def other_value(way, value):
    """None stands for the default."""
    if way[-1] == "value":
        return not value if isinstance(value, bool) else value * 2 if value else [[1, 2]]
    if way[-1] in ("tile", "prefab", "own", "layer", "structure") and isinstance(value, str):
        return value[:14] if value[14:] else value[:13] + "e"  # A tile that is flipped is flipped back.
    return OTHER[way[-1]](value) if way[-1] in OTHER else None


def changes_of(document):
    """One change of each field, wherever the document first has it."""
    changes = {}
    for way, value in fields_in(document):
        changes.setdefault(keys_of(way), (way, other_value(way, value)))
    return list(changes.values())


def changed(document, changes):
    document = copy.deepcopy(document)
    for way, value in changes:
        owner = reduce(getitem, way[:-1], document)
        if value is None:
            del owner[way[-1]]
        else:
            owner[way[-1]] = value
    return document


def merged_as(way):
    """The way to the part that only one side may change. A thing's conditions and reactions are one."""
    for length, step in enumerate(way, 1):
        if step in WHOLE or (way[0], step) in (("layers", "rules"), ("types", "shape")):
            return way[:length]
        if step in WITHOUT_IDS:
            return way[:length + 1]
        if step in ("present_while", "reactions"):
            return (*way[:length - 1], "logic")
    return way


def without_conflicts(file):
    return {key: value for key, value in read_json(file).items() if key != "conflicts"}


def without_empty_objects(value):
    if isinstance(value, dict):
        return {key: kept for key, inner in value.items() if (kept := without_empty_objects(inner)) != {}}
    return list(map(without_empty_objects, value)) if isinstance(value, list) else value


def merge(ledge, *sides):
    names = [ledge.write(name, json.dumps(side)) for name, side in zip(("base", "ours", "theirs"), sides)]
    ledge("merge", *names)
    return read_json(ledge.folder / "ours")


@pytest.mark.parametrize("file", FILES)
def test_changes_of_any_two_fields_both_survive_a_merge(ledge, file):
    """Each round deals the parts out by one bit of their numbers, so any two are on opposite sides in some round."""
    base = without_conflicts(FORMATS / "format_2" / file)
    changes = changes_of(base)
    parts = list(dict.fromkeys(merged_as(way) for way, _ in changes))
    assert len(parts) > 4
    everything = changed(base, changes)
    for bit in range(len(parts).bit_length()):
        halves = [[change for change in changes if parts.index(merged_as(change[0])) >> bit & 1 == side]
                  for side in (0, 1)]
        ours, theirs = (changed(base, half) for half in halves)
        for start, sides, end in ((base, (ours, theirs), everything), (everything, (ours, theirs), base)):
            assert without_empty_objects(merge(ledge, start, *sides)) == without_empty_objects(end)


def is_repeated(file, way):
    """Whether another case stands for this one. Each takes a run of the program, so these are left out."""
    if way[0] == "movement":
        return way[1] not in ("mode", "jump_height", "dash")
    if file == "ledge.json":
        return "behaviour" in way[:-1] and way[-1] != "flags" or "entity" in way[:-1] and way[-1] != "position"
    return file in FILES[3:] and way[0] != "grid"


@pytest.mark.parametrize("file", FILES)
def test_a_diff_notices_a_change_of_one_field(ledge, file):
    base = without_conflicts(FORMATS / "format_2" / file)
    ledge.write("old.json", json.dumps(base))
    changes = [(way, value) for way, value in changes_of(base) if not is_repeated(file, way)]

    def is_noticed(number):
        new = ledge.write(f"{number}.json", json.dumps(changed(base, [changes[number]])))
        return ledge("diff", "old.json", new, status=1).stdout.strip() != ""

    with ThreadPoolExecutor(4) as pool:
        noticed = list(pool.map(is_noticed, range(len(changes))))
    assert changes and [way for (way, _), seen in zip(changes, noticed) if not seen] == []


@pytest.mark.parametrize("grid", ["orthogonal", "isometric", "staggered", "pointy-hexagons", "flat-hexagons",
                                  "oblique"])
def test_a_proof_on_each_grid_replays_in_the_export(ledge, grid):
    ledge("new", "game", "--grid", grid)
    report = json.loads(ledge("check", "game", "--goal-only", "--json", "--proofs", "proofs").stdout)
    ledge("export", "game", "--to", "out")
    [proven] = report["games"]
    project, export = (ledge("play", where, "--inputs", proven["proof"], "--trace").stdout.splitlines()
                       for where in ("game", "out"))
    assert export == project
    end = json.loads(export[-1])
    assert (end["outcome"], end["tick"]) == ("goal", proven["ticks"])


def run_script(ledge, text):
    return ledge("script", ledge.write("script.lua", text), "game").stdout


def merge_branches(ledge, ours, theirs):
    """Runs each script on a branch of its own, and lets git merge them."""
    team = Team(ledge.folder)
    ledge("merge", "--install", "game")
    ledge.write(".gitignore", "script.lua\n")
    team.merge(lambda _: run_script(ledge, ours), lambda _: run_script(ledge, theirs))


@pytest.fixture
def rooms(ledge):
    """Three joined rooms, in which a wall casts a shadow to its right."""
    ledge.import_text("............\n.P.........G\n############\n", "--rooms", "4x3")
    run_script(ledge, """
        ledge.open(project.levels[1]:layer("Ground"))
        ledge.run("rules.shadows")
        ledge.open(project.levels[1]:layer("Shadows"))
        ledge.run("layer.share")""")
    return ledge


def wall(room, x, y):
    return f"project.levels[{room}]:layer('Ground'):set({x}, {y}, 'Solid')"


def shadows_of(level):
    return sorted(tile["cell"] for tile in named(level["layers"], "Shadows").get("dressing", []))


def shadows(ledge):
    return [shadows_of(level) for level in SavedProject(ledge.folder / "game").levels]


@pytest.mark.parametrize("parting", ["project.rule_sets.Shadows.sees_neighbours = false",
                                     "project.world.joined = false", "project.levels[2].depth = 1",
                                     "project.levels[2].place = {x = 64, y = 640}",
                                     "project.levels[1]:layer('Ground'):set(3, 1, nil)"])
def test_a_rule_sees_across_a_join_only_while_there_is_one(rooms, parting):
    run_script(rooms, wall(1, 3, 1))
    assert shadows(rooms) == [[], [[0, 1]], []]
    run_script(rooms, parting)
    assert shadows(rooms) == [[], [], []]


def test_rules_follow_what_another_program_painted_in_the_next_room(rooms):
    file = rooms.folder / "game" / SavedProject(rooms.folder / "game").levels[0]["file"]
    level = read_json(file)
    rows = named(level["layers"], "Ground")["rows"]
    rows[1] = "0*3 " + rows[2].partition("*")[0]
    file.write_text(json.dumps(level), encoding="utf-8")
    assert rooms("rules", "game").stdout == "Derived 3 layers; 1 level changed\n"
    assert shadows(rooms) == [[], [[0, 1]], []]


def test_a_merge_derives_rules_again_across_a_join(rooms):
    merge_branches(rooms, wall(1, 3, 1), wall(2, 0, 1))
    assert shadows(rooms) == [[], [[1, 1]], []]


@pytest.fixture
def locked(ledge):
    """Two corridors, each with an instance of a prefab that is a key and then its lock."""
    game = Game(ledge)
    game.level("Hall", ["############", ".P.........G", "############"])
    run_script(ledge, """
        local level = project.levels.Hall
        ledge.open(level:layer("Entities"))
        ledge.run("preset.key")
        level:add_entity("Red key", 4, 1)
        level:add_entity("Red lock", 6, 1)
        ledge.open(level:layer("Ground"))
        ledge.select(3, 1, 6, 1)
        ledge.run("prefab.make", {name = "Gate"})
        ledge.run("level.duplicate")""")
    return game


def test_a_prefabs_key_and_lock_are_proven_in_each_instance_and_in_the_export(locked):
    games = locked.check("--goal-only")["games"]
    assert [(game["start"], game["verdict"]) for game in games] == [
        ("Hall", "completable"), ("Hall copy", "completable")]
    locked.ledge("export", "game", "--to", "out")
    for game in games:
        assert [step["x"] for step in game["steps"]] == [4, 6]
        assert json.loads(locked.ledge("play", "out", "--inputs", game["proof"]).stdout) == locked.play(game["proof"])


def test_an_update_that_puts_the_key_behind_its_lock_blocks_each_instance_even_one_from_another_branch(locked):
    merge_branches(locked.ledge, """
        local key = project.levels.Hall:entities("Red key")[1]
        key.position = {x = 128, y = 16}
        ledge.open(key)
        ledge.run("prefab.update")""", 'ledge.run("level.duplicate")')
    levels = locked.check("--goal-only", status=1)["levels"]
    assert [(level["proof"], level["obstacle"]["kind"]) for level in levels] == [(None, "gate")] * 3


def test_a_project_of_format_1_goes_through_scripts_rules_a_merge_a_check_and_every_export(ledge):
    shutil.copytree(FORMATS / "format_1", ledge.folder / "game")
    for file in (ledge.folder / "game").rglob("*.json"):
        file.write_text(json.dumps(without_conflicts(file)), encoding="utf-8")
    merge_branches(ledge, """
        ledge.open(project.levels.Entrance:layer("Collision"))
        ledge.run("rules.shadows")""", """
        local exit = project.levels.Entrance:add_entity("Marker", 0, 2)
        exit.behaviour.flags = {goal = true}
        project.levels.Entrance:layer("Collision"):set(2, 0, "Wall")""")
    entrance, room = SavedProject(ledge.folder / "game").levels
    assert (entrance["format"], room["format"]) == (2, 1)
    assert [3, 0] in shadows_of(entrance)
    assert ledge("rules", "game").stdout == "Derived 1 layer; 0 levels changed\n"

    report = json.loads(ledge("check", "game", "--goal-only", "--json", "--proofs", "proofs").stdout)
    assert report["levels"][0]["runs"] == [{"name": "walk", "passed": True, "message": None}]
    for kind, file in {"json": "Entrance.json", "web": "index.html", "tiled": "Entrance.tmj", "tmx": "Entrance.tmx",
                       "lua": "Entrance.lua", "png": "Entrance", "csv": "Entrance.csv",
                       "text": "Entrance.txt"}.items():
        ledge("export", "game", "--to", kind, "--format", kind)
        written = [content for name, content in ledge.files(kind).items() if name.split("/")[0] == file]
        assert written and all(written)
    assert json.loads(ledge("play", "json", "--inputs", report["games"][0]["proof"]).stdout)["outcome"] == "goal"


def test_values_that_both_sides_add_to_an_enum_are_all_kept(ledge):
    ledge("new", "game")
    run_script(ledge, 'project.enums:add({name = "Ground", values = {"rock"}})')
    merge_branches(ledge, 'project.enums.Ground.values:add("sea")', 'project.enums.Ground.values:add("lava")')
    values = json.loads((ledge.folder / "game/ledge.json").read_text(encoding="utf-8"))["enums"][0]["values"]
    assert sorted(values) == ["lava", "rock", "sea"]
