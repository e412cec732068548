"""LDtk's rules, derived afresh and compared with the tiles that LDtk saved."""
import json
import shutil
from collections import Counter

from imported_project import SavedProject, read_json
from ldtk_files import name_of_art, saved_tiles, source_levels


def without_saved_tiles(node):
    if isinstance(node, dict):
        return {key: [] if key == "autoLayerTiles" else without_saved_tiles(value) for key, value in node.items()}
    return [without_saved_tiles(item) for item in node] if isinstance(node, list) else node


def strip(folder):
    for file in [*folder.glob("**/*.ldtk"), *folder.glob("**/*.ldtkl")]:
        file.write_text(json.dumps(without_saved_tiles(read_json(file))), encoding="utf-8")


def uses_noise(definition):
    return any(rule["perlinActive"] and rule["active"]
               for group in definition["autoRuleGroups"] for rule in group["rules"])


def derived_layers(ledge, file, stripped, name):
    """For each layer with rules and no noise: its name, what Ledge derives and what LDtk saved."""
    ledge("import", stripped, "--to", name)
    ledge("rules", name)
    saved, source = SavedProject(ledge.folder / name), read_json(file)
    definitions = {layer["uid"]: layer for layer in source["defs"]["layers"]}
    for level, original in zip(saved.levels, source_levels(file, source), strict=True):
        layers = {layer["name"]: layer for layer in level["layers"]}
        for layer in original["layerInstances"]:
            definition = definitions[layer["layerDefUid"]]
            if definition["autoRuleGroups"] and layer["__tilesetDefUid"] is not None and not uses_noise(definition):
                ours = layers.get(name_of_art(layer), {})
                yield (file.name, level["name"], name_of_art(layer)), saved.drawn(level, ours), saved_tiles(layer)


def test_every_corpus_layer_without_noise_is_derived_as_ldtk_saved_it(ledge, corpus):
    copy = shutil.copytree(corpus / "ldtk", ledge.folder / "ldtk")
    strip(copy)
    counts = Counter()
    for number, file in enumerate(sorted(corpus.glob("ldtk/**/*.ldtk"))):
        for name, ours, theirs in derived_layers(ledge, file, copy / file.relative_to(corpus / "ldtk"), f"g{number}"):
            assert ours == theirs, name
            counts += Counter(layers=1, tiles=len(theirs))
    assert counts["layers"] > 20 and counts["tiles"] > 5_000


def test_noise_keeps_its_saved_tiles_and_the_import_says_so(ledge, corpus):
    notes = ledge("import", corpus / "ldtk/samples/AutoLayers_5_Advanced.ldtk", "--to", "game").stdout
    assert "use noise" in notes and "The saved tiles stay until you paint near them" in notes
