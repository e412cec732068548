"""Real git merges of a sample project."""
import json
import shutil

import pytest

from team import CHARACTERS, KEEP, MEADOW, TILES, Team, named
from test_schemas import validate

CRATE = "c0000000000001"


@pytest.fixture
def team(ledge, tmp_path):
    team = Team(tmp_path / "studio")
    with team.editing(CHARACTERS) as tileset:
        tileset["types"].append({"id": CRATE, "name": "Spare", "rect": [0, 0, 16, 16]})
    with team.editing(MEADOW) as level:
        # With no start and no goal, `ledge check` has nothing to search for.
        actors = named(level["layers"], "Entities")
        actors["entities"] = [named(actors["entities"], "Owl")]
    ledge("merge", "--install", team.project)
    return team


def problems_of(ledge, team):
    """The messages of `ledge check`, which must open the project, apart from warnings."""
    report = json.loads(ledge("check", team.project, "--goal-only", "--json", "--level", "Meadow", status=1).stdout)
    problems = report["problems"] + report["levels"][0]["problems"]
    return [problem["message"] for problem in problems if problem["severity"] == "error"]


def painting(place, name, layer="Foreground"):
    return lambda team: team.paint(layer, place, team.tile(name))


def deleting(file, key, name):
    def delete(team):
        with team.editing(file) as content:
            content[key].remove(named(content[key], name))
    return delete


def delete_keep(team):
    deleting("ledge.json", "levels", "Keep")(team)
    (team.project / KEEP).unlink()


def test_different_cells_of_one_row_merge(team):
    before = team.cells("Foreground")
    team.merge(painting((3, 1), "Spare"), painting((4, 1), "Bush"))
    assert team.cells("Foreground") == before | {(3, 1): CRATE, (4, 1): team.tile("Bush")}


def test_things_added_on_both_sides_merge_to_the_same_commit_either_way(ledge, team):
    def adding(digit):
        def add(team):
            identifier = digit * 14
            with team.editing(TILES) as tileset:
                tileset["types"].append({"id": identifier, "rect": [0, 0, 16, 16]})
            with team.editing(MEADOW) as level:
                level["layers"].append({"id": digit * 13 + "0", "name": digit, "kind": "visual"})
                level["studio_" + digit] = True
            team.paint(digit, (1, 1), identifier)
            team.add_entity(digit * 13 + "1", "NPC")
            (team.top / "Cellar.txt").write_text("P" + "." * ord(digit) + "G\n")
            ledge("import", (team.top / "Cellar.txt").rename(team.top.parent / f"Cellar {digit}.txt"), "--to",
                  team.project)
        return add

    team.merge(adding("a"), adding("b"))
    level = team.read(MEADOW)
    assert [kind["id"] for kind in team.read(TILES)["types"][-2:]] == ["a" * 14, "b" * 14]
    assert team.cells("a") == {(1, 1): "a" * 14} and team.cells("b") == {(1, 1): "b" * 14}
    assert {"a" * 13 + "1", "b" * 13 + "1"} < {one["id"] for one in named(level["layers"], "Entities")["entities"]}
    assert level["studio_a"] and level["studio_b"]
    assert {entry["name"] for entry in team.read("ledge.json")["levels"][3:]} == {"Cellar a", "Cellar b"}
    team.git("switch", "other")
    team.git("merge", "main^")
    assert team.git("diff", "main") == ""


def test_fields_of_one_entity_merge(team):
    def setting(key, value):
        def change(team):
            with team.editing(MEADOW) as level:
                named(named(level["layers"], "Entities")["entities"], "Owl")[key] = value
        return change

    team.merge(setting("position", [1, 2]), setting("facing", "west"))
    owl = named(named(team.read(MEADOW)["layers"], "Entities")["entities"], "Owl")
    assert (owl["position"], owl["facing"]) == ([1, 2], "west")


def test_the_same_cell_conflicts_and_cannot_be_committed_unresolved(ledge, team):
    assert "1 conflict" in team.merge(painting((3, 1), "Spare"), painting((3, 1), "Door"), status=1)
    validate(team.read(MEADOW), "level")
    [message] = problems_of(ledge, team)
    assert '2 cells of the layer "Foreground"' in message and 'Ours: "Spare"' in message and 'Theirs: "Door"' in message
    team.git("add", "--all")
    assert "unresolved" in team.git("commit", status=1)
    with team.editing(MEADOW) as level:
        del level["conflicts"]
    team.commit()


