"""Walks each format key by key. Changing a key changes the project, or the report names it, or it says nothing new."""
import copy
import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from imported_project import SavedProject, read_json
from tiled_files import tileset, write_sheet
from tmx_as_json import as_json

EVERY_KEY = Path(__file__).parent / "sources" / "every_key.tmx"
OTHER_WORDS = {"orthogonal": "isometric", "right-down": "left-up", "top": "center", "tile": "grid", "add": "screen",
               "stretch": "preserve-aspect-fit", "index": "topdown", "corner": "mixed", "string": "file",
               "0,0,0,": ",0,0,0", "0,1,0,0,0,0,0,0": "0,0,0,1,0,0,0,0", "0,0 4,0 0,4": "0,0 5,0 0,4",
               "0,0 4,0": "0,0 5,0", "00005a": "07005a", "int": "float", "float": "string",
               "eJxjZGBgAAAACAAC": "eJxjYmBgAAAADAAD"}
# Versions and counters; sizes that the pictures and the cells have; and what has no effect on an orthogonal map.
TILED_RESTATES = {
    "map": "version tiledversion compressionlevel nextlayerid nextobjectid hexsidelength staggeraxis staggerindex "
           "skewx skewy",
    "tileset": "tilecount columns imagewidth imageheight", "image": "width height", "grid": "orientation width height",
    "tile": "imagewidth imageheight", "layer": "id", "objectgroup": "id width height", "imagelayer": "id",
    "group": "id", "property": "propertytype", "item": "propertytype"}
LDTK_RESTATES = ("jsonVersion appBuildId nextUid uid levelId defUid layerDefUid t d realEditorValues cachedPixelData "
                 "dummyWorldIid worldIid layerIid toc type isArray pxOffsetX pxOffsetY tilesetDefUid autoTilesetDefUid "
                 "overrideTilesetUid displayOpacity intGrid pxHei externalLevels").split()


def outcome(ledge, source):
    """The report, and the project without what follows from its ids. None if the file is refused."""
    shutil.rmtree(ledge.folder / "game", ignore_errors=True)
    result = ledge("import", source, "--to", "game", "--template", "platformer", status=None)
    if result.returncode != 0:
        return None
    game = SavedProject(ledge.folder / "game")
    for level in game.levels:
        for layer in level["layers"]:
            layer.update(rows=list(game.cells(level, layer)), seed=None if "rules" not in layer else layer.get("seed"))
        level.update(tiles=None, file=None, origin=None)
    text = json.dumps([{**game.root, "levels": None, "tilesets": None}, game.tilesets, game.levels])
    numbers = {}
    return result.stdout, re.sub("[0-9a-f]{14}", lambda found: str(numbers.setdefault(found[0], len(numbers))), text)


def named_keys(report):
    listed = re.search("These keys were not imported: (.*)", report)
    return {(owner.split()[-1], key) for owner, keys in re.findall(r"([\w -]+) \((.*?)\)", listed[1] if listed else "")
            for key in keys.split(", ")}


def other_value(value):
    if isinstance(value, bool):
        return not value
    if isinstance(value, (int, float)):
        return value + 1 if isinstance(value, int) else value / 2 + 0.1
    if re.fullmatch("#[0-9a-fA-F]{6}", value):
        return "#345678"
    if re.fullmatch(r"\d+(\.\d)?", value):
        return "0" if value == "1" else str(other_value(json.loads(value)))
    return OTHER_WORDS.get(value, value + "x")


@pytest.fixture
def beside(ledge):
    write_sheet(ledge.folder / "sheet.png", (32, 32))
    ledge.write("rock.tsx", tileset().replace('firstgid="1" name="Rock"', 'name="Apart"'))
    ledge.write("crate.tx", '<template><object name="box" width="4" height="4"/></template>')


@pytest.fixture
def references(corpus):
    """Has tmx-map-format.rst and json-map-format.rst of Tiled's manual, and JSON_SCHEMA.json of LDtk's."""
    if not (corpus / "references").is_dir():
        pytest.skip("LEDGE_CORPUS has no folder of references")
    return corpus / "references"


def test_every_attribute_of_a_tmx_map_counts(ledge, beside):
    tree = ElementTree.parse(EVERY_KEY)

    def imported():
        tree.write(ledge.folder / "map.tmx")
        return outcome(ledge, "map.tmx")

    plain = imported()
    counting = named_keys(plain[0]) | {(tag, key) for tag, keys in TILED_RESTATES.items() for key in keys.split()}
    silent = set()
    for element in tree.iter():
        for key, value in list(element.attrib.items()):
            if (element.tag, key) not in counting:
                element.set(key, other_value(value))
                (silent if imported() == plain else counting).add((element.tag, key))
                element.set(key, value)
    assert silent - counting == set()


def leaves(value, owner):
    """The name of the owner, the object and the key of each plain value."""
    for item in value if isinstance(value, list) else []:
        yield from leaves(item, owner)
    for key, member in value.items() if isinstance(value, dict) else []:
        if isinstance(member, (dict, list)):
            yield from leaves(member, key)
        elif member is not None:
            yield owner, value, key


