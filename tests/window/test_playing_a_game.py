"""The play-test across joined rooms, with logic."""

import json
import os
import subprocess

import pytest

from driver import wait_until

SKY = ["." * 12] * 7


@pytest.fixture
def game(start, tmp_path):
    """A room with a key, cut off by a lock from the room with the goal."""
    rows = {"west": [".P..k.......", "#" * 12], "east": ["...D.....G..", "#" * 12]}
    for name, ground in rows.items():
        (tmp_path / f"{name}.txt").write_text("\n".join(SKY + ground))
    (tmp_path / "legend.json").write_text(json.dumps({"k": "key:Red", "D": "lock:Red"}))
    subprocess.run([os.path.abspath(os.environ["LEDGE"]), "import", "west.txt", "east.txt", "--legend", "legend.json",
                    "--to", "game"], cwd=tmp_path, check=True)
    file = tmp_path / "game/ledge.json"
    project = json.loads(file.read_text()) | {"world": {"joined": True}}
    for level in project["levels"]:
        level["place"] = [0 if level["name"] == "west" else 12 * 16, 0]
    file.write_text(json.dumps(project))
    return start(tmp_path / "game")


def test_a_run_carries_a_key_over_a_join_and_is_saved_for_the_whole_game(game, tmp_path):
    game.key("F5")
    game.play_until("Right", lambda state: state["outcome"] == "goal")
    assert game.fact("level") == "east"
    game.key("F4", "F4", "F4")
    assert (game.fact("level"), game.fact("held")) == ("west", "Red")
    game.key("F9")
    wait_until(lambda: game.play_state()["outcome"] == "goal", "the recording to end")
    game.menu("Play", "Save the run as a test")
    game.click("Dialog/Save")
    game.save()
    [run] = (tmp_path / "game/runs").iterdir()
    assert {"scope game", "level west", "expect goal"} <= set(run.read_text().splitlines())


def test_playing_from_the_pointer_asks_what_is_held_and_remembers(game):
    game.hover(game.cell(8, 7))
    game.key("F6")
    game.fill("Dialog/Red", 3)
    game.click("Dialog/Play")
    assert (game.fact("held"), int(game.play_state()["x"])) == ("Red 3", 8)
    game.key("F5")
    game.key("F6")
    game.key("Return")
    assert game.play_state()["variables"] == {"Red": 3}
