"""`ledge diff` on projects and on single files, by hand and from git."""
import json
import shutil
import subprocess

import pytest
from PIL import Image

ADDED, REMOVED, CHANGED = (0x3e, 0xe0, 0x7a, 255), (0xff, 0x4d, 0x6a, 255), (0xff, 0xc5, 0x3d, 255)
PAINTED = 'level "cave"\n  layer "Ground"\n    painted 1 cell at (2, 0): "Q"\n'


def make(ledge, folder, text):
    ledge("import", ledge.write("cave.txt", text), "--to", folder)
    return next((ledge.folder / folder / "levels").iterdir())


@pytest.fixture
def levels(ledge):
    """The level files of the projects "old" and "new", which differ in one cell."""
    old = make(ledge, "old", "P...G\nQ####\n")
    new = shutil.copytree(ledge.folder / "old", ledge.folder / "new") / "levels" / old.name
    level = json.loads(new.read_text())
    rows = next(layer["rows"] for layer in level["layers"] if layer["name"] == "Ground")
    rows[0] = f"0*2 {rows[1].split()[0]} 0 {rows[0].split()[-1]}"
    new.write_text(json.dumps(level))
    return old, new


def test_the_status_says_whether_they_differ(ledge, levels):
    shutil.copytree(ledge.folder / "old", ledge.folder / "same")
    copy = ledge.folder / "same/levels" / levels[0].name
    copy.write_text(json.dumps(json.loads(copy.read_text()), indent=1), encoding="utf-8-sig", newline="\r\n")
    assert ledge("diff", "old", "same").stdout == ""
    for pair in [("old", "new"), ("old/ledge.json", "new/ledge.json"), levels]:
        assert ledge("diff", *pair, status=1).stdout == PAINTED


def test_two_imports_of_a_source_file_are_matched_by_name(ledge, levels):
    make(ledge, "again", ".PQ.G\nQ####\n")
    report = ledge("diff", "old", "again", status=1).stdout
    assert 'level "cave" was made anew' in report and "added" not in report and "removed" not in report
    assert 'painted 1 cell at (2, 0): "Q"' in report and "moved: (0, 0) -> (1, 0)" in report


def test_what_cannot_be_compared_is_refused_by_name(ledge, levels):
    tileset = next((ledge.folder / "old/tilesets").iterdir())
    assert "none: cannot be opened" in ledge.fails("diff", "old", "none")
    assert "is not a Ledge project" in ledge.fails("diff", "old", levels[1])
    assert 'expected "ledge-level"' in ledge.fails("diff", tileset, levels[1])
    assert "cave.txt: is not valid JSON" in ledge.fails("diff", "cave.txt", "cave.txt")
    assert "emptied.json: is not valid JSON" in ledge.fails("diff", levels[0], ledge.write("emptied.json", ""))
    assert "must end in .png" in ledge.fails("diff", "old", "new", "--to", "old/ledge.json")


def test_a_damaged_file_is_named_and_the_rest_is_compared(ledge, levels):
    tileset = next((ledge.folder / "new/tilesets").glob("blocks*"))
    tileset.write_text("{")
    result = ledge("diff", "old", "new", status=2)
    assert tileset.name in result.stderr and result.stdout == PAINTED


@pytest.mark.parametrize("versions", [["HEAD~", "HEAD"], ["HEAD~"]], ids=["commits", "working tree"])
def test_it_serves_as_gits_difftool(ledge, levels, versions):
    def git(*arguments):
        return subprocess.run(["git", "-c", "user.name=a", "-c", "user.email=a@example.org", *arguments],
                              cwd=ledge.folder / "repository", check=True, capture_output=True, text=True).stdout

    game = ledge.folder / "repository/game"
    shutil.copytree(ledge.folder / "old", game)
    git("init")
    git("add", ".")
    git("commit", "-m", "Old")
    shutil.copy(levels[1], game / "levels")
    ledge("import", ledge.write("hill.txt", "P.G\n#R#\n"), "--to", game)
    git("add", ".")
    git("commit", "-m", "New")
    report = git("difftool", "-y", "-x", f"'{ledge.program}' diff", *versions)
    assert PAINTED in report
    assert 'added level "hill"\n' in report and 'added level "hill" of 3 x 2 tiles\n' in report
    assert 'added tile type "R"' in report and 'image "' in report


def colors_of(ledge, *arguments, status=1):
    ledge("diff", *arguments, "--to", "changes.png", status=status)
    picture = Image.open(ledge.folder / "changes.png")
    # The legend at the top has all three colours.
    below_legend = picture.crop((0, 40, picture.width, max(41, picture.height)))
    return {color for _, color in below_legend.getcolors(1 << 24)} & {ADDED, REMOVED, CHANGED}


def test_the_picture_marks_each_kind_of_change_in_its_colour(ledge, levels):
    make(ledge, "moved", ".P..G\nQ####\n")
    assert colors_of(ledge, "old", "new") == {ADDED}
    assert colors_of(ledge, "new", "old") == {REMOVED}
    assert colors_of(ledge, "old", "moved") == {CHANGED}
    assert colors_of(ledge, "old", "old", status=0) == set()


def test_one_cell_of_a_huge_level_is_seen(ledge):
    floor = "\nP" + "#" * 8000 + "\n"
    make(ledge, "old", "." * 8000 + floor)
    make(ledge, "new", "." * 7000 + "o" + floor)
    assert colors_of(ledge, "old", "new") == {ADDED}
    assert Image.open(ledge.folder / "changes.png").width < 2000
