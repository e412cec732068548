"""`ledge check` proves games of joined rooms with keys and abilities, and respects what the designer has accepted."""
import json
import os
import shutil

import pytest

from checked_game import Game

LEGEND = {"k": "key:Red", "L": "lock:Red", "d": "ability:dash=on", "j": "ability:air_jumps=1"}


@pytest.fixture
def game(ledge):
    return Game(ledge)


def rooms(game, middle):
    """A corridor of rooms 10 tiles wide. Returns their names, from the left."""
    top = "".join("#" if letter in "L#" else "." for letter in middle)
    game.level("keep", ["#" * len(middle), top, top, middle, "#" * len(middle)], "--rooms", "10x5",
               legend=LEGEND)
    levels = json.loads((game.folder / "ledge.json").read_text())["levels"]
    return [level["name"] for level in sorted(levels, key=lambda level: level.get("place", [0, 0]))]


def test_a_game_is_proved_with_backtracking_and_its_steps_are_listed(game):
    names = rooms(game, "#k........" "....P....." "...L....G#")
    report = game.check("--strict")
    (whole,) = report["games"]
    assert (whole["start"], set(whole["levels"]), whole["verdict"]) == (names[1], set(names), "completable")
    assert whole["steps"][0] == {"level": names[0], "x": 1, "y": 3, "what": "Red"}
    assert game.play(whole["proof"])["level"] == names[2] and whole["margin_ms"] >= 200
    assert {level["verdict"] for level in report["levels"]} <= {"completable", "no-goal"}


def test_a_key_behind_its_own_lock_is_named(game):
    rooms(game, "#.P......." "....L..k.." "........G#")
    assert game.check(status=1)["games"][0]["proof"] is None
    assert "needs Red, which lies only behind it" in game.text(status=1)


def test_a_key_spent_on_the_wrong_lock_is_a_soft_lock_that_can_be_accepted(game):
    names = rooms(game, "#...L....." "..P..k...." "...L....G#")
    game.check()
    (lock,) = game.check("--strict", status=1)["games"][0]["soft_locks"]
    assert game.play(lock["witness"])["variables"] == {"Red": 0}
    shutil.copytree(game.folder, game.ledge.folder / "before")
    accepted = {"id": "00000000000001", "kind": "soft-lock", "cell": [lock["x"], lock["y"]]}
    game.change_entry(names[0], accepted=[accepted])
    report = game.check("--strict")
    assert [one for level in report["levels"] for one in level["accepted"]] == [
        {"kind": "soft-lock", "x": lock["x"], "y": lock["y"]}]
    assert "added accepted finding soft-lock at (4, 3)" in game.ledge("diff", "before", "game", status=1).stdout


def test_running_into_a_lock_across_a_join_is_one_soft_lock(game):
    game.level("keep", ["#" * 20, "#o.L..k.P.k..L..L.G#", "#" * 20], "--rooms", "5x3", legend=LEGEND)
    (lock,) = game.check("--strict", status=1)["games"][0]["soft_locks"]
    assert (lock["x"], game.play(lock["witness"])["variables"].get("Red")) in ((3, 0), (3, 1))


@pytest.mark.parametrize("ground, excess", [("#" * 14 + "." * 12 + "#" * 14, 4), ("#" * 18 + "." * 10 + "#" * 12, 2)])
def test_a_gap_across_a_join_is_named_and_each_fix_names_its_level(game, ground, excess):
    game.level("cliff", ["." * 40] * 7 + [".P" + "." * 36 + "G.", ground], "--rooms", "20x9")
    (level,) = [level for level in game.check("--goal-only", "--fixes", status=1)["levels"] if level["obstacle"]]
    assert level["obstacle"]["message"] == f"The gap at {ground.index('.')}, 8 is {excess} tiles too wide."
    assert len(level["fixes"]) == 3
    for (cell,) in level["fixes"]:
        x = game.entry(cell["level"]).get("place", [0, 0])[0] // 16 + cell["x"]
        assert 0 <= cell["x"] < 20 and ground[x] == "."


