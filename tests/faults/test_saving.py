"""Whichever call of a save fails, and wherever the process is stopped, the project is the old one or the new one."""
import os
import resource
import signal
import subprocess

import pytest

KINDS = ["fail", "keep-failing", "kill", "short"]
JOURNAL = ".ledge-journal.json"


def command_of(bench, task):
    return {"new": [bench.ledge, "new", "game"],
            "import": [bench.ledge, "import", "east.txt", "west.txt", "--to", "game"],
            "edit": [bench.probe, "edit", "game"]}[task]


def rehearse(bench, command):
    """The calls of a run without faults, which is then taken back."""
    bench.keep()
    bench.succeed(*command)
    calls = bench.calls()
    bench.bring_back()
    return calls


def commit_among(calls):
    return max(number for number, call in enumerate(calls) if call.second_path.name == JOURNAL)


def check_every_fault(bench, command, kind, next_save):
    """`next_save` must then leave just the files of the one project or the other, with no leftovers."""
    calls = rehearse(bench, command)
    old = bench.project()
    next_save()
    files = {old: bench.files()}
    bench.bring_back()
    untouched = bench.files()
    bench.succeed(*command)
    new = bench.project()
    files[new] = bench.files()
    assert old != new
    seen = set()
    for result in bench.each_fault(command, kind, calls):
        project = bench.project()
        assert project in {0: [new], 2: [old], bench.killed: [old, new]}[result.returncode]
        if kind == "fail" and result.returncode == 2 and f"game/{JOURNAL}" not in untouched:
            assert bench.files() == untouched
        seen.add(project)
        if result.returncode != 0 or bench.files() != files[new]:
            next_save()
        assert bench.files() == files[project]
    assert seen == ({new} if kind == "short" else {old, new})


@pytest.mark.parametrize("kind", KINDS)
def test_a_first_save_is_whole_or_absent_and_can_be_repeated(bench, kind):
    command = command_of(bench, "new")

    # Once the journal is gone, the save is over: `new` refuses the project, and only clears the lock away.
    def repeat():
        is_over = (bench.folder / "game/ledge.json").exists() and not (bench.folder / "game" / JOURNAL).exists()
        assert bench.run(command).returncode == (2 if is_over else 0)

    check_every_fault(bench, command, kind, repeat)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("task", ["import", "edit"])
def test_a_save_of_several_files_is_all_or_nothing(game, task, kind):
    check_every_fault(game, command_of(game, task), kind, lambda: game.succeed(game.probe, "save", "game"))


@pytest.mark.parametrize("kind", ["fail", "kill"])
def test_so_is_a_save_through_a_linked_folder(linux, game, kind):
    (game.folder / "game/levels").rename(game.folder / "shared")
    (game.folder / "game/levels").symlink_to("../shared")
    check_every_fault(game, command_of(game, "edit"), kind, lambda: game.succeed(game.probe, "save", "game"))


@pytest.mark.parametrize("kind", ["fail", "kill"])
@pytest.mark.parametrize("committed", [False, True])
def test_so_is_the_save_after_a_stopped_save(game, committed, kind):
    edit = command_of(game, "edit")
    game.run(edit, "kill", commit_among(rehearse(game, edit)) + committed)
    assert (game.folder / "game" / JOURNAL).exists() == committed
    assert any(name.endswith(".tmp") for name in game.files())
    calls = rehearse(game, edit)
    old = game.project()
    game.succeed(*edit)
    new = game.project()
    assert not any("/." in name for name in game.files())
    for result in game.each_fault(edit, kind, calls):
        assert game.project() in {0: [new], 2: [old], game.killed: [old, new]}[result.returncode]


@pytest.mark.parametrize("task", ["import", "edit"])
def test_each_step_is_on_the_disk_before_the_next_relies_on_it(game, task):
    calls = rehearse(game, command_of(game, task))
    commit = commit_among(calls)
    done = max(number for number, call in enumerate(calls) if call.name == "remove")
    changes = [number for number in range(commit + 1, done) if calls[number].name in ("rename", "remove")]

    def is_synced(path, after, before):
        return any(call.name == "fsync" and call.path == path for call in calls[after:before])

    project = game.folder / "game"
    assert calls[done].path == project / JOURNAL and len(changes) >= 5
    for number, call in enumerate(calls):
        if call.name in ("create", "write", "mkdir"):
            assert number < commit and (call.name == "mkdir" or call.path.suffix == ".tmp")
            assert is_synced(call.path if call.name == "write" else call.path.parent, number, commit), call
    assert is_synced(project, commit, changes[0])
    assert all(is_synced(calls[number].path.parent, number, done) for number in changes)
    assert is_synced(project, done, len(calls))


def test_only_changed_files_are_written(game):
    assert not [call for call in rehearse(game, [game.probe, "save", "game"]) if call.name not in ("open", "close")]
    calls = rehearse(game, [game.ledge, "import", "west.txt", "--to", "game"])
    written = sorted(call.second_path.name.split("-")[0] for call in calls if call.name == "rename")
    assert written == [".ledge", "ledge.json", "west"]


@pytest.mark.parametrize("committed", [False, True])
def test_a_second_writer_waits_for_the_first_and_undoes_nothing(linux, game, committed):
    edit = command_of(game, "edit")
    pause = commit_among(rehearse(game, edit)) + committed
    first = game.start(edit, "pause", pause)
    try:
        assert os.WIFSTOPPED(os.waitpid(first.pid, os.WUNTRACED)[1])
        files = game.files()
        second = game.start(command_of(game, "import"))
        with pytest.raises(subprocess.TimeoutExpired):
            second.wait(0.5)
        assert game.files() == files
    finally:
        first.send_signal(signal.SIGCONT)
    errors = second.communicate()[1]
    assert first.wait() == 0
    # It read the project before the first writer's commit, unless it was slow to start.
    assert second.returncode == 0 or "was changed by something else" in errors
    assert '"Added"' in game.project() and ('"west"' in game.project()) == (second.returncode == 0)
    assert not any("/." in name for name in game.files())


def test_a_real_limit_on_file_size_leaves_the_old_project(linux, game):
    command = command_of(game, "import")
    old = game.files()
    game.keep()
    game.succeed(*command)
    new = game.files()
    sizes = sorted(len(content) for name, content in new.items() if old.get(name) != content)
    for limit in [0, 1, *[size - 1 for size in sizes], sizes[-1]]:
        game.bring_back()
        result = subprocess.run(command, cwd=game.folder, capture_output=True, encoding="utf-8", check=False,
                                preexec_fn=lambda most=limit: resource.setrlimit(resource.RLIMIT_FSIZE, (most, most)))
        if limit < sizes[-1]:
            assert result.returncode == 2 and "cannot be written: File too large" in result.stderr
        assert game.files() == (old if limit < sizes[-1] else new)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_the_owner_the_group_and_the_permissions_are_kept(linux, game):
    file = game.folder / "game/ledge.json"
    os.chown(file, 1234, 5678)
    file.chmod(0o660)
    game.succeed(*command_of(game, "import"))
    assert (file.stat().st_uid, file.stat().st_gid, file.stat().st_mode & 0o777) == (1234, 5678, 0o660)
