"""Each sample project can be played to its goal with its own movement settings."""

import json
import os
import subprocess
from pathlib import Path

import pytest

SAMPLES = Path(__file__).resolve().parents[2] / "assets" / "samples"


@pytest.mark.parametrize("sample", ["platformer", "village"])
def test_the_saved_run_collects_coins_and_reaches_the_goal(sample):
    project = SAMPLES / sample
    command = [os.environ["LEDGE"], "play", project, "--inputs", project / "runs" / "finish.inputs"]
    state = json.loads(subprocess.run(command, capture_output=True, text=True, check=True).stdout)
    assert state["outcome"] == "goal"
    assert state["collected"] > 0