def test_every_key_of_a_json_map_counts(ledge, beside):
    source = as_json(ElementTree.parse(EVERY_KEY).getroot())

    def imported():
        return outcome(ledge, ledge.write("map.tmj", json.dumps(source)))

    plain = imported()
    excused = {key for _, key in named_keys(plain[0])} & {"class", "tile", "backgroundcolor", "preferuntransformed"}
    excused |= set(" ".join(TILED_RESTATES.values()).split()) - {"width", "height"}
    counting = set()
    silent = set()
    for owner, holder, key in leaves(source, "map"):
        if (owner, key) not in counting | named_keys(plain[0]) and key not in excused and owner != "grid":
            value = holder[key]
            holder[key] = other_value(value)
            (silent if imported() == plain else counting).add((owner, key))
            holder[key] = value
    assert silent - counting == set()


def test_those_maps_have_every_key_of_tileds_references(references):
    root = ElementTree.parse(EVERY_KEY).getroot()
    text = (references / "tmx-map-format.rst").read_text(encoding="utf-8")
    sections = re.findall(r"^<(\w+)>\n[-~^']+\n(.*?)(?=^<\w+>\n[-~^']|\Z)", text, re.S | re.M)
    listed = {(tag, key) for tag, body in sections for key in re.findall(r"^-\s+\*+(\w+):\*", body, re.M)}
    within = {"animation": ["frame"], "wangset": ["wangset", "wangcolor", "wangtile"]}
    present = {(element.tag, key) for element in root.iter() for key in element.attrib}
    assert len(listed) > 150
    assert not {(tag, key) for tag, key in listed if all((one, key) not in present for one in within.get(tag, [tag]))}
    text = (references / "json-map-format.rst").read_text(encoding="utf-8")
    keys = set(re.findall(r"^    (\w+),\s+\S", text, re.M))
    assert len(keys) > 100
    # The first two restate where the chunks begin, and the others are a template's, which has tests of its own.
    assert keys - set(re.findall(r'"(\w+)":', json.dumps(as_json(root)))) == {
        "startx", "starty", "object", "tileset"}


def instances_by_type(value, schema, types, found):
    """Sorts the objects of a document by their names in the schema."""
    for choice in schema.get("oneOf", []):
        instances_by_type(value, choice, types, found)
    if isinstance(value, list):
        for item in value:
            instances_by_type(item, schema.get("items", {}), types, found)
    elif isinstance(value, dict) and "$ref" in schema:
        name = schema["$ref"].split("/")[-1]
        found.setdefault(name, []).append(value)
        for key, member in value.items():
            described = types[name]["properties"].get(key, {})
            instances_by_type(None if key in LDTK_RESTATES else member, described, types, found)
    return found


def other_for_schema(value, described):
    if "enum" in described:
        return next(word for word in described["enum"] if word not in (value, None))
    if value is None or isinstance(value, (list, dict)):
        samples = {"integer": 1, "number": 0.5, "boolean": True, "string": "#345678"}
        return next((samples[kind] for kind in described.get("type", []) if kind in samples), None if value else value)
    return other_value(float(value) if "number" in described.get("type", []) else value)


def test_every_key_of_ldtks_schema_counts(ledge, corpus, references):
    schema = read_json(references / "JSON_SCHEMA.json")
    types = {**schema["otherTypes"], "LdtkJsonRoot": schema["LdtkJsonRoot"]}
    shutil.copytree(corpus / "ldtk/samples/atlas", ledge.folder / "atlas")
    sample = read_json(corpus / "ldtk/samples/Test_file_for_API_showing_all_features.ldtk")
    plain = outcome(ledge, ledge.write("game.ldtk", json.dumps(sample)))
    named = {key for _, key in named_keys(plain[0])}
    silent = set()
    tried = 0
    for name in instances_by_type(sample, schema, types, {}):
        for key, described in types[name]["properties"].items():
            if key.startswith("__") or key in LDTK_RESTATES or key in named:
                continue
            changed = copy.deepcopy(sample)
            for instance in instances_by_type(changed, schema, types, {})[name]:
                if (other := other_for_schema(instance.get(key), described)) is not None or key in instance:
                    instance[key] = other
            if changed != sample:
                tried += 1
                if outcome(ledge, ledge.write("game.ldtk", json.dumps(changed))) == plain:
                    silent.add((name, key))
    # The sample has no parallax and a linear layout, and "__bgPos" states what comes of "bgPos".
    assert tried > 80 and silent == {("LayerDef", "parallaxScaling"), ("Level", "worldX"), ("Level", "worldY"),
                                     ("Level", "bgPos")}


def test_an_unknown_key_is_named_in_each_format(ledge, beside):
    ledge.write("map.tmx", EVERY_KEY.read_text(encoding="utf-8").replace('name="Art"', 'name="Art" glow="2"')
                .replace("<ellipse/>", "<star/>"))
    assert {("layer", "glow"), ("object", "star")} <= named_keys(outcome(ledge, "map.tmx")[0])
    ledge.write("game.ogmo", json.dumps({"levelPaths": ["."], "weather": "rain"}))
    ledge.write("room.json", json.dumps({"ogmoVersion": "3.4.0", "width": 16, "height": 16, "layers": [], "tide": 3}))
    assert {("project", "weather"), ("level", "tide")} <= named_keys(outcome(ledge, "game.ogmo")[0])