def test_a_large_tile_that_only_their_tileset_knows_conflicts_with_what_it_covers(ledge, team):
    def lay_new_tile(team):
        with team.editing(TILES) as tileset:
            tileset["types"].append({"id": "d" * 14, "name": "Hut", "rect": [0, 0, 32, 32], "span": [2, 2]})
        team.paint("Foreground", (3, 1), "d" * 14)

    team.merge(painting((4, 2), "Spare"), lay_new_tile, status=1)
    assert 'Theirs: "Hut"' in problems_of(ledge, team)[0]


def test_terrain_is_settled_where_both_sides_strokes_meet(team):
    block, dressing = team.cells("Collision")[0, 21], team.cells("Ground")[0, 21]

    def laying(*columns):
        def lay(team):
            for x in columns:
                team.paint("Collision", (x, 2), block)
                team.paint("Ground", (x, 2), dressing)
        return lay

    team.merge(laying(3, 4), laying(5, 6))
    [marked] = team.read(TILES)["terrain_sets"]
    for x in (4, 5):
        marks = next(tile["marks"] for tile in marked["tiles"] if tile["id"] == team.cells("Ground")[x, 2][:14])
        assert marks == [0, 0, 0, 1, 1, 1, 0, 0, 0]


def test_paint_and_entities_follow_a_shift(team):
    def work(team):
        painting((3, 1), "Spare")(team)
        team.add_entity("e" * 14, "NPC", name="Baker")

    team.merge(lambda team: team.shift(5), work)
    assert team.cells("Foreground")[8, 1] == CRATE
    assert named(named(team.read(MEADOW)["layers"], "Entities")["entities"], "Baker")["position"] == [400, 16]


def test_paint_in_a_part_that_was_cropped_conflicts(ledge, team):
    team.merge(painting((1, 1), "Spare"), lambda team: team.shift(-2), status=1)
    assert team.cells("Foreground")[1, 1] == CRATE
    assert "cut off" in problems_of(ledge, team)[0]


@pytest.mark.parametrize("deleter", ["ours", "theirs"])
def test_deleting_a_tile_type_that_the_other_side_painted_conflicts(ledge, team, deleter):
    sides = [deleting(CHARACTERS, "types", "Spare"), painting((3, 1), "Spare")]
    assert 'the tile "Spare"' in team.merge(*(sides if deleter == "ours" else sides[::-1]), status=1)
    validate(team.read(CHARACTERS), "tileset")
    assert team.tile("Spare") == team.cells("Foreground")[3, 1]
    team.git("merge", "--abort")
    assert team.git("status", "--porcelain") == ""
    team.git("merge", "other", status=1)
    [message] = problems_of(ledge, team)
    assert f"{deleter.title()}: deleted" in message


def test_deleting_a_tile_type_that_nobody_uses_merges(team):
    team.merge(deleting(CHARACTERS, "types", "Spare"), painting((3, 1), "Bush"))
    assert CRATE not in (team.project / CHARACTERS).read_text()


@pytest.mark.parametrize("command, status", [("pull --no-rebase . other", 1), ("merge --squash other", 0)])
def test_a_pull_and_a_squash_record_the_deleted_tile_too(team, command, status):
    team.branch_out(painting((3, 1), "Spare"), deleting(CHARACTERS, "types", "Spare"))
    assert 'the tile "Spare"' in team.git(*command.split(), status=status)
    assert team.read(CHARACTERS)["conflicts"][0]["at"] == ["types", CRATE]


def test_a_rebase_records_the_deleted_tile_too(ledge, team):
    team.branch_out(painting((3, 1), "Spare"), deleting(CHARACTERS, "types", "Spare"))
    assert 'the tile "Spare"' in team.git("rebase", "other")
    assert "Ours: deleted" in problems_of(ledge, team)[0]


def test_deleting_an_entity_type_that_the_other_side_placed_conflicts(ledge, team):
    with team.editing("ledge.json") as project:
        project["entity_types"].append({"id": "e" * 14, "name": "Chest"})
    team.merge(lambda team: team.add_entity("f" * 14, "Chest"), deleting("ledge.json", "entity_types", "Chest"), 1)
    validate(team.read("ledge.json"), "project")
    [message] = problems_of(ledge, team)
    assert 'keeping the entity type "Chest"' in message


