"""Each command, as docs/command-line.md describes it."""
import json
import re
import resource

import pytest
from PIL import Image

FLAT = "P.o....G\n########\n"


def limit(kind, size):
    return lambda: resource.setrlimit(kind, (size, size))


def level_file(ledge):
    return next((ledge.folder / "game/levels").iterdir())


def test_version_and_help_need_no_display(ledge):
    assert re.fullmatch(r"ledge \d+\.\d+\.\d+\n", ledge("--version").stdout)
    assert "--legend" in ledge("import", "--help").stdout


@pytest.mark.parametrize("arguments, cause", [
    (["new"], "DIR is required"),
    (["exprot", "game", "--to", "out"], "exprot is not a command"),
    (["new", ""], "the path is empty"),
    (["new", "game", "other"], "other"),
    (["new", "game", "--template", "racing"], "racing"),
    (["new", "game", "--sheet", "none.png"], "none.png: cannot be read"),
    (["import", "none.txt", "--to", "game"], "none.txt: cannot be read"),
    (["export", "none", "--to", "out"], "none: cannot be opened"),
    (["export", ".", "--to", "out"], "is not a Ledge project"),
    (["export", "game", "--to", "out", "--format", "gif"], "gif"),
])
def test_a_wrong_call_says_why_and_writes_nothing(ledge, arguments, cause):
    assert cause in ledge.fails(*arguments)
    assert not list(ledge.folder.iterdir())


@pytest.mark.parametrize("template, inputs", [
    ("platformer", "86 right\n30 right jump\n50 right\n30 right jump\n20 right\n90 up\n60 right\n"),
    ("topdown", "25 down\n60 right\n8 down\n200 right\n25 left\n60 up\n"),
])
def test_a_new_project_can_be_played_to_its_goal(ledge, template, inputs):
    ledge("new", "game", "--template", template)
    assert ledge.play(inputs)[0]["outcome"] == "goal"


def test_new_leaves_an_existing_project_alone(ledge):
    ledge("new", "game")
    before = ledge.files("game")
    assert "already holds a project" in ledge.fails("new", "game", "--template", "topdown")
    assert ledge.files("game") == before


def test_new_cuts_a_sheet_and_copies_it_unchanged(ledge):
    ledge("new", "first")
    sheet = next((ledge.folder / "first/images").iterdir()).rename(ledge.folder / "My Sheet.png")
    assert "15 tiles of 16 x 16 pixels" in ledge("new", "game", "--sheet", sheet).stdout
    assert sheet.read_bytes() in ledge.files("game").values()
    assert ledge.play("5")[0]["on_ground"]


def test_the_same_import_gives_the_same_bytes(ledge):
    ledge.import_text("P?é\n###\n")
    ledge("import", "level.txt", "--to", "elsewhere")
    assert ledge.files("game") == ledge.files("elsewhere")


def test_import_adds_to_a_project_and_changes_only_its_list(ledge):
    ledge("new", "game")
    before = ledge.files("game")
    ledge.import_text(FLAT, name="Höhle 2")
    after = ledge.files("game")
    assert [name for name in before if before[name] != after[name]] == ["ledge.json"]
    assert ledge.play("100 right", "--level", "Höhle 2")[0]["outcome"] == "goal"
    assert ledge.play("level Höhle 2\n100 right")[0]["outcome"] == "goal"


def test_import_follows_a_legend_and_reports_other_characters(ledge):
    legend = ledge.write("legend.json", '{"X": "solid", "!": "hazard"}')
    assert "'?' is not in the legend" in ledge.import_text("P?.!\nXXXX\n", "--legend", legend).stdout
    assert ledge.play("100 right")[0]["outcome"] == "dead"


@pytest.mark.parametrize("name", ["map.tmx", "map.JSON", "map.csv", "sheet.png"])
def test_one_file_that_is_no_text_level_stops_the_whole_import(ledge, name):
    assert name in ledge.fails("import", ledge.write("good.txt", FLAT), ledge.write(name, FLAT), "--to", "game")
    assert not (ledge.folder / "game").exists()


def test_an_import_that_runs_out_of_room_leaves_the_project_whole(ledge):
    ledge("new", "game")
    before = ledge.files("game")
    ledge.write("flat.txt", FLAT)
    small_files = limit(resource.RLIMIT_FSIZE, len(before["ledge.json"]))
    assert "ledge.json: cannot be written" in ledge.fails("import", "flat.txt", "--to", "game", preexec_fn=small_files)
    assert ledge.files("game") == before


def test_export_keeps_awkward_names_inside_its_folder(ledge):
    names = ["../x", "CON", "Cave", "cave"]
    for _ in names:
        ledge.import_text(FLAT)
    project = json.loads(ledge.files("game")["ledge.json"])
    for level, name in zip(project["levels"], names):
        level["name"] = name
    ledge.write("game/ledge.json", json.dumps(project))
    written = ledge("export", "game/ledge.json", "--to", "out").stdout.splitlines()
    assert written == ["out/_._x.json", "out/_CON.json", "out/Cave.json", "out/cave-2.json"]


