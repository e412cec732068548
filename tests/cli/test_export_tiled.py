"""The Tiled export, as docs/export-tiled.md describes it. Tiled's own rasterizer is the judge of the picture."""
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from imported_project import SavedProject
from PIL import Image, ImageChops

SAMPLES = Path(__file__).resolve().parents[2] / "assets" / "samples"
TOLERANCE = 2


@pytest.fixture
def rasterizer():
    if not shutil.which("tmxrasterizer"):
        pytest.skip("tmxrasterizer is not installed")


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def export(ledge, project, folder="out"):
    lines = ledge("export", project, "--to", folder, "--format", "tiled").stdout.splitlines()
    return [ledge.folder / line for line in lines]


def properties(owner):
    return {entry["name"]: entry["value"] for entry in owner.get("properties", [])}


def drawn_by_tiled(path):
    """The level's rectangle, without the objects. The rasterizer pads its picture for layer offsets."""
    data = read(path)
    data["layers"] = [layer for layer in data["layers"] if layer["type"] != "objectgroup"]
    copy = path.with_suffix(".drawn.json")
    copy.write_text(json.dumps(data), encoding="utf-8")
    picture = path.with_suffix(".drawn.png")
    subprocess.run(["tmxrasterizer", "--no-smoothing", copy, picture], check=True, capture_output=True,
                   env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
    left, top = (-min([0] + [layer[key] for layer in data["layers"]]) for key in ("offsetx", "offsety"))
    return Image.open(picture).crop((left, top, left + data["width"] * data["tilewidth"],
                                     top + data["height"] * data["tileheight"]))


def difference(ledge, project, level, path):
    """Colours are weighted by their alpha, as that of a nearly transparent pixel means little."""
    ledge("render", project, "--to", "ledge.png", "--no-entities", *(["--level", level] if level else []))
    ours = Image.open(ledge.folder / "ledge.png").convert("RGBA").convert("RGBa")
    theirs = drawn_by_tiled(path).convert("RGBA").convert("RGBa")
    assert ours.size == theirs.size
    return max(ImageChops.difference(*bands).getextrema()[1] for bands in zip(ours.split(), theirs.split()))


@pytest.mark.parametrize("sample", ["platformer", "village"])
def test_tiled_draws_a_sample_as_ledge_does(ledge, rasterizer, sample):
    project = SAMPLES / sample
    for entry, path in zip(read(project / "ledge.json")["levels"], export(ledge, project), strict=True):
        assert difference(ledge, project, entry["name"], path) <= TOLERANCE, entry["name"]


def test_large_turned_varied_and_loose_tiles_are_drawn_alike(ledge, rasterizer):
    ledge.import_text("P.......\n" + "........\n" * 5)
    game = ledge.folder / "game"
    tileset_file = game / read(game / "ledge.json")["tilesets"][0]
    tileset = read(tileset_file)
    tileset["types"].append({"id": "c0000000000001", "rect": [3, 1, 37, 21], "offset": [-5, 2], "span": [2, 1],
                             "anchor": [1, 0], "variants": [{"rect": [20, 0, 30, 27], "orientation": "sy"}]})
    tileset_file.write_text(json.dumps(tileset))
    level_file = game / read(game / "ledge.json")["levels"][0]["file"]
    level = read(level_file)
    level["tiles"] = {"1": "c0000000000001"}
    level["layers"] = [
        {"id": "d0000000000001", "name": "Art", "kind": "visual", "in_front": True, "tint": "#ff8040",
         "offset": [-9, 4], "rows": ["", "1 1x 1y 1s 1sx 1sy 1sxy 1xy", "", "", "1*8", ""]},
        {"id": "d0000000000002", "name": "Art", "kind": "visual", "cell_size": [32, 24], "offset": [3, 5],
         "rows": ["0 1", "", "0 0 1sx", ""],
         "placed": [{"tile": "c0000000000001x", "position": [41, 33], "opacity": 0.5}]}]
    level_file.write_text(json.dumps(level))
    [path] = export(ledge, "game")
    assert difference(ledge, "game", None, path) <= TOLERANCE
    data = read(path)
    assert {(sheet["tilewidth"], sheet["tileheight"]) for sheet in data["tilesets"]} == {(16, 16)}
    assert len({layer["name"] for layer in data["layers"]}) == len(data["layers"])


def test_behaviours_and_shapes_come_out_on_the_tiles(ledge):
    ledge.import_text("P/^\n###\n")
    data = read(export(ledge, "game")[0])
    tiles = {tile["id"] + sheet["firstgid"]: tile for sheet in data["tilesets"] for tile in sheet["tiles"]}
    cells = next(layer for layer in data["layers"] if layer["name"] == "Ground")["data"]
    slope, hazard, wall = (tiles[cells[index]] for index in (1, 2, 3))
    assert cells[0] == 0
    assert properties(hazard) == {"hazard": True}
    assert properties(wall) == {"solid": True}
    assert [(box["width"], box["height"]) for box in wall["objectgroup"]["objects"]] == [(16, 16)]
    assert [(point["x"], point["y"]) for point in slope["objectgroup"]["objects"][0]["polygon"]] == [
        (0, 16), (16, 0), (16, 16)]


def test_entities_are_objects_that_refer_to_their_paths(ledge):
    project = SAMPLES / "village"
    level = read(project / read(project / "ledge.json")["levels"][0]["file"])
    entities = {entity["id"]: entity for layer in level["layers"] for entity in layer.get("entities", [])}
    objects = {item["id"]: item for layer in read(export(ledge, project)[0])["layers"]
               for item in layer.get("objects", [])}
    exported = {properties(item)["ledge_id"]: item for item in objects.values() if item["type"] != "path"}
    assert exported.keys() == entities.keys()
    walkers = [entity for entity in entities.values() if "path" in entity]
    assert walkers
    for entity in walkers:
        item = exported[entity["id"]]
        assert [item["x"], item["y"]] == entity["position"]
        assert objects[properties(item)["path"]]["polyline"] == [
            {"x": point["x"], "y": point["y"]} for point in entity["path"]["waypoints"]]


def test_a_map_has_the_keys_that_strict_loaders_require(ledge):
    data = read(export(ledge, SAMPLES / "village")[0])
    assert data["tiledversion"].startswith(data["version"] + ".")
    assert {"width", "height", "tilewidth", "tileheight", "nextobjectid", "orientation"} <= data.keys()
    assert all({"firstgid", "image", "margin", "spacing", "name", "tilecount", "columns"} <= tileset.keys()
               for tileset in data["tilesets"])


def test_fields_named_like_links_survive_beside_them_and_come_back(ledge):
    shutil.copytree(SAMPLES / "platformer", ledge.folder / "game")
    own = {name: "my " + name for name in ("role", "path", "destination", "facing", "ledge_id", "field_facing")}
    file = next((ledge.folder / "game/levels").glob("meadow*"))
    level = read(file)
    door = next(entity for layer in level["layers"] for entity in layer.get("entities", []) if "destination" in entity)
    door.update(name="Gate", path={"waypoints": [{"x": 0, "y": 0}, {"x": 32, "y": 0}]},
                properties=[{"name": name, "type": "text", "value": value} for name, value in own.items()])
    file.write_text(json.dumps(level), encoding="utf-8")

    maps = export(ledge, "game")
    objects = {item["id"]: item for layer in read(maps[0])["layers"] for item in layer.get("objects", [])}
    values = properties(next(item for item in objects.values() if item["name"] == "Gate"))
    assert (values["role"], values["destination"], values["ledge_id"]) == ("object", "Caves.tmj", door["id"])
    assert objects[values["path"]]["polyline"] == door["path"]["waypoints"]
    assert values["field_role"] == "my role" and set(values.values()) >= set(own.values())

    ledge("import", *maps, "--to", "again")
    meadow, caves, _ = SavedProject(ledge.folder / "again").levels
    gate = next(entity for layer in meadow["layers"] for entity in layer.get("entities", [])
                if entity.get("name") == "Gate")
    assert gate["destination"] == {"level": caves["id"]} and gate["path"] == door["path"]
    assert own.items() <= properties(gate).items()


def test_fields_of_levels_and_layers_and_a_blend_come_out_and_the_blend_comes_back(ledge):
    shutil.copytree(SAMPLES / "platformer", ledge.folder / "game")
    project_file, level_file = ledge.folder / "game/ledge.json", next((ledge.folder / "game/levels").glob("meadow*"))
    project, level = read(project_file), read(level_file)
    project["fields"] = {"project": [{"id": "70000000000001", "name": "title", "type": "text", "value": "Ours"}],
                         "level": [{"id": "70000000000002", "name": "music", "type": "file", "value": ""}],
                         "layer": [{"id": "70000000000003", "name": "wind", "type": "integer", "value": 3}]}
    level["fields"] = [{"id": "70000000000002", "type": "file", "value": "caves.ogg"}]
    next(layer for layer in level["layers"] if layer["kind"] == "visual")["blend"] = "screen"
    project_file.write_text(json.dumps(project), encoding="utf-8")
    level_file.write_text(json.dumps(level), encoding="utf-8")
    maps = export(ledge, "game")
    meadow, caves = read(maps[0]), read(maps[1])
    assert (properties(meadow)["music"], properties(caves)["music"]) == ("caves.ogg", "")
    assert properties(caves)["title"] == "Ours"
    assert all(properties(layer)["wind"] == 3 for layer in meadow["layers"])
    blended = [layer["name"] for layer in meadow["layers"] if layer.get("mode") == "screen"]
    ledge("import", maps[0], "--to", "again")
    layers = SavedProject(ledge.folder / "again").levels[0]["layers"]
    assert blended and [layer["name"] for layer in layers if layer.get("blend") == "screen"] == blended


def test_only_an_earlier_export_is_replaced(ledge):
    ledge.import_text("P.\n##\n")
    [path] = export(ledge, "game")
    first = ledge.files("out")
    export(ledge, "game")
    assert ledge.files("out") == first
    path.write_text('{"type": "map"}')
    edited = ledge.files("out")
    assert "not replaced" in ledge.fails("export", "game", "--to", "out", "--format", "tiled")
    assert ledge.files("out") == edited


@pytest.mark.parametrize("source", [
    "rs-tiled/tiled_repeat.tmx", "examples/perspective_walls.tmx", "examples/sewers.tmx",
    "examples/orthogonal-outside.tmx",
    "examples/forest/forest.tmx", "rs-tiled/tiled_flipped.tmx", "rs-tiled/tiled_group_layers.tmx",
    "pytiled/layer_tests/all_layer_types/map.json", "phaser-platformers/post-2/assets/tilemaps/platformer.tmx"])
def test_an_imported_map_is_drawn_the_same_when_exported_again(ledge, corpus, rasterizer, source):
    ledge("import", corpus / "tiled" / source, "--to", "game")
    assert difference(ledge, "game", None, export(ledge, "game")[0]) <= TOLERANCE