def test_deleting_a_level_that_the_other_side_leads_to_conflicts(ledge, team):
    keep = named(team.read("ledge.json")["levels"], "Keep")["id"]
    door = {"destination": {"level": keep}, "position": [0, 256]}
    team.merge(delete_keep, lambda team: team.add_entity("f" * 14, "Door", **door), status=1)
    [message] = problems_of(ledge, team)
    assert (team.project / KEEP).exists() and 'keeping the level "Keep"' in message


def test_deleting_a_level_that_the_other_side_changed_conflicts_until_one_is_chosen(team):
    def recolour(team):
        with team.editing(KEEP) as level:
            level["background"] = "#123456"

    assert "the other changed it" in team.merge(recolour, delete_keep, status=1)
    assert team.read(named(team.read("ledge.json")["levels"], "Keep")["file"])["background"] == "#123456"
    delete_keep(team)
    with team.editing("ledge.json") as project:
        del project["conflicts"]
    team.commit()
    assert not (team.project / KEEP).exists()


def test_deleting_a_tileset_that_the_other_side_painted_with_conflicts(ledge, team):
    def delete_tileset(team):
        with team.editing("ledge.json") as project:
            project["tilesets"].remove(CHARACTERS)
        (team.project / CHARACTERS).unlink()

    team.merge(painting((3, 1), "Spare"), delete_tileset, status=1)
    [message] = problems_of(ledge, team)
    assert "keeping the tileset" in message


def test_runs_keep_their_comments_and_both_sides_of_a_conflict(ledge, team):
    run = team.project / "runs" / "finish.inputs"

    def replacing(*pairs):
        def replace(_):
            for old, new in pairs:
                run.write_text(run.read_text().replace(old, new))
        return replace

    team.merge(replacing(("13 right", "14 right")), replacing(("13 right", "15 right"), ("expect goal\n", "")), 1)
    text = run.read_text()
    assert text.startswith("level Meadow\n# Up the hill and over the stream.\n14 right\n")
    assert "#theirs 15 right\n" in text
    assert 'disagree on the run "finish"' in problems_of(ledge, team)[0]


def test_exports_are_never_merged_by_line_and_a_conflict_is_not_exported(ledge, team):
    def exporting(name):
        def export(team):
            team.paint("Foreground", (3, 1), team.tile(name))
            ledge("export", team.project, "--to", team.project / "export")
        return export

    team.merge(exporting("Spare"), exporting("Bush"), status=1)
    ours = team.read("export/Meadow.json")
    result = ledge("export", team.project, "--to", team.project / "export", status=2)
    assert '"Meadow" cannot be exported: a merge conflict is not resolved' in result.stderr
    assert team.read("export/Meadow.json") == ours


def resolve_by_hand(team, file):
    with team.editing(file) as content:
        del content["conflicts"]
    team.git("add", "--all")


@pytest.mark.parametrize("command", ["rebase", "cherry-pick"])
def test_a_rebase_and_a_cherry_pick_do_not_commit_an_unresolved_conflict(team, command):
    team.branch_out(painting((3, 1), "Spare"), painting((3, 1), "Door"))
    team.git(command, "other", status=1)
    head = team.git("rev-parse", "HEAD")
    team.git("add", "--all")
    assert "unresolved" in team.git(command, "--continue", status=1)
    assert "unresolved" in team.git("commit", "--no-edit", status=1)
    assert team.git("rev-parse", "HEAD") == head
    resolve_by_hand(team, MEADOW)
    team.git(command, "--continue")
    assert team.git("rev-parse", "HEAD") != head and team.git("status", "--porcelain") == ""


def test_a_cherry_pick_stops_at_a_deleted_tile(team):
    team.branch_out(deleting(CHARACTERS, "types", "Spare"), painting((3, 1), "Spare"))
    assert 'the tile "Spare"' in team.git("cherry-pick", "other", status=128)
    resolve_by_hand(team, CHARACTERS)
    team.git("cherry-pick", "--continue")
    assert team.tile("Spare") == team.cells("Foreground")[3, 1]


