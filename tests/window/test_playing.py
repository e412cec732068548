"""The play-test's input, time and settings."""

import pytest

from driver import wait_until
from saved import Saved


@pytest.fixture
def playing(start, tmp_path):
    level = tmp_path / "flat.txt"
    level.write_text("\n".join(["." * 200] * 12 + ["." * 100 + "P" + "." * 99, "#" * 200]))
    editor = start(level)
    editor.click("Dialog/OK")
    editor.key("F5")
    return editor


def after_ticks(editor, ticks):
    until = editor.play_state()["tick"] + ticks
    return wait_until(lambda: (state := editor.play_state())["tick"] >= until and state, f"{ticks} ticks")


def test_typing_in_a_field_never_moves_the_player(playing):
    before = playing.play_state()
    playing.click("Inspector/Level")
    playing.fill("Inspector/Name", "dad was ")
    with playing.holding("d"):
        after = after_ticks(playing, 10)
    assert (after["x"], after["y"]) == (before["x"], before["y"])


def test_losing_the_focus_releases_the_buttons(playing):
    with playing.holding("Right"):
        wait_until(lambda: playing.play_state()["x"] > 102, "the player to run")
        with playing.out_of_focus():
            stopped = after_ticks(playing, 30)
            assert after_ticks(playing, 10)["x"] == stopped["x"]


def test_a_tap_between_two_ticks_still_jumps(playing):
    ground = playing.play_state()["y"]
    playing.key("F9", "space", "F10")
    assert playing.play_state()["y"] < ground


def test_pausing_stops_time_and_a_step_is_one_tick(playing):
    playing.key("F9")
    tick = playing.play_state()["tick"]
    playing.key("F10", "F10", "F10")
    assert playing.play_state()["tick"] == tick + 3
    playing.key("shift+F10")
    assert playing.play_state()["tick"] == tick + 4, "Shift is the dash button."


def test_a_level_overrides_the_projects_settings_while_it_plays(playing, tmp_path):
    playing.click("Inspector/Movement")
    playing.choose("Inspector/Preset", "Inspector/Tight")
    playing.click("Inspector/This level")
    playing.fill("Inspector/Jump height", 7)
    playing.key("Return")
    ground = playing.play_state()["y"]
    playing.play_until("space", lambda state: state["y"] < ground - 6)
    playing.save(tmp_path / "game")
    saved = Saved(tmp_path / "game")
    assert saved.project["movement"]["run_speed"] == 11.25 and saved.level()["movement"] == {"jump_height": 7}
