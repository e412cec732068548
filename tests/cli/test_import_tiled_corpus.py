"""Other people's Tiled maps: they look as Tiled draws them, and the platformers play."""
import json
import math
import os
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
from conftest import Ledge
from PIL import ImageChops
from tiled_files import Imported, largest_difference, tiled_picture

# Tiled 1.8 ignores the sub-rectangles of tiles.
DRAWN_WRONGLY_BY_TILED = {"forest.tmx"}


def xml_layers(parent):
    return [{**node.attrib, "type": node.tag, "layers": xml_layers(node)}
            for node in parent if node.tag in ("layer", "objectgroup", "imagelayer", "group")]


def maps_in(corpus):
    for path in sorted((corpus / "tiled").rglob("*")):
        if path.suffix == ".tmx":
            root = ElementTree.parse(path).getroot()
            yield path, {**root.attrib, "layers": xml_layers(root)}
        elif path.suffix == ".json" and "orientation" in (content := json.loads(path.read_bytes())):
            yield path, content


def leaves(group, x=0, y=0):
    for layer in group["layers"]:
        place = x + float(layer.get("offsetx", 0)), y + float(layer.get("offsety", 0))
        yield from leaves(layer, *place) if layer["type"] == "group" else [(layer, *place)]


def look_from_the_parallax_origin(imported, content):
    """Ledge draws scrolling layers as they are seen from the level's middle, and Tiled as from that origin."""
    level = imported.levels[0]
    for layer in level["layers"]:
        for index, axis in enumerate("xy" if "parallax" in layer and layer["kind"] != "entities" else ""):
            middle = level["size"][index] * level["tile_size"][index] // 2
            apart = middle - float(content.get("parallaxorigin" + axis, 0))
            layer.setdefault("offset", [0, 0])[index] -= math.floor(apart * (1 - layer["parallax"].get(axis, 1)) + 0.5)
    imported.ledge.write(f'{imported.name}/{imported.project["levels"][0]["file"]}', json.dumps(level))


def difference_from_tiled(folder, path, content):
    folder.mkdir()
    imported = Imported(Ledge(folder), path)
    if path.name in DRAWN_WRONGLY_BY_TILED:
        return 0
    look_from_the_parallax_origin(imported, content)
    layers = list(leaves(content))
    hidden = [layer["name"] for layer, _, _ in layers if layer["type"] == "objectgroup"]
    padding = [math.ceil(max([0] + [-entry[axis] for entry in layers])) for axis in (1, 2)]
    # Tiled 1.8 reads the repeating of an image layer only from XML.
    if any(layer.get("repeatx") is True or layer.get("repeaty") is True for layer, _, _ in layers):
        path = path.with_suffix(".tmx")
    ours, theirs = imported.picture(), tiled_picture(path, folder, hidden)
    if "turned hexagons" in imported.notes:
        # A pixel on the edge of a turned picture may be rounded either way.
        bands = ImageChops.difference(ours.convert("RGBa"), theirs.convert("RGBa")).split()
        return 0 if max(sum(band.histogram()[3:]) for band in bands) <= 8 else 255
    return largest_difference(ours, theirs, padding)


def test_every_map_looks_as_tiled_draws_it(tmp_path, corpus):
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        work = {str(path): pool.submit(difference_from_tiled, tmp_path / str(number), path, content)
                for number, (path, content) in enumerate(maps_in(corpus))}
    differences = {name: job.result() for name, job in work.items()}
    assert len(differences) > 50
    assert {name: difference for name, difference in differences.items() if difference > 2} == {}


def test_maps_on_other_grids_look_the_same_when_exported_again(tmp_path, corpus):
    others = {path: content["orientation"] for path, content in maps_in(corpus)
              if content["orientation"] != "orthogonal"}
    assert set(others.values()) == {"isometric", "staggered", "hexagonal"}
    for number, path in enumerate(others):
        (folder := tmp_path / str(number)).mkdir()
        imported = Imported(Ledge(folder), path)
        assert "Nothing collides" in imported.notes
        exported = folder / imported.ledge("export", "game", "--to", "out", "--format", "tiled").stdout.strip()
        hidden = [layer["name"] for layer in json.loads(exported.read_bytes())["layers"] if "objects" in layer]
        assert largest_difference(imported.picture(), tiled_picture(exported, folder, hidden)) <= 2, path


@pytest.mark.parametrize("name", ["post-2/assets/tilemaps/platformer.tmx", "post-5/assets/tilemaps/level.tmx",
                                  "post-5/assets/tilemaps/level.json"])
def test_a_phaser_platformer_plays_at_once(ledge, corpus, name):
    assert "Spawn Point" in Imported(ledge, corpus / "tiled/phaser-platformers" / name).notes
    landed = ledge.play("90")[-1]
    walked = ledge.play("90\n12 right\n20")[-1]
    assert landed["on_ground"] and landed["outcome"] == "running"
    assert walked["x"] > landed["x"] + 1 and walked["outcome"] == "running"
