"""Each sample project can be played to its goal with its own movement settings."""

import json
import os
import subprocess
from pathlib import Path

import pytest

SAMPLES = Path(__file__).resolve().parents[2] / "assets" / "samples"


def play(project, inputs):
    command = [os.environ["LEDGE"], "play", project, "--inputs", inputs]
    return json.loads(subprocess.run(command, capture_output=True, text=True, check=True).stdout)


@pytest.mark.parametrize("sample", ["lighthouse", "platformer", "ruins", "village"])
def test_the_saved_run_collects_coins_and_reaches_the_goal(sample):
    state = play(SAMPLES / sample, SAMPLES / sample / "runs" / "finish.inputs")
    assert state["outcome"] == "goal"
    assert state["collected"] > 0


def test_the_villages_errand_opens_the_garden():
    state = play(SAMPLES / "village", SAMPLES / "village" / "runs" / "errand.inputs")
    assert (state["outcome"], state["collected"]) == ("goal", 11)
    assert state["variables"] == {"Errand": 1, "Chest open": 1, "Watering can": 0, "Garden open": 1}


@pytest.mark.parametrize("is_open, coins", [(0, 0), (1, 3)])
def test_the_villages_gate_keeps_the_player_from_the_gardens_coins(tmp_path, is_open, coins):
    inputs = tmp_path / "gate.inputs"
    inputs.write_text(f"start 12.2 24\nvariable Garden open = {is_open}\n60 down\n")
    assert play(SAMPLES / "village", inputs)["collected"] == coins


def test_the_lighthouses_eight_chests_can_be_opened_without_a_death():
    state = play(SAMPLES / "lighthouse", SAMPLES / "lighthouse" / "runs" / "chests.inputs")
    assert (state["outcome"], state["deaths"]) == ("goal", 0)
    assert state["variables"]["Coins"] - state["collected"] == 8 * 5


@pytest.mark.parametrize("variable, passes", [("Hatch open", False), ("Gate open", True)])
def test_the_shrines_gate_opens_for_its_own_lever_only(tmp_path, variable, passes):
    inputs = tmp_path / "gate.inputs"
    inputs.write_text(f"level Shrine\nstart 12 5.125\nvariable {variable} = 1\n60 right\n")
    assert (play(SAMPLES / "lighthouse", inputs)["x"] > 15) == passes
