"""Rewinding, editing during play, trails, saved runs, and the verdict."""

import json
import os
import subprocess

import pytest

from driver import wait_until
from saved import Saved


@pytest.fixture
def level(start, tmp_path):
    """A floor in row 11, with the start at column 1 and the goal at column 38."""
    file = tmp_path / "bridge.txt"
    file.write_text("\n".join(["." * 40] * 10 + [".P" + "." * 36 + "G.", "#" * 40]))
    editor = start(file)
    editor.click("Dialog/OK")
    return editor


def verdict_becomes(editor, words):
    wait_until(lambda: editor.fact("verdict") == words, f"the verdict {words!r}")


def erase_floor(editor, first, last):
    editor.key("e")
    editor.drag(editor.cell(first, 11), editor.cell(last, 11))
    editor.key("b")


def test_the_verdict_changes_as_a_gap_is_widened_and_closed(level):
    verdict_becomes(level, "Completable")
    erase_floor(level, 10, 13)
    verdict_becomes(level, "Completable")
    erase_floor(level, 14, 24)
    verdict_becomes(level, "Impossible")
    level.click("Toolbar/Verdict")
    wait_until(lambda: level.shows("The search came closest here"), "the closest place")
    level.send("mousemove", *level.cell(15, 11), "mousedown", 1, "mousemove", *level.cell(19, 11))
    assert level.fact("verdict") == "stale"
    level.send("mouseup", 1)
    verdict_becomes(level, "Completable")


def test_a_click_on_a_ghost_tile_paints_its_fix_as_one_step(level):
    erase_floor(level, 10, 19)
    level.click("Toolbar/Verdict")
    wait_until(lambda: level.shows("Canvas/Fix 1"), "the fixes")
    x, y, width, height = level.matches("Canvas/Fix 1")[0]
    level.click((int(x + width / 2), int(y + height / 2)))
    wait_until(lambda: level.fact("verdict") in ("Completable", "Only just"), "a proof")
    level.key("ctrl+z")
    wait_until(lambda: level.shows("Paint fix 1"), "the fixes again")


def test_a_game_is_watched_across_rooms_and_its_soft_lock_accepted(start, tmp_path):
    middle = "#...L....." "..P..k...." "...L....G#"
    top = "".join("#" if letter in "L#" else "." for letter in middle)
    (tmp_path / "keep.txt").write_text("\n".join(["#" * 30, top, top, middle, "#" * 30]))
    (tmp_path / "legend.json").write_text(json.dumps({"k": "key:Red", "L": "lock:Red"}))
    subprocess.run([os.environ["LEDGE"], "import", "keep.txt", "--to", "game", "--rooms", "10x5", "--legend",
                    "legend.json"], cwd=tmp_path, check=True)
    editor = start(tmp_path / "game")
    verdict_becomes(editor, "Soft-lock")
    editor.click("Toolbar/Room")
    editor.click("Accept")
    verdict_becomes(editor, "Completable")
    first = editor.fact("level")
    editor.key("ctrl+F5")
    wait_until(lambda: editor.play_state()["outcome"] == "goal", "the proof to finish")
    assert editor.fact("level") != first
    editor.key("F5", "ctrl+3")
    assert int(editor.fact("route")) > 1


def test_a_walled_off_goal_is_impossible_and_a_high_coin_is_listed(level):
    level.key("shift+o", "p")
    level.drag(level.cell(36, 8), level.cell(39, 11))
    verdict_becomes(level, "Impossible")
    level.key("ctrl+z", "b", "ctrl+7")
    level.click("Search all tiles")
    level.type("coin")
    level.click("Palette/Coin")
    level.click(level.cell(20, 1))
    wait_until(lambda: level.shows("A coin that was not reached"), "the coin to be listed")


def test_the_proof_plays_itself_and_can_be_taken_over(level):
    erase_floor(level, 10, 13)
    verdict_becomes(level, "Completable")
    level.key("ctrl+F5")
    wait_until(lambda: level.play_state()["outcome"] == "goal", "the proof to finish")
    level.key("F4", "F4")
    before = level.play_state()
    assert before["outcome"] == "running"
    assert level.play_until("Left", lambda state: state["x"] < before["x"] - 2)["outcome"] == "running"


def test_rewinding_gives_back_the_very_state_and_play_goes_on_from_it(level):
    level.key("F5")
    level.play_until("Right", lambda state: state["x"] > 6)
    level.key("F9")
    marked = level.play_state()
    level.key(*["F10"] * 9)
    level.key(*["comma"] * 9)
    assert level.play_state() == marked
    x, y, _, height = level.area("Timeline/Run")
    level.click((int(x + 2), int(y + height / 2)))
    assert (level.play_state()["tick"], level.play_state()["x"] < 2) == (0, True)
    assert level.play_until("Left", lambda state: state["x"] == 0)["outcome"] == "running"


def test_painting_during_play_applies_at_once_and_is_one_undo_step(level, tmp_path):
    level.key("F5")
    level.drag(level.cell(6, 10), level.cell(6, 6))
    assert level.play_until("Right", lambda state: state["x"] >= 5.25 and state["tick"] > 90)["x"] == 5.25
    level.key("ctrl+z")
    level.play_until("Right", lambda state: state["x"] > 8)
    level.save(tmp_path / "game")
    assert {y for _, y in Saved(tmp_path / "game").cells()} <= {10, 11}


def test_the_game_can_run_beside_the_editor(level):
    level.menu("Play", "Play beside the editor")
    zoom = level.zoom()
    level.key("F5")
    assert level.shows("Game/Game") and level.zoom() == zoom
    level.key("Home")
    level.drag(level.cell(6, 10), level.cell(6, 6))
    assert level.play_until("Right", lambda state: state["x"] >= 5.25 and state["tick"] > 90)["x"] == 5.25


def test_the_trail_is_simulated_again_as_the_level_changes(level):
    level.key("F5")
    level.play_until("Right", lambda state: state["x"] > 10)
    level.key("F5")
    assert float(level.fact("ghost").split()[0]) > 160
    level.send("mousemove", *level.cell(6, 10), "mousedown", 1)
    assert level.fact("ghost").split()[0] == "84"
    level.send("mouseup", 1)


def test_jump_arcs_follow_the_settings(level):
    level.key("j")
    level.hover(level.cell(20, 10))
    assert level.fact("arcs").startswith("3.5 up")
    level.click("Inspector/Movement")
    level.fill("Inspector/Jump height", 5)
    level.key("Return")
    level.hover(level.cell(20, 10))
    assert level.fact("arcs").startswith("5.0 up")


def test_a_saved_run_fails_the_check_once_it_ends_otherwise(level, tmp_path):
    def check():
        level.save(None if (tmp_path / "game").exists() else tmp_path / "game")
        return subprocess.run([os.environ["LEDGE"], "check", tmp_path / "game"], capture_output=True, text=True)

    level.key("F5")
    level.play_until("Right", lambda state: state["outcome"] == "goal")
    level.click("Timeline/Save the run as a test")
    level.type("Straight on")
    level.key("Return", "F5")
    assert check().returncode == 0
    assert "expect goal" in (tmp_path / "game" / "runs" / "Straight on.inputs").read_text()
    erase_floor(level, 10, 12)
    result = check()
    assert result.returncode == 1 and "Straight on" in result.stdout


def test_overlays_show_what_the_player_touches(level):
    for overlay in ("Boxes", "Cells tested", "Contacts", "Velocity", "Active area", "Tick and frame rates"):
        level.menu("Play", "Overlays", overlay)
    level.key("F5")
    assert level.fact("contacts") == "1"
