"""Whichever call of an export or a render fails, and wherever it is stopped, each file is whole."""
import os
import signal

import pytest

TASKS = {"json": ["export", "game", "--to", "out"],
         "tiled": ["export", "game", "--to", "out", "--format", "tiled"],
         "text": ["export", "game", "--to", "out", "--format", "text"],
         "render": ["render", "game", "--level", "cave", "--to", "out/cave.png"]}


def rehearse_second_run(game, task):
    """The command, the files before and after it, and its calls, when it replaces its earlier output."""
    command = [game.ledge, *TASKS[task]]
    game.succeed(*command)
    for level in (game.folder / "game/levels").iterdir():
        rows = level.read_text().split('"rows": [\n')
        level.write_text(rows[0] + "".join('"rows": [\n' + part.replace("*3", "*2", 1) for part in rows[1:]))
    game.keep()
    old = game.files()
    game.succeed(*command)
    assert game.files() != old
    return command, old, game.files(), game.calls()


def shown(files):
    return {name: content for name, content in files.items() if not name.endswith((".tmp", ".ledge-exports"))}


@pytest.mark.parametrize("kind", ["fail", "kill", "short"])
@pytest.mark.parametrize("task", TASKS)
def test_each_file_is_the_old_or_the_new_one_and_the_next_run_clears_up(game, task, kind):
    command, old, new, calls = rehearse_second_run(game, task)
    for result in game.each_fault(command, kind, calls):
        files = game.files()
        assert shown(files).keys() == shown(new).keys()
        assert all(content in (old[name], new[name]) for name, content in shown(files).items())
        assert result.returncode != 0 or files == new
        if not any(call.name == "rename" for call in game.calls()):
            assert shown(files) == shown(old)
        if kind == "kill":
            game.succeed(*command)
            assert shown(game.files()) == shown(new)
        assert game.files().keys() == new.keys()


@pytest.mark.parametrize("task", TASKS)
def test_files_are_synced_before_any_is_renamed_and_the_folder_after(game, task):
    calls = rehearse_second_run(game, task)[3]
    renames = [number for number, call in enumerate(calls) if call.name == "rename"]
    synced = {call.path for call in calls[:renames[0]] if call.name == "fsync"}
    assert {calls[number].path for number in renames} == synced
    assert game.folder / "out" in {call.path for call in calls[renames[-1]:] if call.name == "fsync"}


def test_clearing_up_spares_a_running_export_and_the_files_of_others(linux, game):
    command, _, new, calls = rehearse_second_run(game, "json")
    others = {"out/.notes.tmp": b"a", "out/.ledge-notes.tmp": b"b", "out/.level.json.00000000000005.tmp": b"c"}
    for name, content in others.items():
        (game.folder / name).write_bytes(content)
    first = game.start(command, "pause", [call.name for call in calls].index("rename"))
    try:
        assert os.WIFSTOPPED(os.waitpid(first.pid, os.WUNTRACED)[1])
        game.succeed(*command)
    finally:
        first.send_signal(signal.SIGCONT)
    assert first.wait() == 0
    assert game.files() == new | others
