"""A save that the system refuses says why, harms nothing, and leads to Save As."""

import os
import resource
import shutil
import subprocess

import pytest

from driver import wait_until
from saved import Saved, files_in


def check_failed_save(editor, folder, cause, mend):
    before = files_in(folder)
    editor.key("ctrl+s")
    assert editor.fact("dialog") == "The project was not saved"
    assert str(folder) in editor.fact("message") and cause in editor.fact("message")
    assert editor.fact("save") == "Unsaved changes"
    assert files_in(folder) == before
    mend()
    editor.settle()
    editor.click("Dialog/Save as…")
    editor.choose_path(folder.with_name("rescued"))
    assert editor.fact("save") == "Saved"
    assert (3, 3) in Saved(folder.with_name("rescued")).cells()
    assert files_in(folder) == before


def test_a_limit_on_file_size_leaves_the_work_unsaved_until_save_as(start, tmp_path):
    folder = tmp_path / "game"
    subprocess.run([os.environ["LEDGE"], "new", folder], check=True)
    # The level must be larger than the file through which the tests see the window.
    limit = 200_000
    level = next((folder / "levels").iterdir())
    level.write_text(level.read_text().replace("{", '{"notes": "' + "x" * limit + '",', 1))
    editor = start(folder)
    usual = resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, (limit, usual[1]))
    editor.click(editor.cell(3, 3))
    # The recovery store meets the limit first.
    wait_until(lambda: editor.fact("dialog") == "Unsaved work is not protected", "the warning")
    editor.settle()
    editor.click("Dialog/OK")
    check_failed_save(editor, folder, "cannot be written: File too large",
                      lambda: resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, usual))


@pytest.mark.parametrize("read_only", [".", "levels"])
def test_so_does_a_read_only_folder(start, tmp_path, monkeypatch, read_only):
    folder = tmp_path / "game"
    subprocess.run([os.environ["LEDGE"], "new", folder], check=True)
    (folder / read_only).chmod(0o555)
    if os.geteuid() == 0:
        # Root writes anywhere, so the editor is started without that right.
        launcher = tmp_path / "launcher"
        launcher.write_text(f'#!/bin/sh\nexec {shutil.which("setpriv")} --bounding-set=-dac_override '
                            f'"{os.path.abspath(os.environ["LEDGE"])}" "$@"\n')
        launcher.chmod(0o755)
        monkeypatch.setenv("LEDGE", str(launcher))
    editor = start(folder)
    editor.click(editor.cell(3, 3))
    check_failed_save(editor, folder, "cannot be written: Permission denied", lambda: None)
