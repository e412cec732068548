"""Changes that git or another program makes to an open project are taken in, and never written over."""

import os
import shutil
import subprocess

import pytest

from driver import wait_until
from saved import files_in


@pytest.fixture
def git(editor, saved, tmp_path):
    """The editor shows the branch `main`, which is empty. The branch `other` has a tile at (5, 3)."""
    def run(*arguments):
        subprocess.run(["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *arguments],
                       cwd=tmp_path / "game", check=True, capture_output=True)

    saved()
    run("init", "-b", "main")
    run("add", ".")
    run("commit", "-m", "Empty")
    run("checkout", "-b", "other")
    editor.click(editor.cell(5, 3))
    saved()
    run("commit", "-am", "Paint")
    editor.key("ctrl+z")
    saved()
    run("checkout", "-f", "main")
    return run


def wait_for_notice(editor, words):
    wait_until(lambda: words in (editor.fact("notice") or ""), words)
    editor.settle()


def test_a_branch_switch_reloads(editor, saved, git):
    git("checkout", "other")
    wait_for_notice(editor, "was reloaded")
    assert editor.fact("save") == "Saved"
    editor.click(editor.cell(3, 3))
    assert set(saved().cells()) == {(3, 3), (5, 3)}


def test_a_clash_is_shown_and_nothing_is_saved(editor, git, tmp_path):
    editor.key("x")
    editor.click(editor.cell(5, 3))
    git("checkout", "other")
    theirs = files_in(tmp_path / "game" / "levels")
    editor.key("ctrl+s")
    assert "clash in 1 place" in editor.fact("message")
    editor.click("Dialog/OK")
    assert editor.fact("save") == "Unsaved changes" and files_in(tmp_path / "game" / "levels") == theirs


def test_a_clash_stops_quitting_once(editor, git):
    editor.key("x")
    editor.click(editor.cell(5, 3))
    editor.key("ctrl+q")
    git("checkout", "other")
    editor.click("Dialog/Save")
    assert "clash in 1 place" in editor.fact("message")
    editor.click("Dialog/OK")
    assert not editor.fact("dialog") and editor.fact("save") == "Unsaved changes"
    editor.key("ctrl+q")
    editor.xdotool("mousemove", *editor.locate("Dialog/Save"), "click", 1)
    assert editor.process.wait(60) == 0


def test_an_unsaved_erasure_outlasts_a_stash(editor, saved, git):
    editor.click(editor.cell(3, 3))
    saved()
    editor.key("ctrl+z")
    git("stash")
    wait_for_notice(editor, "merged with yours")
    assert editor.fact("save") == "Unsaved changes"
    editor.click(editor.cell(7, 3))
    git("stash", "pop")
    assert set(saved().cells()) == {(7, 3)}


@pytest.mark.parametrize("pattern", ["ledge.json", "levels/*.json"])
def test_an_unreadable_file_is_reported_once_and_followed_when_it_is_mended(editor, saved, git, tmp_path, pattern):
    [file] = (tmp_path / "game").glob(pattern)
    editor.click(editor.cell(3, 3))
    file.write_text("<<<<<<< HEAD\n" + file.read_text() + "=======\n>>>>>>> other\n")
    wait_until(lambda: "conflict" in (editor.fact("message") or ""), "the message")
    editor.settle()
    editor.click("Dialog/OK")
    assert not editor.fact("dialog")
    git("checkout", "-f", "other")
    wait_for_notice(editor, "merged with yours")
    assert set(saved().cells()) == {(3, 3), (5, 3)}


def test_a_merge_that_stops_at_a_conflict_opens_problems(editor, saved, git):
    editor.key("x")
    editor.click(editor.cell(5, 3))
    subprocess.run([os.environ["LEDGE"], "merge", "--install", saved().folder], check=True)
    git("add", ".")
    git("commit", "-m", "Paint it flipped")
    with pytest.raises(subprocess.CalledProcessError):
        git("merge", "other")
    wait_for_notice(editor, "left conflicts")
    wait_until(lambda: editor.shows("Bottom/Take theirs"), "the conflict")


def test_a_deleted_folder_can_be_saved_again(editor, saved, tmp_path):
    editor.click(editor.cell(3, 3))
    before = files_in(saved().folder)
    shutil.rmtree(tmp_path / "game")
    wait_until(lambda: editor.fact("dialog"), "the message")
    editor.settle()
    editor.click("Dialog/OK")
    editor.save()
    assert files_in(tmp_path / "game") == before
