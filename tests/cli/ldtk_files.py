"""Reads the levels and tiles that LDtk saved."""
from imported_project import read_json


def source_levels(file, source):
    for level in source["levels"] + [level for world in source.get("worlds", []) for level in world["levels"]]:
        yield level if level["layerInstances"] is not None else read_json(file.parent / level["externalRelPath"])


def saved_tiles(layer):
    """As SavedProject.drawn gives them."""
    return sorted(((tuple(each["px"]), each["src"], ["", "x", "y", "xy"][each["f"]], each.get("a", 1))
                   for each in layer["gridTiles"] + layer["autoLayerTiles"]), key=lambda each: each[0])


def name_of_art(layer):
    return layer["__identifier"] + (" tiles" if layer["__type"] == "IntGrid" else "")