def test_a_conflict_that_was_committed_on_purpose_blocks_no_other_commit(team):
    team.merge(painting((3, 1), "Spare"), painting((3, 1), "Door"), status=1)
    team.git("commit", "--all", "--no-edit", "--no-verify")
    (team.top / "notes.txt").write_text("Ask about the door.")
    team.commit()
    assert team.git("status", "--porcelain") == ""


def entities_of(level):
    return named(level["layers"], "Entities")["entities"]


def test_two_new_player_starts_conflict(ledge, team):
    start = next(kind["name"] for kind in team.read("ledge.json")["entity_types"] if kind.get("role") == "player_start")
    team.merge(lambda team: team.add_entity("a" * 14, start), lambda team: team.add_entity("b" * 14, start), status=1)
    validate(team.read(MEADOW), "level")
    assert [entity["id"] for entity in entities_of(team.read(MEADOW))][1:] == ["a" * 14]
    [message] = problems_of(ledge, team)
    assert "one player start" in message


def test_deleting_an_entity_that_a_door_in_another_level_leads_to_conflicts(team):
    keep = named(team.read("ledge.json")["levels"], "Keep")["id"]
    with team.editing(KEEP) as level:
        entities_of(level).append({"id": "a" * 14, "name": "Well", "shape": {"kind": "point"}, "position": [32, 32]})

    def delete(team):
        with team.editing(KEEP) as level:
            entities_of(level).pop()

    door = {"destination": {"level": keep, "entity": "a" * 14}}
    output = team.merge(delete, lambda team: team.add_entity("f" * 14, "Door", **door), status=1)
    assert 'keeping the entity "Well"' in output
    resolve_by_hand(team, KEEP)
    team.commit()
    assert entities_of(team.read(KEEP))[-1]["name"] == "Well"


def test_an_entity_that_each_side_took_to_another_level_is_there_once(team):
    files = [entry["file"] for entry in team.read("ledge.json")["levels"] if entry["file"] != MEADOW]

    def taking_to(file):
        def take(team):
            with team.editing(MEADOW) as source, team.editing(file) as target:
                entities_of(target).append(entities_of(source).pop())
        return take

    owl = entities_of(team.read(MEADOW))[0]["id"]
    assert "another level" in team.merge(taking_to(files[0]), taking_to(files[1]), status=1)
    assert [any(one["id"] == owl for one in entities_of(team.read(file))) for file in files] == [True, False]


def test_a_linked_worktree_merges_as_the_main_one_does(team):
    def lay_new_tile(team):
        with team.editing(TILES) as tileset:
            tileset["types"].append({"id": "d" * 14, "name": "Hut", "rect": [0, 0, 32, 32], "span": [2, 2]})
        team.paint("Foreground", (3, 1), "d" * 14)
        deleting(CHARACTERS, "types", "Spare")(team)

    team.branch_out(painting((4, 2), "Spare"), lay_new_tile)
    tree = team.top.parent / "tree"
    team.git("worktree", "add", "-b", "second", tree)
    team.top, team.project = tree, tree / team.project.name
    team.git("merge", "other", status=1)
    assert team.read(MEADOW)["conflicts"][0]["at"][2] == "cells"
    assert team.read(CHARACTERS)["conflicts"][0]["at"] == ["types", CRATE]


@pytest.mark.skipif(not shutil.which("git-lfs"), reason="needs git-lfs")
def test_images_and_levels_in_git_lfs_merge(ledge, team):
    team.git("lfs", "install", "--local")
    team.git("lfs", "track", "*.png", "**/levels/*.json")
    image = team.read(CHARACTERS)["image"]
    picture = (team.project / image).read_bytes()

    def delete_tileset(team):
        with team.editing("ledge.json") as project:
            project["tilesets"].remove(CHARACTERS)
            project["images"].remove(image)
        (team.project / CHARACTERS).unlink()
        (team.project / image).unlink()
        painting((5, 1), "Bush")(team)

    team.merge(delete_tileset, painting((3, 1), "Spare"), status=1)
    assert (team.project / image).read_bytes() == picture
    assert {(3, 1), (5, 1)} <= team.cells("Foreground").keys()
    assert team.git("show", f":{team.project.name}/{MEADOW}").startswith("version https://git-lfs")
    [message] = problems_of(ledge, team)
    assert "keeping the tileset" in message
