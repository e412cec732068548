"""The exported web page, in Chromium."""
import base64
import json
import re
import shutil
import zlib

import pytest
from conftest import HOSTS, INPUTS, LEDGE, SAMPLE, run
from PIL import Image, ImageChops

MARKUP = '</script></title><img src=x><b>{{game}} & "é"'


def browse(game, scene, page, *arguments):
    shutil.copy(HOSTS / "browser.mjs", game)
    seen = json.loads(run("node", "browser.mjs", scene, page.as_uri(), *arguments, cwd=game))
    assert seen["requests"] == seen["errors"] == []
    return seen


@pytest.fixture(scope="module")
def lighthouse(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    run(LEDGE, "export", SAMPLE, "--to", folder, "--format", "web")
    return folder / "index.html"


@pytest.fixture(scope="module")
def corridor(tmp_path_factory):
    """A project in which every name and the sign's text is markup. Its page is beside it."""
    folder = tmp_path_factory.mktemp("corridor")
    (folder / "hall.txt").write_text(".........G\n.........G\n.........G\n.........G\nP........G\n##########\n")
    run(LEDGE, "import", "hall.txt", "--to", "project", cwd=folder)
    listed = json.loads((folder / "project/ledge.json").read_text())
    listed["name"] = listed["levels"][0]["name"] = MARKUP
    listed["entity_types"].append({"id": "0000000000516e", "name": MARKUP, "size": [200, 80],
                                   "behaviour": {"flags": ["sign"], "text": MARKUP}})
    (folder / "project/ledge.json").write_text(json.dumps(listed))
    file = folder / "project" / listed["levels"][0]["file"]
    level = json.loads(file.read_text())
    next(layer for layer in level["layers"] if layer.get("entities"))["entities"].append(
        {"id": "0000000000516f", "type": "0000000000516e", "position": [32, 0]})
    file.write_text(json.dumps(level))
    run(LEDGE, "export", "project", "--to", ".", "--format", "web", cwd=folder)
    return folder


def outcome_of(corridor, inputs):
    (corridor / "run.inputs").write_text(inputs)
    return json.loads(run(LEDGE, "play", corridor / "project", "--inputs", corridor / "run.inputs"))["outcome"]


def test_a_run_ends_as_in_the_editor_and_pixels_are_whole(game, lighthouse, ending):
    seen = browse(game, "replay", lighthouse, INPUTS)
    assert seen["state"] == ending
    assert "line 1" in seen["refusal"]
    picture = Image.open(game / "page.png").convert("RGB")
    assert picture.size == (3 * 28 * 16, 3 * 16 * 16)
    small = picture.resize((28 * 16, 16 * 16), Image.NEAREST)
    assert len(small.getcolors(9999)) > 20
    assert ImageChops.difference(small.resize(picture.size, Image.NEAREST), picture).getbbox() is None


def test_the_runtime_is_under_300_kb_compressed(lighthouse):
    text = lighthouse.read_text()
    packed = {name: base64.b64decode(data) for name, data in re.findall(r'<script id="(\w+)"[^>]*>([^<]*)', text)}
    rest = re.sub(r'(<script id="\w+"[^>]*>)[^<]*', r"\1", text)
    assert len(packed["runtime"]) + len(zlib.compress(rest.encode())) < 300_000


def test_keys_play_it_names_stay_text_and_each_attempt_is_saved(game, corridor):
    seen = browse(game, "keys", corridor / "index.html")
    assert seen["words"] == [MARKUP] * 3 and seen["dialogue"] == MARKUP and seen["elements"] == 0
    assert seen["name"].endswith(".inputs")
    first, second = sorted(seen["runs"], key=lambda inputs: "right" in inputs)
    assert " jump" in first and outcome_of(corridor, first) == "running"
    assert outcome_of(corridor, second) == "goal"


def test_a_gamepad_plays_it(game, corridor):
    assert outcome_of(corridor, browse(game, "gamepad", corridor / "index.html")["runs"][0]) == "goal"


def test_two_fingers_play_it(game, corridor):
    [inputs] = browse(game, "touch", corridor / "index.html")["runs"]
    assert "right jump" in inputs and outcome_of(corridor, inputs) == "goal"