def render(ledge, *options):
    ledge("render", "game", "--to", "pictures/level.png", *options)
    return Image.open(ledge.folder / "pictures/level.png").convert("RGBA")


def test_render_draws_the_tiles_exactly_on_a_transparent_picture(ledge):
    ledge.import_text("P..\n#.#\n")
    solid = Image.open(next((ledge.folder / "game/images").iterdir())).crop((0, 0, 16, 16))
    expected = Image.new("RGBA", (48, 32))
    expected.paste(solid, (0, 16))
    expected.paste(solid, (32, 16))
    assert render(ledge, "--no-entities") == expected


def test_each_render_option_adds_its_part(ledge):
    ledge.import_text("P..\n#.#\n")
    start, sky, ground = (8, 8), (40, 4), (8, 24)
    plain = render(ledge)
    assert plain.getpixel(start)[3] > 0
    assert render(ledge, "--background").getpixel(sky) == (0x2b, 0x35, 0x50, 255)
    assert render(ledge, "--collision").getpixel(ground) != plain.getpixel(ground)


def test_render_writes_no_picture_that_would_be_wrong(ledge):
    ledge.import_text(FLAT)
    assert "must end in .png" in ledge.fails("render", "game", "--to", "game/ledge.json")
    sheet = next((ledge.folder / "game/images").iterdir())
    sheet.unlink()
    assert sheet.name in ledge.fails("render", "game", "--to", "level.png")
    assert not (ledge.folder / "level.png").exists()


def test_play_stops_at_the_goal_and_traces_each_tick(ledge):
    ledge.import_text(FLAT)
    [last] = ledge.play("1000 right")
    assert (last["outcome"], last["collected"], last["on_ground"]) == ("goal", 1, True)
    trace = ledge.play("1000 right", "--trace")
    assert [state["tick"] for state in trace] == list(range(1, last["tick"] + 1))
    assert trace[-1] == last


def test_set_changes_the_movement(ledge):
    ledge.import_text("P" + "." * 20 + "\n" + "#" * 21)
    trace = ledge.play("60 right", "--set", "run_speed=3", "--set", "tick_rate=30", "--trace")
    assert trace[59]["x"] - trace[29]["x"] == pytest.approx(3, abs=0.01)


def test_an_unmet_expectation_is_a_finding(ledge):
    ledge.import_text(FLAT)
    assert ledge.play("expect goal\n5 right", status=1)[0]["outcome"] == "running"


@pytest.mark.parametrize("inputs, options, cause", [
    ("5\n5 fly", [], r"run\.inputs.*2.*fly"),
    ("5", ["--level", "none"], 'no level is called "none"; the levels are "level"'),
    ("5", ["--set", "speed=3"], "speed"),
    ("5", ["--set", "run_speed=-1"], "run_speed"),
])
def test_play_refuses_bad_input_by_name(ledge, inputs, options, cause):
    ledge.import_text(FLAT)
    assert re.search(cause, ledge.fails("play", "game", "--inputs", ledge.write("run.inputs", inputs), *options))


def test_a_damaged_level_stops_only_itself(ledge):
    ledge.import_text(FLAT, name="bad")
    damaged = level_file(ledge)
    damaged.write_text("{")
    ledge.import_text(FLAT, name="good")
    assert ledge.play("100 right", "--level", "good")[0]["outcome"] == "goal"
    assert damaged.name in ledge.fails("export", "game", "--to", "out")
    assert damaged.read_text() == "{"


def test_a_level_is_not_played_without_its_tileset(ledge):
    ledge.import_text(FLAT)
    tileset = next((ledge.folder / "game/tilesets").iterdir())
    tileset.unlink()
    assert tileset.name in ledge.fails("play", "game", "--inputs", ledge.write("run.inputs", "5"))


def test_a_small_file_that_claims_too_many_cells_is_refused(ledge):
    ledge.import_text(FLAT)
    level = json.loads(level_file(ledge).read_text())
    tile = next(iter(level["tiles"]))
    level["size"] = [16384, 16384]
    for layer in level["layers"][:3]:
        layer["rows"] = [f"{tile}*16384" if row % 32 == 0 else "" for row in range(16384)]
    level_file(ledge).write_text(json.dumps(level))
    assert "more painted cells than the limit" in ledge.fails("export", "game", "--to", "out")


def test_every_corpus_text_level_starts_on_the_ground(ledge, corpus):
    legend = ledge.write("legend.json", json.dumps({character: "solid" for character in "XS?Q<>[]Bb"}))
    files = sorted((corpus / "ascii/levels").iterdir())
    assert files
    ledge("import", *files, "--to", "game", "--legend", legend)
    for file in files:
        [state] = ledge.play("30", "--level", file.stem)
        assert (state["on_ground"], state["outcome"]) == (True, "running"), file
