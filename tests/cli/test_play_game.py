"""`ledge play` and `ledge check` on runs of the whole game."""
import json

import pytest

RUN = "scope game\nlevel west\n"


@pytest.fixture
def game(ledge):
    """Two joined rooms. Spikes wait behind the start, and the goal is in the second room."""
    ledge.write("west.txt", "........\n^.P.o...\n########\n")
    ledge.write("east.txt", "........\n..o...G.\n########\n")
    ledge("import", "west.txt", "east.txt", "--to", "game")
    file = ledge.folder / "game/ledge.json"
    project = json.loads(file.read_text())
    project["world"] = {"joined": True}
    for level in project["levels"]:
        level["place"] = [0 if level["name"] == "west" else 8 * 16, 0]
    file.write_text(json.dumps(project))
    return ledge


def test_a_run_of_the_game_goes_over_a_join_and_one_of_a_level_does_not(game):
    [end] = game.play(RUN + "expect goal\n200 right")
    assert (end["level"], end["collected"], end["deaths"]) == ("east", 2, 0)
    assert end["world_x"] == end["x"] + 8
    [alone] = game.play("level west\nexpect goal\n200 right", status=1)
    assert alone["x"] == 7.25 and "level" not in alone


def test_it_plays_on_after_a_death_and_traces_every_tick(game):
    trace = game.play(RUN + "30 left\n200 right", "--trace")
    assert [state["tick"] for state in trace] == list(range(1, len(trace) + 1))
    assert (trace[-1]["outcome"], trace[-1]["deaths"]) == ("goal", 1)


def test_set_changes_every_level_and_wins_over_the_inputs(game):
    trace = game.play(RUN + "ability run_speed=12\n400 right", "--set", "run_speed=3", "--trace")
    assert trace[-1]["level"] == "east"
    assert max(after["world_x"] - before["world_x"] for before, after in zip(trace, trace[1:])) == pytest.approx(
        3 / 60, rel=0.01)


@pytest.mark.parametrize("path", ["levels", "levels/west.json", "levels/east.json"])
def test_an_export_plays_as_its_project_does(game, path):
    expected = game.play(RUN + "30 left\n200 right", "--set", "run_speed=7")
    game("export", "game", "--to", "levels")
    assert [json.loads(game("play", path, "--inputs", "run.inputs", "--set", "run_speed=7").stdout)] == expected
    message = game.fails("play", path, "--inputs", "run.inputs", "--level", "north")
    assert 'no exported level is called "north"' in message


def test_check_replays_a_saved_run_of_the_game(game):
    (game.folder / "game/runs").mkdir()
    game.write("game/runs/across.inputs", RUN + "expect goal\n200 right")
    game("check", "game", "--level", "west")
    game.write("game/runs/across.inputs", RUN + "expect goal\n55 right")
    assert 'in "east" after 55 ticks' in game("check", "game", "--level", "west", status=1).stdout
