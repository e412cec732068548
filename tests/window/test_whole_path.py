"""From a sprite sheet to a level that is played, saved, reopened and exported."""

import json

import jsonschema

from driver import wait_until
from saved import SAMPLES, Saved, block, files_in


def test_a_sheet_becomes_a_played_saved_and_exported_level(start, sheet, tmp_path):
    editor = start()
    editor.click("New from a sprite sheet")
    editor.type(str(sheet))
    assert wait_until(lambda: editor.fact("preview"), "the preview") == "64 × 48 px"
    editor.key("Return")
    assert editor.shows("Dialog/4 × 3 tiles")
    editor.click("Dialog/Solid tiles")
    editor.fill("Dialog/Name", "Quarry")
    editor.click("Dialog/Create")

    editor.click(editor.cell(2, 1, view="Palette"))
    editor.fill("Inspector/Name", "Granite 100%s ##a")
    editor.click("Inspector/Solid")
    editor.drag(editor.cell(2, 15), editor.cell(14, 15))

    editor.click("Palette/Entities")
    editor.click("Palette/Player start")
    editor.click(editor.cell(3, 14))
    editor.click("Palette/Goal")
    editor.click(editor.cell(12, 14))

    editor.key("F5")
    end = editor.play_until("Right", lambda state: state["outcome"] != "running")
    assert end["outcome"] == "goal" and end["on_ground"]
    editor.key("F5")
    editor.save(tmp_path / "game")
    editor.xdotool("key", "ctrl+q")
    assert editor.process.wait(60) == 0

    saved = Saved(tmp_path / "game")
    assert saved.rects() == dict.fromkeys(block(2, 15, 14, 15), (32, 16))
    granite = saved.cells()[2, 15][0]
    assert (granite["name"], granite["behaviour"]) == ("Granite 100%s ##a", {"flags": ["solid"]})
    assert [entity["position"] for entity in saved.entities("Player start")] == [[48, 224]]
    assert [entity["position"][0] for entity in saved.entities("Goal")] == [192]
    assert (tmp_path / "game" / saved.tilesets[0]["image"]).read_bytes() == sheet.read_bytes()

    editor = start()
    editor.click("Start/Quarry")
    editor.menu("File", "Export")
    editor.choose_path(tmp_path / "out")
    [file] = set((tmp_path / "out").glob("*.json")) - {tmp_path / "out/ledge-game.json"}
    export = json.loads(file.read_text(encoding="utf-8"))
    jsonschema.validate(export, json.loads((SAMPLES.parent / "schemas" / "export.schema.json").read_text()))
    ground = next(layer for layer in export["layers"] if layer["name"] == "Ground")
    width = saved.level()["size"][0]
    painted = {(index % width, index // width) for index, cell in enumerate(ground["cells"]) if cell}
    assert painted == block(2, 15, 14, 15)
    assert [tile["name"] for tile in export["tiles"] if "solid" in tile["behaviour"]["flags"]] == [granite["name"]]


def test_a_dropped_text_level_plays_and_is_left_as_it_was(start, tmp_path):
    level = tmp_path / "Cave 1.txt"
    level.write_text("..........\nP..o.o...G\n##########\n")
    editor = start()
    editor.drop(level)
    editor.click("Dialog/OK")
    editor.save(tmp_path / "game")
    before = files_in(tmp_path / "game")
    editor.click("Toolbar/Play")
    assert editor.play_until("d", lambda state: state["outcome"] == "goal")["collected"] == 2
    editor.click("Toolbar/Stop")
    assert editor.play_state() is None and editor.fact("save") == "Saved"
    editor.save()
    assert files_in(tmp_path / "game") == before


def test_a_level_of_the_corpus_can_be_walked(start, corpus, tmp_path):
    editor = start(corpus / "ascii" / "levels" / "mario-1-1.txt")
    editor.click("Dialog/OK")
    editor.click(editor.cell(1, 13), button=3)
    editor.click("Inspector/Solid")
    editor.key("F5")
    assert editor.play_until("Right", lambda state: state["x"] > 8)["on_ground"]


def test_a_sample_opens_as_a_copy(start, tmp_path):
    before = files_in(SAMPLES)
    editor = start()
    editor.click("Start/Village")
    editor.click(editor.cell(5, 5))
    editor.save(tmp_path / "mine")
    assert files_in(SAMPLES) == before
    assert Saved(tmp_path / "mine").project["name"] == "Village"
    assert Saved(tmp_path / "mine").level() != Saved(SAMPLES / "village").level()


def test_a_template_starts_playable(start):
    editor = start()
    editor.click("New from a template")
    editor.type("Dungeon")
    editor.click("Dialog/Top-down")
    editor.key("Return", "F5")
    first = editor.play_state()
    assert editor.play_until("Down", lambda state: state["y"] > first["y"] + 0.5)["x"] == first["x"]


def test_a_floor_seen_from_above_can_be_made_slippery(start, sheet, tmp_path):
    editor = start(sheet)
    editor.click("Dialog/Top-down")
    editor.click("Dialog/Create")
    editor.click(editor.cell(2, 1, view="Palette"))
    editor.fill("Inspector/Friction", 0.25)
    editor.key("Return")
    editor.save(tmp_path / "rink")
    assert {"friction": 0.25} in [kind.get("behaviour") for kind in Saved(tmp_path / "rink").types.values()]
