"""Everything here is used from a scratch folder, as it would be outside the checkout."""
import json
import os
import subprocess
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parents[2]
LEDGE = Path(os.environ["LEDGE"]).resolve()
SAMPLE = SOURCE / "assets/samples/lighthouse"
INPUTS = SAMPLE / "runs/finish.inputs"
HOSTS = Path(__file__).with_name("hosts")


def run(*command, cwd=None, **environment):
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False, timeout=300,
                            env={**os.environ, **{name: str(value) for name, value in environment.items()}})
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("installed")
    run("cmake", "--install", LEDGE.parent, "--component", "core", "--prefix", prefix)
    return prefix


@pytest.fixture(scope="session")
def library_folder(installed):
    return next(installed.rglob("libledge.so")).parent


@pytest.fixture(scope="session")
def game(tmp_path_factory):
    """A folder with the sample's export in `levels`, and the npm package installed."""
    folder = tmp_path_factory.mktemp("Été game")
    run(LEDGE, "export", SAMPLE, "--to", folder / "levels")
    (folder / "package.json").write_text('{"type": "module"}')
    [package] = (LEDGE.parent / "packages").glob("ledge-runtime-*.tgz")
    run("npm", "install", "--offline", "--no-audit", package, cwd=folder)
    for tool in ("phaser", "playwright-core"):
        (folder / "node_modules" / tool).symlink_to(SOURCE / "third_party/node/node_modules" / tool)
    return folder


@pytest.fixture(scope="session")
def ending():
    """Of the sample's finishing run, as the editor plays it from the project."""
    state = json.loads(run(LEDGE, "play", SAMPLE, "--inputs", INPUTS))
    assert state["outcome"] == "goal"
    return state
