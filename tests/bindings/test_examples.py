"""Each example is built or served outside the checkout, shows the sample's own art, and moves when a key is held."""
import functools
import http.server
import json
import os
import shutil
import subprocess
import threading
from contextlib import closing, contextmanager

import pytest
from conftest import HOSTS, LEDGE, SAMPLE, SOURCE, run
from driver import Display, wait_until
from PIL import Image, ImageChops, ImageGrab

SIZE = (3 * 28 * 16, 3 * 16 * 16)


@pytest.fixture(scope="module")
def ground(tmp_path_factory):
    """Some still rock in the first view as `render` draws it, three times as large. That view starts 8 pixels in."""
    file = tmp_path_factory.mktemp("picture") / "landing.png"
    run(LEDGE, "render", SAMPLE, "--to", file, "--background")
    return rock_in(Image.open(file).convert("RGB").crop((8, 0, 8 + 28 * 16, 16 * 16)).resize(SIZE, Image.NEAREST))


def rock_in(picture):
    return picture.convert("RGB").crop((3 * 16 * 16, SIZE[1] - 3 * 16 * 2, 3 * 16 * 26, SIZE[1]))


def shows(picture, ground):
    return max(most for _, most in ImageChops.difference(rock_in(picture), ground).getextrema()) <= 2


@contextmanager
def window_of(command, folder, **environment):
    """Yields functions that take a picture of it, and that run xdotool."""
    with closing(Display(*SIZE)) as display:
        settings = {**os.environ, "DISPLAY": display.name, "XDG_DATA_HOME": str(folder), "ALSOFT_DRIVERS": "null",
                    **{name: str(value) for name, value in environment.items()}}
        with subprocess.Popen(command, cwd=folder, env=settings) as program:
            try:
                yield (lambda: ImageGrab.grab(xdisplay=display.name),
                       lambda *words: run("xdotool", *words, DISPLAY=display.name))
                assert program.poll() is None
            finally:
                program.kill()


@pytest.mark.parametrize("example", ["sdl/main.cpp", "phaser/main.js", "love/main.lua"])
def test_each_is_short(example):
    assert len((SOURCE / "examples" / example).read_text().splitlines()) < 150


def test_sdl_breaks_its_crate_and_shoots_its_crab_and_saves_both(game, installed, library_folder, ground, tmp_path):
    shutil.copytree(SOURCE / "examples/sdl", tmp_path / "sdl")
    run("cmake", "-S", "sdl", "-B", "build", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={installed}", cwd=tmp_path)
    run("cmake", "--build", "build", cwd=tmp_path)
    script = """local game = require("ledge").open(os.getenv("LEVELS"))
                local player = game:player()
                game:restore(io.open("lighthouse.save", "rb"):read("*a"))
                print(game:tile("Ground", math.floor(player.x / 16) + 2, math.floor(player.y / 16)) ~= nil,
                      game:variable("Crab shot"))"""
    with window_of([tmp_path / "build/ledge_sdl", game / "levels"], tmp_path) as (picture, xdotool):
        def saved_after(*keys):
            file = tmp_path / "lighthouse.save"
            file.unlink(missing_ok=True)
            xdotool("key", *keys, "F5")
            wait_until(lambda: file.exists() and file.stat().st_size > 0, "the save")
            return run("luajit", "-e", script, cwd=tmp_path, LEVELS=game / "levels", LD_LIBRARY_PATH=library_folder,
                       LUA_PATH=SOURCE / "core/bindings/lua/?.lua").split()

        wait_until(lambda: shows(picture(), ground), "the level")
        assert saved_after() == ["true", "0"]
        assert saved_after("x", "x") == ["false", "1"]


def test_love(game, installed, library_folder, ground, tmp_path):
    shutil.copytree(SOURCE / "examples/love", tmp_path / "love")
    shutil.copytree(game / "levels", tmp_path / "love/levels")
    shutil.copy(installed / "share/ledge/bindings/ledge.lua", tmp_path / "love")
    with window_of(["love", "love"], tmp_path, LD_LIBRARY_PATH=library_folder) as (picture, xdotool):
        wait_until(lambda: shows(picture(), ground), "the level")
        xdotool("keydown", "Right")
        wait_until(lambda: not shows(picture(), ground), "the camera to follow the player")


def test_phaser(game, ground):
    shutil.copytree(SOURCE / "examples/phaser", game, dirs_exist_ok=True)
    shutil.copy(HOSTS / "browser.mjs", game)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=game)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        seen = json.loads(run("node", "browser.mjs", "example", f"http://127.0.0.1:{server.server_port}/", cwd=game))
        server.shutdown()
    before, after = (Image.open(game / name).convert("RGB") for name in ("before.png", "after.png"))
    assert seen["errors"] == [] and shows(before, ground)
    assert ImageChops.difference(before, after).getbbox()