def test_an_obstacle_is_measured_with_the_abilities_that_lie_elsewhere(game):
    rows = ["." * 36 + "G..."] + ["." * 34 + "#" * 6] * 8 + [".j" + "." * 16 + "P" + "." * 15 + "#" * 6, "#" * 40]
    game.level("tower", rows, "--rooms", "20x11", legend=LEGEND)
    assert "The ledge at 14, 1 is 2 tiles too high." in game.text("--goal-only", status=1)


def test_a_room_of_solid_rock_is_no_suspicion(game):
    game.level("cave", ["#" * 10] + ["#........#"] * 2 + ["#P......G#"] + ["#" * 10] * 6, "--rooms", "10x5")
    assert len(game.check("--strict")["levels"]) == 2


def test_an_ability_that_can_be_skipped_comes_with_its_run(game):
    rooms(game, "#d..P....." "........G#")
    (skip,) = game.check("--strict")["games"][0]["skips"]
    assert skip["without"] == "dash"
    assert f"finished without the dash; the run is {skip['proof']}" in game.text("--proofs", "proofs")


def test_a_room_is_judged_with_what_the_player_brings(game):
    game.level("yard", [".P.j......", "#" * 10], legend=LEGEND)
    game.level("tower", ["." * 8] * 3 + ["......G."] + [".....###"] * 4 + [".P...###", "#" * 8])
    assert game.check(status=1)["levels"][1]["verdict"] != "completable"
    game.door("yard", 9, 0, "tower")
    assert game.check()["levels"][1]["verdict"] == "completable"


def test_an_unreached_room_fails_only_when_strict_and_not_if_it_is_unchecked(game):
    names = rooms(game, "#.P....G.#" ".........#")
    assert game.check()["games"][0]["unreached_levels"] == [names[1]]
    assert "No run from the start reaches this level" in game.text("--strict", status=1)
    game.change_entry(names[1], checked=False)
    assert game.check("--strict")["levels"][1]["verdict"] is None


def test_linked_levels_with_no_goal_fail_only_when_strict(game):
    rooms(game, "#.P......." ".........#")
    assert game.check()["games"][0]["verdict"] == "no-goal"
    assert "has a goal" in game.text("--strict", "--goal-only", status=1)


def test_a_gap_in_a_later_room_is_named_with_its_fixes(game):
    game.level("keep", ["." * 60] * 5 + [".P" + "." * 56 + "G.", "#" * 24 + "." * 12 + "#" * 24], "--rooms", "20x7")
    middle = game.check("--goal-only", "--fixes", status=1)["levels"][1]
    assert middle["obstacle"]["kind"] == "gap" and middle["fixes"]


def test_a_level_that_is_not_to_be_checked_does_not_fail(game):
    game.level("sketch", ["#####", "P..#G", "#####"])
    game.change_entry("sketch", checked=False)
    assert game.text("--strict").startswith("sketch: not checked")


def test_two_branches_may_each_accept_a_finding(game):
    game.level("cave", ["P..G", "####"])
    for name, numbers in (("base", []), ("ours", [1, 2]), ("theirs", [2, 3])):
        game.change_entry("cave", accepted=[{"id": f"{one:014x}", "kind": "soft-lock", "cell": [one, 0]}
                                            for one in numbers])
        shutil.copy(game.folder / "ledge.json", game.ledge.folder / f"{name}.json")
    game.ledge("merge", "base.json", "ours.json", "theirs.json", "--path", "game/ledge.json")
    merged = json.loads((game.ledge.folder / "ours.json").read_text())["levels"][0]["accepted"]
    assert sorted(one["cell"][0] for one in merged) == [1, 2, 3]


def test_the_report_is_the_same_on_one_core(game):
    rooms(game, "#...L....." "..P..k...." "...L....G#")
    one_core = {min(os.sched_getaffinity(0))}
    alone = game.ledge("check", "game", "--json", preexec_fn=lambda: os.sched_setaffinity(0, one_core))
    assert alone.stdout == game.text("--json")
