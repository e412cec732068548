"""The portable archive needs only a C library, and works under X11 and under Wayland."""

import json
import os
import re
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from driver import Display, Editor
from saved import Saved
from wayland import Sway, WaylandEditor

BUILD = Path(os.environ["LEDGE"]).resolve().parent
NEWEST_GLIBC = 35  # That of Ubuntu 22.04.


def run(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True, **options).stdout


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("archive") / "Mes éditeurs"
    folder.mkdir()
    run("tar", "-xf", *BUILD.glob("packages/*-Linux-*.tar.gz"), "-C", folder, "--strip-components=1")
    return folder


def test_the_program_asks_only_for_the_c_library(unpacked):
    headers = run("objdump", "--private-headers", unpacked / "bin/ledge")
    assert {name.split(".")[0] for name in re.findall(r"NEEDED +(?!ld-linux)(\S+)", headers)} == {"libc", "libm"}
    assert max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers))) <= NEWEST_GLIBC
    assert (unpacked / "share/doc/ledge/licences/freetype.txt").stat().st_size


def test_under_x11_it_opens_a_sample_plays_and_exports(unpacked, tmp_path):
    program = unpacked / "bin/ledge"
    with closing(Display()) as display, closing(Editor(display.name, tmp_path, program=program)) as editor:
        editor.click("Start/Platformer")
        editor.key("F5")
        first = editor.play_state()["x"]
        editor.play_until("Right", lambda state: state["x"] > first + 1)
        editor.key("F5", "ctrl+e")
        editor.choose_path("~/out")
        assert json.loads((editor.home / "out/Meadow.json").read_text())["kind"] == "ledge-export"


@pytest.mark.parametrize("scale", [1, 2])
def test_under_wayland_it_paints_plays_and_saves(unpacked, tmp_path, scale):
    game = tmp_path / "game"
    run(unpacked / "bin/ledge", "new", game)
    before = set(Saved(game).cells())
    with closing(Sway((1280 * scale, 720 * scale), scale)) as sway, \
            closing(WaylandEditor(sway, tmp_path / "home", game, program=unpacked / "bin/ledge")) as editor:
        assert [(window["app_id"], window["shell"]) for window in sway.windows()] == [("ledge", "xdg_shell")]
        empty = editor.screenshot().getpixel(editor.cell(6, 3))
        editor.drag(editor.cell(5, 3), editor.cell(8, 3))
        editor.key("F5")
        first = editor.play_state()["x"]
        editor.play_until("Right", lambda state: state["x"] > first + 1)
        editor.key("F5")
        editor.save()
        assert set(Saved(game).cells()) - before == {(x, 3) for x in range(5, 9)}
        assert editor.screenshot().getpixel(editor.cell(6, 3)) != empty
        editor.screenshot().save(tmp_path / "wayland.png")


@pytest.mark.skipif(os.geteuid() != 0, reason="installing and entering another system needs root")
def test_in_a_bare_debian_13_it_proves_and_exports_as_this_build_does(unpacked, tmp_path):
    bare = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "ledge/bare-trixie")
    if not (bare / "etc/debian_version").exists() or (bare / "debootstrap").exists():
        run("debootstrap", "--variant=minbase", "trixie", bare)
    shutil.rmtree(bare / "opt", ignore_errors=True)
    shutil.copytree(unpacked, bare / "opt")
    sample = "share/ledge/samples/lighthouse"
    assert "completable" in run("chroot", bare, "/opt/bin/ledge", "check", f"/opt/{sample}")
    run("chroot", bare, "/opt/bin/ledge", "export", f"/opt/{sample}", "--to", "/opt/out", "--format", "web")
    run(BUILD / "ledge", "export", unpacked / sample, "--to", tmp_path, "--format", "web")
    assert (bare / "opt/out/index.html").read_bytes() == (tmp_path / "index.html").read_bytes()
