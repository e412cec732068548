"""A git repository with a sample project in a subfolder, and edits to that project's files."""
import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

SAMPLES = Path(__file__).resolve().parents[2] / "assets" / "samples"
MEADOW = "levels/meadow-2dc604.json"
KEEP = "levels/keep-2f8b6a.json"
TILES = "tilesets/tiles-460e19.json"
CHARACTERS = "tilesets/characters-a31c0e.json"
GIT_ENVIRONMENT = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_SYSTEM": os.devnull, "GIT_EDITOR": "true",
                   "GIT_AUTHOR_NAME": "Test", "GIT_AUTHOR_EMAIL": "test@example.invalid",
                   "GIT_COMMITTER_NAME": "Test", "GIT_COMMITTER_EMAIL": "test@example.invalid"}


def named(things, name):
    return next(thing for thing in things if thing.get("name") == name)


def cells_of(level, layer):
    """From (x, y) to a tile type's id with its letters."""
    cells = {}
    for y, row in enumerate(named(level["layers"], layer).get("rows", [])):
        runs = [re.fullmatch(r"(\d+)([a-z]*)(?:\*(\d+))?", run).groups() for run in row.split()]
        spread = [(number, letters) for number, letters, count in runs for _ in range(int(count or 1))]
        cells |= {(x, y): level["tiles"][number] + letters
                  for x, (number, letters) in enumerate(spread) if number != "0"}
    return cells


def store_cells(level, layer, cells):
    def run_for(cell):
        tile, letters = cell[:14], cell[14:]
        if tile not in level["tiles"].values():
            level["tiles"][str(max(map(int, level["tiles"])) + 1)] = tile
        return next(number for number, known in level["tiles"].items() if known == tile) + letters

    width, height = level["size"]
    named(level["layers"], layer)["rows"] = [
        " ".join(run_for(cells[x, y]) if (x, y) in cells else "0" for x in range(width)) for y in range(height)]


class Team:
    def __init__(self, top):
        self.top = top
        self.project = top / "our game's levels"
        shutil.copytree(SAMPLES / "platformer", self.project)
        self.git("init", "--initial-branch=main")

    def git(self, *arguments, status=0):
        result = subprocess.run(["git", *arguments], cwd=self.top, env=os.environ | GIT_ENVIRONMENT, text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        assert result.returncode == status, result.stdout
        return result.stdout

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message=Work")

    def branch_out(self, ours, theirs):
        """Commits what each function does: ours on main, and theirs on the branch "other"."""
        self.commit()
        self.git("switch", "--create", "other")
        theirs(self)
        self.commit()
        self.git("switch", "main")
        ours(self)
        self.commit()

    def merge(self, ours, theirs, status=0):
        self.branch_out(ours, theirs)
        return self.git("merge", "other", status=status)

    def read(self, file):
        return json.loads((self.project / file).read_text(encoding="utf-8"))

    @contextmanager
    def editing(self, file):
        content = self.read(file)
        yield content
        (self.project / file).write_text(json.dumps(content, indent=2), encoding="utf-8")

    def tile(self, name):
        return next(kind["id"] for file in self.read("ledge.json")["tilesets"] for kind in self.read(file)["types"]
                    if kind.get("name") == name)

    def cells(self, layer):
        return cells_of(self.read(MEADOW), layer)

    def paint(self, layer, place, cell):
        with self.editing(MEADOW) as level:
            store_cells(level, layer, cells_of(level, layer) | {place: cell})

    def add_entity(self, identifier, type_name, **fields):
        kind = named(self.read("ledge.json")["entity_types"], type_name)["id"]
        with self.editing(MEADOW) as level:
            entity = {"id": identifier, "type": kind, "position": [320, 16], **fields}
            named(level["layers"], "Entities")["entities"].append(entity)

    def shift(self, columns):
        """Moves the level's left edge as Resize level does: out, or in if `columns` is negative."""
        with self.editing(MEADOW) as level:
            level["size"][0] += columns
            for layer in level["layers"]:
                if layer["kind"] in ("visual", "collision"):
                    cells = cells_of(level, layer["name"])
                    store_cells(level, layer["name"], {(x + columns, y): cell for (x, y), cell in cells.items()})
                    layer["seed_origin"] = [columns, 0]
                if layer["kind"] == "image":
                    layer["offset"][0] += 16 * columns
                for entity in layer.get("entities", []):
                    entity["position"][0] += 16 * columns
