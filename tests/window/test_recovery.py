"""Work comes back after the editor is killed, and earlier saved versions can be restored.

LEDGE_KILL_ROUNDS sets how often the editor is killed at a random moment.
"""

import os
import random
import subprocess
import threading
import time

import pytest

from driver import wait_until
from saved import Saved
from wine import command_for

OFFER = "Recover unsaved work"
ALLOWED_LOSS = 1  # Seconds.


@pytest.fixture
def restart(start):
    return lambda *arguments: start(*arguments, keep_unsaved=True)


def logs(editor):
    return list(editor.home.glob(".local/state/ledge/recovery/*/log"))


def paint_and_wait_for_the_log(editor, *cell):
    sizes = [log.stat().st_size for log in logs(editor)]
    editor.click(editor.cell(*cell))
    wait_until(lambda: [log.stat().st_size for log in logs(editor)] != sizes, "the recovery log")


def edit_until_killed(editor, chance, can_save):
    """Returns each state that the level was asked to take, with the time by which the editor had taken it."""
    places = {(x, y): editor.cell(x, y) for x in range(2, 30) for y in range(2, 14)}
    free = chance.sample(sorted(places), len(places))
    painted = []
    states = [[frozenset(), 0]]
    killed = []
    killer = threading.Timer(chance.uniform(0.2, 2.5), lambda: (killed.append(time.monotonic()), editor.close()))
    killer.start()
    try:
        while free:
            if painted and chance.random() < 0.2:
                painted.pop()
                command = ["key", "--delay", 0, "ctrl+z"]
            else:
                painted.append(free.pop())
                command = ["mousemove", *places[painted[-1]], "click", "--delay", 0, 1]
            states.append([frozenset(painted), float("inf")])
            due = editor.probe()["markers"] + len(editor.marker_keys)
            save = ["ctrl+s"] if can_save and chance.random() < 0.3 else []
            editor.xdotool(*command, "key", "--delay", 0, *save, *editor.marker_keys)
            wait_until(lambda: editor.has_handled(due), "the edit")
            states[-1][1] = time.monotonic()
    except AssertionError:
        assert killed, "the editor ended by itself"
    killer.join()
    return states, killed[0]


@pytest.mark.parametrize("seed", range(int(os.environ.get("LEDGE_KILL_ROUNDS", 4))))
def test_a_kill_at_any_moment_loses_less_than_a_second(editor, restart, tmp_path, seed, record_property):
    folder = tmp_path / "game"
    was_saved = seed % 4 != 0
    if was_saved:
        editor.save(folder)
    states, death = edit_until_killed(editor, random.Random(seed), was_saved)
    record_property("killed while writing", any(folder.rglob(".*")))

    editor = restart(folder) if was_saved else restart()
    if editor.fact("dialog") == OFFER:
        editor.click("Dialog/Recover")
        assert not editor.fact("dialog")
        editor.save(None if was_saved else folder)
    recovered = set(Saved(folder).cells()) if folder.exists() else set()

    newest = max((index for index, (cells, _) in enumerate(states) if cells == recovered), default=None)
    assert newest is not None, "the level was never in this state"
    lost_seconds = max([0] + [death - finished for _, finished in states[newest + 1:]])
    record_property("seconds lost", lost_seconds)
    assert lost_seconds < ALLOWED_LOSS


def test_the_offer_can_wait_and_discarding_asks(editor, restart):
    paint_and_wait_for_the_log(editor, 3, 3)
    editor = restart()
    assert editor.fact("choice") == "Never saved"
    editor.click("Dialog/Not now")
    editor.menu("File", "Recover unsaved work")
    editor.click("Dialog/Discard…")
    editor.click("Dialog/Cancel")
    assert editor.fact("dialog") == OFFER
    editor.click("Dialog/Discard…")
    editor.click("Dialog/Discard")
    assert not editor.fact("dialog") and not logs(editor)


def test_nothing_is_offered_after_choosing_not_to_save_or_while_its_editor_runs(editor, restart):
    paint_and_wait_for_the_log(editor, 3, 3)
    second = subprocess.Popen(command_for(os.environ["LEDGE"]), cwd=editor.home,
                              env={**editor.environment, "LEDGE_UI_PROBE": "second.json"})
    try:
        probe = editor.home / "second.json"
        wait_until(lambda: probe.exists() and '"busy":""' in probe.read_text().replace(" ", ""), "the second editor")
        assert OFFER not in probe.read_text()
    finally:
        second.kill()
        second.wait()
    if editor.is_for_windows:
        # Wine gives the keyboard back only to a window that is clicked.
        editor.take_window(" Ledge$")
        editor.xdotool("mousemove", 800, 10, "sleep", 0.5, "click", 1, "sleep", 0.5)
    editor.key("ctrl+q")
    editor.xdotool("mousemove", *editor.locate("Dialog/Don't save"), "click", 1)
    assert editor.process.wait(60) == 0
    assert not restart().fact("dialog")


def test_an_earlier_version_is_restored_as_an_edit(editor, saved):
    for x in (3, 4, 5):
        editor.click(editor.cell(x, 3))
        saved()
    editor.menu("File", "Earlier versions")
    editor.key("Down")
    assert "levels/" in editor.fact("choice")
    editor.click("Dialog/Restore")
    assert editor.fact("save") == "Unsaved changes"
    assert set(saved().cells()) == {(3, 3), (4, 3)}
    editor.key("ctrl+z")
    assert len(saved().cells()) == 3


def test_a_damaged_level_is_restored_from_the_last_whole_version(editor, saved):
    editor.click(editor.cell(3, 3))
    project = saved()
    file = project.folder / project.project["levels"][0]["file"]
    file.write_text("{")
    wait_until(lambda: editor.fact("problems") == "1 error", "the damage to show")
    editor.menu("File", "Earlier versions")
    editor.key("Up")
    assert "is unreadable" in editor.fact("choice")
    editor.click("Dialog/Cancel")
    editor.menu("File", "Earlier versions")
    editor.key("Return")
    assert set(saved().cells()) == {(3, 3)}
    assert file.with_suffix(".json.damaged").read_text() == "{"


def test_a_project_that_no_longer_opens_offers_its_versions(editor, saved, restart, tmp_path):
    editor.click(editor.cell(3, 3))
    saved()
    editor.close()
    (tmp_path / "game" / "ledge.json").write_text("")
    editor = restart(tmp_path / "game")
    editor.click("Dialog/Earlier versions…")
    editor.click("Dialog/Open a copy")
    editor.save(tmp_path / "rescued")
    assert set(Saved(tmp_path / "rescued").cells()) == {(3, 3)}
