"""Real files against the published schemas, with an independent validator."""
import json
import re
from pathlib import Path

import jsonschema
import pytest

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = sorted(path.parent for path in ROOT.glob("assets/samples/*/ledge.json"))


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def closed(schema):
    """Refuses unknown keys too, so that a field which Ledge writes cannot be missing from its schema."""
    if not isinstance(schema, dict):
        return schema
    result = {key: closed(value) for key, value in schema.items()}
    if schema.get("type") == "object" and "properties" in schema:
        result.setdefault("additionalProperties", False)
    return result


def validate(document, kind):
    schema = read_json(ROOT / f"assets/schemas/{kind}.schema.json")
    # The export's schema adds keys under conditions, which closing it would shut out.
    schema = schema if kind == "export" else closed(schema)
    known = {"export.schema.json": read_json(ROOT / "assets/schemas/export.schema.json")}
    jsonschema.validate(document, schema, resolver=jsonschema.RefResolver.from_schema(schema, store=known))


def validate_with_export(ledge, folder):
    project = read_json(folder / "ledge.json")
    validate(project, "project")
    for file in project["tilesets"]:
        validate(read_json(folder / file), "tileset")
    for level in project["levels"]:
        validate(read_json(folder / level["file"]), "level")
    exported = ledge("export", folder, "--to", "out").stdout.splitlines()
    assert len(exported) == len(project["levels"])
    for file in exported:
        validate(read_json(ledge.folder / file), "export")
    validate(read_json(ledge.folder / "out/ledge-game.json"), "game")


@pytest.mark.parametrize("template", ["platformer", "topdown"])
def test_new_and_imported_projects_and_their_exports_are_valid(ledge, template):
    ledge("new", "game", "--template", template)
    ledge.import_text("P?o=^H/\\G\n#########\n")
    validate_with_export(ledge, ledge.folder / "game")


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_the_samples_and_their_exports_are_valid(ledge, sample):
    validate_with_export(ledge, sample)


def manual_examples():
    manual = (ROOT / "docs/project-format.md").read_text(encoding="utf-8")
    return re.findall(r"```json\n(.*?)```", manual, re.DOTALL)


def test_the_manuals_examples_are_a_valid_project(ledge):
    ledge("new", "game")
    next((ledge.folder / "game/images").iterdir()).rename(ledge.folder / "game/images/rock.png")
    files = ["ledge.json", "tilesets/rock.json", "levels/entrance.json"]
    for file, text in zip(files, manual_examples(), strict=True):
        ledge.write("game/" + file, text)
    validate_with_export(ledge, ledge.folder / "game")
    assert ledge.play("100 right")[0]["x"] > 7


@pytest.mark.parametrize("key, value", [("rows", ["1,2"]), ("opacity", 2), ("id", "7"), ("kind", "tiles")])
def test_the_level_schema_refuses_a_bad_layer(ledge, key, value):
    ledge("new", "game")
    level = read_json(next((ledge.folder / "game/levels").iterdir()))
    level["layers"][1][key] = value
    with pytest.raises(jsonschema.ValidationError):
        validate(level, "level")


def keys_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(keys_in, value.values()))
    return set().union(*map(keys_in, value)) if isinstance(value, list) else set()


def keys_named_by(schema):
    if not isinstance(schema, dict):
        return set()
    own = schema.get("properties", {})
    return set(own).union(*map(keys_named_by, [*own.values(), *(schema[key] for key in schema if key != "properties")]))


def in_format_2(document):
    for layer in document.get("layers", []):
        for behaviour in (entity["behaviour"] for entity in layer.get("entities", []) if "behaviour" in entity):
            behaviour["flags"] = dict.fromkeys(behaviour["flags"], True)
    return document | {"format": 2}


@pytest.mark.parametrize("kind", ["project", "tileset", "level"])
def test_the_frozen_project_is_valid_and_with_the_manuals_examples_has_every_key_of_the_schemas(kind):
    documents = [read_json(file) for file in (ROOT / "tests/formats/format_1").rglob("*.json")]
    for document in documents:
        if document["kind"] == f"ledge-{kind}":
            validate(in_format_2(document), kind)
    documents += map(json.loads, manual_examples())
    assert keys_named_by(read_json(ROOT / f"assets/schemas/{kind}.schema.json")) - keys_in(documents) == set()
