"""Makes projects of several levels with the command line, and edits their files."""

import json
import os
import subprocess

from saved import Saved

ROOM = "." * 24 + "\n" + ("." * 24 + "\n") * 9 + ".P" + "." * 22 + "\n" + "#" * 24 + "\n"


def make_world(parent, names):
    """A project with one flat room for each name."""
    files = [parent / f"{name}.txt" for name in names]
    for file in files:
        file.write_text(ROOM)
    subprocess.run([os.environ["LEDGE"], "import", *files, "--to", parent / "world"], check=True,
                   stdout=subprocess.DEVNULL)
    return parent / "world"


def line_up(folder, joined):
    """Puts the rooms in a row in which they touch."""
    project = Saved(folder).project
    project["world"] = {"joined": joined}
    for number, level in enumerate(project["levels"]):
        level["place"] = [number * 24 * 16, 0]
    (folder / "ledge.json").write_text(json.dumps(project))
    return folder


def add_entity(folder, level, type_name, **fields):
    saved = Saved(folder)
    content = saved.level(level)
    entities = next(layer for layer in content["layers"] if layer["name"] == "Entities")["entities"]
    kind = next(kind["id"] for kind in saved.project["entity_types"] if kind["name"] == type_name)
    entities.append({"id": f"{level + 1:07x}{len(entities):07x}", "type": kind, **fields})
    (folder / saved.project["levels"][level]["file"]).write_text(json.dumps(content))


def add_door(folder, level, to, column=6):
    destination = {"level": Saved(folder).project["levels"][to]["id"]}
    add_entity(folder, level, "Door", position=[column * 16, 160], destination=destination)
