"""Projects and maps from someone else: awkward names, cycles, and files that they have no business reading."""
import csv
import io
import json
import os
import re
import struct

import pytest

from imported_project import read_json
from test_import_ldtk import small_project, write_project
from tiled_files import layer, objects, tileset, tmx, write_sheet

NAMES = ["../x", "/tmp/x", "..", "CON", "conout$", "com\u00b9.txt", "100%s ##a", "{0}", "Cave", "cave", "a\\..\\b"]
SECRET = b"the password is swordfish"


def edit_json(path, change):
    content = read_json(path)
    change(content)
    path.write_text(json.dumps(content))


def everything(folder):
    return {path for path in folder.rglob("*") if not path.is_dir()}


@pytest.fixture
def named(ledge):
    """The project deep/game, with a level of each of NAMES."""
    project = small_project()
    project["levels"] = [{**project["levels"][0], "iid": name, "identifier": name} for name in NAMES]
    file = write_project(ledge, project)
    before = everything(ledge.folder)
    ledge("import", file, "--to", "deep/game")
    assert all(path.is_relative_to(ledge.folder / "deep/game") for path in everything(ledge.folder) - before)


def test_awkward_names_are_kept_as_typed(ledge, named):
    report = json.loads(ledge("check", "deep/game", "--goal-only", "--json").stdout)
    assert [level["name"] for level in report["levels"]] == NAMES


@pytest.mark.parametrize("command, extension", [
    (["export", "--format", "json", "--to"], ".json"), (["export", "--format", "tiled", "--to"], ".tmj"),
    (["export", "--format", "csv", "--to"], ".csv"), (["export", "--format", "text", "--to"], ".txt"),
    (["check", "--goal-only", "--proofs"], ".inputs")])
def test_each_awkward_name_gets_a_plain_file_inside_the_folder(ledge, named, command, extension):
    before = everything(ledge.folder)
    ledge(*command, "deep/out", "deep/game")
    written = everything(ledge.folder) - before
    assert {path.parent for path in written} == {ledge.folder / "deep/out"}
    of_games = (".game.inputs", "ledge-game.json")
    of_levels = [path for path in written if path.suffix == extension and not path.name.endswith(of_games)]
    assert len({path.name.lower() for path in of_levels}) == len(NAMES)
    assert not [path for path in written if re.search(r"^(con|conout\$|com.)\.|\\", path.name.lower())]


@pytest.mark.parametrize("files, cause", [
    ({"map.tmx": tmx('<tileset source="a.tsx"/>'), "a.tsx": '<map><tileset source="a.tsx"/></map>'},
     "a.tsx: is not a Tiled tileset"),
    ({"map.tmx": tmx('<tileset source="a.tsx"/>'), "a.tsx": '<tileset source="a.tsx"/>'}, "refers to yet another"),
    ({"map.tmx": tmx(objects('<object template="a.tx"/>')), "a.tx": '<template><object template="a.tx"/></template>'},
     "refers to yet another"),
    ({"map.tmx": tmx(objects('<object template="a.tx"/>')),
      "a.tx": '<template><tileset source="a.tx"/><object/></template>'}, "a.tx: is not a Tiled tileset"),
    ({"a.world": json.dumps({"maps": [{"fileName": "a.world"}]})}, "a.world: is not a Tiled map"),
    ({"a.ldtk": json.dumps({"defaultGridSize": 8, "defs": {}, "levels": [{"uid": 1, "externalRelPath": "a.ldtk"}]})},
     'a.ldtk: "identifier" is missing'),
], ids=["map as tileset", "tileset", "template", "template as tileset", "world", "external level"])
def test_files_that_refer_to_themselves_are_refused(ledge, files, cause):
    first, *_ = (ledge.write(name, text) for name, text in files.items())
    assert cause in ledge.fails("import", first, "--to", "game")


def make_target(folder, kind):
    """Returns the path that a map would give for something that is no image."""
    (folder / "secret").write_bytes(SECRET)
    if kind == "link":
        (folder / "bait.png").symlink_to(folder / "secret")
    elif kind == "pipe":
        os.mkfifo(folder / "bait.png")
    elif kind == "device":
        (folder / "bait.png").symlink_to("/dev/zero")
    elif kind == "loop":
        (folder / "bait.png").symlink_to("bait.png")
    elif kind == "like a TGA":
        (folder / "bait.png").write_bytes(struct.pack("<BBB9xHHBB", 0, 0, 3, 2, 2, 8, 0) + SECRET)
    return str(folder / "secret") if kind == "absolute" else "bait.png"


KINDS = pytest.mark.parametrize("kind", ["link", "pipe", "device", "loop", "like a TGA", "absolute"])


@KINDS
@pytest.mark.parametrize("source", ["tiled", "ldtk", "atlas"])
def test_an_import_copies_nothing_but_images(ledge, kind, source):
    path = make_target(ledge.folder, kind)
    project = small_project()
    project["defs"]["tilesets"][0]["relPath"] = path
    frames = [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}}]
    text = {"tiled": tmx(tileset(size=(1, 1), image=f'source="{path}"')), "ldtk": json.dumps(project),
            "atlas": json.dumps({"frames": frames, "meta": {"image": path}})}[source]
    assert path in ledge.fails("import", ledge.write("theirs.json", text), "--to", "game", timeout=60)
    assert not (ledge.folder / "game").exists()


@KINDS
@pytest.mark.parametrize("form", ["json", "tiled"])
def test_an_export_copies_nothing_but_images(ledge, kind, form):
    ledge.import_text("P\n#")
    path = make_target(ledge.folder / "game", kind)
    edit_json(next((ledge.folder / "game/tilesets").iterdir()), lambda content: content.update(image=path))
    assert path in ledge.fails("export", "game", "--format", form, "--to", "out", timeout=60)
    assert not everything(ledge.folder / "out")


@pytest.mark.parametrize("use", ['<tileset source="secret.json"/>', objects('<object template="secret.json"/>')])
def test_a_map_cannot_pass_off_other_json_as_a_tileset_or_a_template(ledge, use):
    ledge.write("secret.json", json.dumps({"name": "swordfish", "object": {"name": "swordfish"}}))
    assert "secret.json: is not a Tiled" in ledge.fails("import", ledge.write("map.tmx", tmx(use)), "--to", "game")


@pytest.mark.parametrize("separator", ",;\t")
def test_no_name_of_a_tile_becomes_a_formula_whichever_separator_a_spreadsheet_expects(ledge, separator):
    names = ["=1+1", "+A1", "-A1", "@SUM(1)", " =1", "\t=1", "a;=1", "a\t=1", "a\n=1", 'a",=1', "\uff1d1", "sep=x"]
    write_sheet(ledge.folder / "sheet.png", (8 * len(names), 8))
    ledge("import", ledge.write("map.tmx", tmx(tileset() + layer([range(1, len(names) + 1)]), (len(names), 1))),
          "--to", "game")
    edit_json(next((ledge.folder / "game/tilesets").glob("rock*")),
              lambda content: [tile.update(name=name) for tile, name in zip(content["types"], names)])
    ledge("export", "game", "--format", "csv", "--to", "out")
    text = (ledge.folder / "out/map.csv").read_text(encoding="utf-8")
    cells = [cell.strip() for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert "'=1+1" in text and not [cell for cell in cells if cell.startswith((*"=+-@\uff1d", "sep="))]
