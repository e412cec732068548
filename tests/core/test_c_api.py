"""Calls every function that ledge.h declares, with null handles, missing texts and numbers out of all range."""
import ctypes
import itertools
import json
import math
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parents[2]
LEDGE = Path(os.environ["LEDGE"]).resolve()
LIBRARY = LEDGE.parent / "core/libledge.so"
TYPES = {"void": None, "int32_t": ctypes.c_int32, "double": ctypes.c_double, "const char*": ctypes.c_char_p}
BAD_CALL, BAD_INPUT = -1, -2


def declarations():
    """By name: the result's type, and the type and name of each parameter."""
    header = (SOURCE / "core/include/ledge/ledge.h").read_text()
    found = re.findall(r"^LEDGE_API (.*?) (ledge_\w+)\((.*?)\);", header, re.MULTILINE | re.DOTALL)
    return {name: (result, [part.strip().rsplit(" ", 1) for part in parameters.split(",") if part != "void"])
            for result, name, parameters in found}


DECLARED = declarations()
ON_A_GAME = [name for name, (result, parameters) in DECLARED.items()
             if parameters and parameters[0][1] == "game" and result != "void"]


@pytest.fixture(scope="module")
def c():
    library = ctypes.CDLL(LIBRARY)
    for name, (result, parameters) in DECLARED.items():
        function = getattr(library, name)
        function.restype = TYPES.get(result, ctypes.c_void_p)
        function.argtypes = [TYPES.get(kind, ctypes.c_void_p) for kind, _ in parameters]
    return library


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    folder = tmp_path_factory.mktemp("Été export")
    subprocess.run([LEDGE, "export", SOURCE / "assets/samples/lighthouse", "--to", folder], check=True)
    return folder


@pytest.fixture
def game(c, export):
    handle = c.ledge_open(bytes(export))
    yield handle
    c.ledge_close(handle)


def test_the_library_shows_what_the_header_declares_and_nothing_else():
    symbols = subprocess.run(["nm", "--dynamic", "--defined-only", LIBRARY], check=True, capture_output=True, text=True)
    assert {line.split()[-1] for line in symbols.stdout.splitlines()} == set(DECLARED)


@pytest.mark.parametrize("binding", ["javascript/ledge.js", "lua/ledge.lua", "csharp/Ledge.cs"])
def test_each_binding_calls_every_function_of_a_game(binding):
    text = (SOURCE / "core/bindings" / binding).read_text()
    assert set(re.findall(r'[."](ledge_\w+)', text)) >= set(ON_A_GAME)


def test_nulls_are_errors_and_never_crashes(c):
    for name, (_, parameters) in DECLARED.items():
        result = getattr(c, name)(*(0 if kind in ("int32_t", "double") else None for kind, _ in parameters))
        if name in ON_A_GAME or name in ("ledge_open", "ledge_open_files", "ledge_files_put", "ledge_files_needed"):
            assert result in (None, BAD_CALL), name
            assert c.ledge_error().endswith(b" is NULL"), name


def test_wild_arguments_leave_a_game_that_plays_draws_and_saves(c, export):
    good = {"layer": b"Ground", "type": b"Crab", "tile": b"Crate", "thing": b"Player start", "name": b"Coins",
            "key": b"dash", "inputs": b"3 right"}
    wild = {"int32_t": [-2**31, -1, 2**31 - 1], "const char*": [None, b"", b"\xff/1/x/-9", b"1/2/3/4", b"0/0"],
            "double": [math.nan, math.inf, -1e300, -6e7, 6e7, -0.5]}
    fresh = c.ledge_open(bytes(export))
    for name in set(ON_A_GAME) - {"ledge_copy", "ledge_restore", "ledge_solve"}:
        parameters = DECLARED[name][1][1:]
        usual = [good.get(called) if "*" in kind else 1 for kind, called in parameters]
        for place, (kind, _) in enumerate(parameters):
            for value in wild.get(kind, []):
                game = c.ledge_copy(fresh)
                getattr(c, name)(game, *usual[:place], value, *usual[place + 1:])
                assert c.ledge_tick(game, 2) and c.ledge_draw(game, 1, 0) >= 0 and c.ledge_save(game), (name, value)
                c.ledge_close(game)
    c.ledge_close(fresh)


def test_a_damaged_save_is_an_error(c, game):
    saved = c.ledge_save(game)
    address = ctypes.cast(c.ledge_text, ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p))(saved)
    whole = ctypes.string_at(address, c.ledge_size(saved))
    assert c.ledge_restore(game, whole, len(whole)) == 0
    assert c.ledge_restore(game, whole, len(whole) - 1) == BAD_INPUT
    assert c.ledge_error() == b"the save cannot be restored: it is damaged or cut short"
    assert c.ledge_restore(game, None, 5) == c.ledge_restore(game, whole, -1) == BAD_CALL


def places_in(value, way=()):
    """The way to every value, but to only the first item of each list."""
    yield way
    parts = value.items() if isinstance(value, dict) else enumerate(value[:1]) if isinstance(value, list) else []
    for key, part in parts:
        yield from places_in(part, (*way, key))


@pytest.mark.parametrize("file", ["ledge-game.json", "Landing.json"])
def test_an_export_with_any_value_spoiled_opens_and_draws_or_is_named_in_an_error(c, export, tmp_path, file):
    folder = shutil.copytree(export, tmp_path / "export")
    text = (folder / file).read_text()
    refusals = 0
    for way, spoiled in zip(list(places_in(json.loads(text)))[1:], itertools.cycle([-7, "../x", 2**31, [], None])):
        root = holder = json.loads(text)
        for key in way[:-1]:
            holder = holder[key]
        holder[way[-1]] = spoiled
        (folder / file).write_text(json.dumps(root))
        game = c.ledge_open(bytes(folder))
        if game and c.ledge_tick(game, 2) and c.ledge_draw(game, 1, 0) >= 0:
            assert c.ledge_entities(game, None, None)
        else:
            assert b".json: " in c.ledge_error(), way
            refusals += 1
        c.ledge_close(game)
    assert refusals > 30
