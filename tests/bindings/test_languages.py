"""One recorded run gives one hash in every language, and one tour of the whole API gives the same answers."""
import json
import os
import re
import shutil
from pathlib import Path

import pytest
from conftest import HOSTS, INPUTS, LEDGE, SAMPLE, SOURCE, run

BUTTONS = ["left", "right", "up", "down", "jump", "dash", "use"]
DOTNET = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "ledge/languages/lib/dotnet/dotnet"


@pytest.fixture(scope="module")
def folder(game):
    """It gains the hosts, the run, and `buttons`, which has a line for each of the run's ticks."""
    shutil.copytree(HOSTS, game, dirs_exist_ok=True)
    shutil.copy(INPUTS, game / "run.inputs")
    holds = re.findall(r"^(\d+)(.*)$", INPUTS.read_text(), re.MULTILINE)
    (game / "buttons").write_text("".join(
        f"{sum(1 << BUTTONS.index(name) for name in names.split())}\n" * int(ticks) for ticks, names in holds))
    return game


@pytest.fixture(scope="module")
def from_node(folder):
    return run("node", "tour.mjs", cwd=folder).splitlines()


def test_c_with_the_cmake_package(folder, installed, ending):
    run("cmake", "-S", ".", "-B", "c", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={installed}", cwd=folder)
    run("cmake", "--build", "c", cwd=folder)
    assert run(folder / "c/play", cwd=folder).split() == [ending["hash"]] * 2


def test_node(from_node, ending):
    told = dict(line.split(": ", 1) for line in from_node)
    assert told["ticked"] == told["replayed"] == told["restored"] == ending["hash"]
    assert told["read"] == "Lighthouse 13 Headland"
    assert told["hit"] == "true Crate -1 Crate"
    assert told["added"] == "Crab 194 1 true false"
    assert told["error"] == 'the export has no level called "Grenier d\'été"'
    assert told["solved"] == "completable goal"
    assert told["reloaded"] == "false"


def test_node_records_the_versions_of_levels_as_the_native_library_does(folder, from_node, library_folder):
    run("luajit", "tour.lua", cwd=folder, LD_LIBRARY_PATH=library_folder, LUA_PATH=SOURCE / "core/bindings/lua/?.lua")
    assert (folder / "node.inputs").read_text() == (folder / "lua.inputs").read_text()
    assert (folder / "node.inputs").read_text().count("version ") > 10
    assert (folder / "node.save").read_bytes() == (folder / "lua.save").read_bytes()
    assert json.loads(run(LEDGE, "play", SAMPLE, "--inputs", folder / "node.inputs"))["outcome"] == "goal"


def test_webassembly_frees_all_that_a_failure_or_a_closed_game_held(folder):
    assert run("node", "failures.mjs", cwd=folder).split() == ["0"]


def test_the_npm_package_has_types_that_catch_a_mistake(folder):
    run(SOURCE / "third_party/node/node_modules/.bin/tsc", "--noEmit", "--strict", "--module", "nodenext",
        "typed.ts", cwd=folder)


def test_luajit(folder, installed, library_folder, from_node):
    told = run("luajit", "tour.lua", cwd=folder, LD_LIBRARY_PATH=library_folder,
               LUA_PATH=installed / "share/ledge/bindings/?.lua")
    assert told.splitlines() == from_node


def test_csharp_on_mono(folder, installed, library_folder, from_node):
    run("mcs", "-warnaserror", "Tour.cs", installed / "share/ledge/bindings/Ledge.cs", cwd=folder)
    assert run("mono", "Tour.exe", cwd=folder, LD_LIBRARY_PATH=library_folder, LANG="C.UTF-8").splitlines() == from_node


@pytest.mark.skipif(not DOTNET.exists(), reason=".ci/languages has not installed .NET")
def test_csharp_on_dotnet(folder, installed, library_folder, from_node, tmp_path):
    for file in (HOSTS / "Tour.cs", installed / "share/ledge/bindings/Ledge.cs",
                 SOURCE / "core/bindings/csharp/Ledge.csproj"):
        shutil.copy(file, tmp_path)
    quiet = {"DOTNET_CLI_TELEMETRY_OPTOUT": 1, "DOTNET_NOLOGO": 1, "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": 1,
             "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": 1}
    run(DOTNET, "build", "--source", tmp_path, "--output", "out", "--disable-build-servers", "-p:OutputType=Exe",
        "-p:UseAppHost=false", "-p:RunAnalyzers=false", cwd=tmp_path, **quiet)
    told = run(DOTNET, tmp_path / "out/Ledge.dll", cwd=folder, LD_LIBRARY_PATH=library_folder, **quiet)
    assert told.splitlines() == from_node
