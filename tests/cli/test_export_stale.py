"""An export removes what the same project wrote earlier and no longer needs, and nothing else."""
import json
import shutil
from pathlib import Path

import pytest

SAMPLES = Path(__file__).resolve().parents[2] / "assets" / "samples"
EXTENSIONS = {"json": ".json", "tiled": ".tmj", "csv": ".csv", "text": ".txt", "tmx": ".tmx"}
FIRST_FORMATS = ["json", "tiled", "csv", "text"]
RECORD = ".ledge-exports"
each_format = pytest.mark.parametrize("kind", EXTENSIONS)


@pytest.fixture(autouse=True)
def game(ledge):
    """Its levels are Meadow, Caves and Keep, and doors lead from each to the next."""
    shutil.copytree(SAMPLES / "platformer", ledge.folder / "game")


def change(ledge, edit, project="game"):
    file = ledge.folder / project / "ledge.json"
    root = json.loads(file.read_text(encoding="utf-8"))
    edit(root)
    file.write_text(json.dumps(root), encoding="utf-8")


def rename_keep(root):
    root["levels"][-1]["name"] = "Tower"


def delete_meadow(root):
    del root["levels"][0]


def export(ledge, kind, *options, project="game", folder="out", status=0):
    ledge("export", project, "--to", folder, "--format", kind, *options, status=status)
    return {name: content for name, content in ledge.files(folder).items() if name != RECORD}


def forget_owners(ledge):
    """Leaves the folder as release 0.1 did."""
    record = ledge.folder / "out" / RECORD
    lines = [line for line in record.read_text().splitlines(keepends=True) if "\t" not in line]
    record.write_text("".join(lines)) if lines else record.unlink()


@each_format
@pytest.mark.parametrize("edit", [rename_keep, delete_meadow, lambda root: root.update(name="Sequel")])
def test_the_folder_ends_as_a_fresh_export_would(ledge, kind, edit):
    export(ledge, kind)
    change(ledge, edit)
    assert export(ledge, kind) == export(ledge, kind, folder="fresh")
    assert "Keep" not in (ledge.folder / "out" / RECORD).read_text() or edit is not rename_keep


@each_format
def test_so_it_does_after_the_project_has_moved(ledge, kind):
    export(ledge, kind)
    change(ledge, delete_meadow)
    (ledge.folder / "game").rename(ledge.folder / "moved")
    assert export(ledge, kind, project="moved") == export(ledge, kind, project="moved", folder="fresh")


@pytest.mark.parametrize("kind, edit", [(kind, rename_keep) for kind in FIRST_FORMATS] + [("json", delete_meadow)])
def test_and_after_an_export_that_noted_no_owner(ledge, kind, edit):
    export(ledge, kind)
    forget_owners(ledge)
    change(ledge, edit)
    assert export(ledge, kind) == export(ledge, kind, folder="fresh")


@pytest.mark.parametrize("kind", FIRST_FORMATS)
@pytest.mark.parametrize("has_owners", [True, False])
def test_the_files_of_the_user_of_other_projects_and_of_other_formats_stay(ledge, kind, has_owners):
    shutil.copytree(SAMPLES / "village", ledge.folder / "village")
    export(ledge, kind, project="village")
    export(ledge, "json" if kind != "json" else "csv")
    others = set(ledge.files("out"))
    keep = "Keep" + EXTENSIONS[kind]
    mine = {"Backup of " + keep: export(ledge, kind)[keep], "notes.json": b"{}", "hero-0123abcd.png": b"art"}
    for name, content in mine.items():
        (ledge.folder / "out" / name).write_bytes(content)
    if not has_owners:
        forget_owners(ledge)
    change(ledge, rename_keep)
    files = export(ledge, kind)
    assert keep not in files and set(files) >= (others | set(mine)) - {RECORD}


@each_format
def test_a_copy_of_the_project_is_another_project(ledge, kind):
    first = export(ledge, kind)
    shutil.copytree(ledge.folder / "game", ledge.folder / "copy")
    export(ledge, kind, project="copy")
    change(ledge, delete_meadow, "copy")
    files = export(ledge, kind, project="copy")
    assert files.keys() == first.keys()
    lists_of_levels = (".world", "ledge-game.json")
    assert all(files[name] == first[name] for name in files if not name.endswith(lists_of_levels))


@each_format
def test_a_file_that_was_edited_since_stays(ledge, kind):
    name = "Meadow" + EXTENSIONS[kind]
    edited = export(ledge, kind)[name] + b"\n"
    (ledge.folder / "out" / name).write_bytes(edited)
    change(ledge, delete_meadow)
    assert export(ledge, kind)[name] == edited


@each_format
def test_nothing_goes_until_every_level_is_exported(ledge, kind):
    first = export(ledge, kind)
    change(ledge, rename_keep)
    assert set(export(ledge, kind, "--level", "Tower")) >= set(first)
    meadow = next((ledge.folder / "game/levels").glob("meadow*"))
    whole = meadow.read_bytes()
    meadow.write_text("{")
    assert set(export(ledge, kind, status=2)) >= set(first)
    meadow.write_bytes(whole)
    assert export(ledge, kind) == export(ledge, kind, folder="fresh")


def test_a_record_cannot_name_a_file_outside_its_folder(ledge):
    export(ledge, "json")
    (ledge.folder / "out/Meadow.json").rename(ledge.folder / "Meadow.json")
    record = ledge.folder / "out" / RECORD
    record.write_text(record.read_text().replace("\tMeadow.json", "\t../Meadow.json"))
    export(ledge, "json")
    assert (ledge.folder / "Meadow.json").exists()
