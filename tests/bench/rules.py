"""Times a stroke under a hundred rules at two sizes of level, and Tiled's rules beside Tiled."""
import json
import os
import random
import shutil
import statistics
import subprocess
import time
from contextlib import closing
from pathlib import Path

import commands
import frames
import report
import worlds
from driver import LEFT

COUNT = 100
SIDE = 1024
# Tiled 1.11 applies rules only to a map that is open in its editor, so this is an extension.
APPLY = """
tiled.assetOpened.connect(map => {
    const folder = FileInfo.path(map.fileName);
    const start = Date.now();
    map.autoMap(folder + "/rules.txt");
    const took = Date.now() - start;
    tiled.mapFormat("tmx").write(map, folder + "/by-tiled.tmx");
    const file = new TextFile(folder + "/took", TextFile.WriteOnly);
    file.write(String(took));
    file.commit();
});
"""


def patterns():
    """For each rule, whether some cells near a filled middle must be filled or empty."""
    chance = random.Random(COUNT)
    near = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if (x, y) != (0, 0)]
    return [{(0, 0): True, **{place: chance.random() < 0.6 for place in chance.sample(near, chance.randint(4, 8))}}
            for _ in range(COUNT)]


def ruled_project(ledge, folder, side):
    """A fifth of the rules stack their tiles on those of later ones, and a tenth go by chance."""
    project = folder / f"ruled-{side}"
    worlds.run(ledge, "import", folder / f"{side}.tmx", "--to", project)

    def add_rules(index, level):
        tiles = list(level["tiles"].values())
        rules = [{"id": f"{number:014x}", "seed": number, "stops": number % 5 != 0,
                  "chance": 0.3 if number % 10 == 3 else 1, "mirrors_across": number % 4 == 0,
                  "asks": [{"at": at, "forbids": not filled, "any_of": [{"kind": "behaviour", "word": "solid"}]}
                           for at, filled in pattern.items()],
                  "outputs": [{"pieces": [{"tile": tile}]} for tile in tiles[number:number + 3]]}
                 for number, pattern in enumerate(patterns(), 1)]
        index["rule_sets"] = [{"id": "000000000000e3", "name": "Rules", "sources": ["Ground"],
                               "groups": [{"id": "000000000000e4", "name": "Rules", "rules": rules}]}]
        ground = next(layer["id"] for layer in level["layers"] if layer["name"] == "Ground")
        level["layers"].append({"id": "000000000000e5", "name": "Dressing", "kind": "visual", "collides": False,
                                "rules": {"set": "000000000000e3", "sources": [ground]}})

    worlds.edit_level(project, add_rules)
    worlds.run(ledge, "rules", project)
    return project


def stroke_frame(display, home, project):
    with closing(frames.TimedEditor(display, home, project)) as editor:
        editor.rest()
        editor.menu("View", "Actual size")
        editor.click("Layers/Ground")
        return frames.median_frame(editor.circle(LEFT))


def write_map(file, layers):
    width, height = len(layers[0][1][0]), len(layers[0][1])
    file.write_text(
        f'<map version="1.10" orientation="orthogonal" width="{width}" height="{height}" tilewidth="16" '
        'tileheight="16"><tileset firstgid="1" source="sheet.tsx"/>'
        + "".join(f'<layer name="{name}" width="{width}" height="{height}"><data encoding="csv">'
                  + ",\n".join(",".join(map(str, row)) for row in rows) + "</data></layer>" for name, rows in layers)
        + "</map>")


def write_tiled_rules(folder):
    """The same patterns, over a map of rock and air."""
    worlds.write_sheet(folder)
    chance = random.Random(SIDE)
    rock = [[1 if cell != "0" else 2 for cell in worlds.terrain_row(chance, SIDE)] for _ in range(SIDE)]
    write_map(folder / "rock.tmx", [("Ground", rock)])
    inputs, outputs = ([[0] * 4 * COUNT for _ in range(3)] for _ in range(2))
    for number, pattern in enumerate(patterns()):
        outputs[1][4 * number + 1] = 20 + number
        for (x, y), filled in pattern.items():
            inputs[1 + y][4 * number + 1 + x] = 1 if filled else 2
    write_map(folder / "edges.tmx", [("input_Ground", inputs), ("output_Edges", outputs)])
    (folder / "rules.txt").write_text("edges.tmx\n")


def seconds_in_tiled(file, extension=APPLY):
    """The extension writes its milliseconds to the file "took"."""
    home, took = file.with_name("tiled-home"), file.with_name("took")
    shutil.rmtree(home, ignore_errors=True)
    took.unlink(missing_ok=True)
    (home / "tiled/extensions").mkdir(parents=True)
    (home / "tiled/extensions/apply.js").write_text(extension)
    with subprocess.Popen([Path(__file__).with_name("newest-tiled"), "--new-instance", file], stderr=subprocess.DEVNULL,
                          env={**os.environ, "XDG_CONFIG_HOME": str(home), "XDG_DATA_HOME": str(home)}) as process:
        while not took.exists() and process.poll() is None:
            time.sleep(0.1)
        process.kill()
    return int(took.read_text()) / 1000


def seconds_in_ledge(ledge, folder):
    shutil.rmtree(folder / "by-ledge", ignore_errors=True)
    worlds.run(ledge, "import", folder / "rock.tmx", folder / "rules.txt", "--to", folder / "by-ledge")
    return commands.cost([ledge, "rules", folder / "by-ledge", "--apply", "rules"]).seconds


def edges_in(project):
    level = json.loads(next((project / "levels").iterdir()).read_text())
    return next(layer["rows"] for layer in level["layers"] if layer["name"] == "Edges")


def print_rows(ledge, folder, display, runs):
    projects = [ruled_project(ledge, folder, side) for side in (64, 4096)]
    rounds = [[stroke_frame(display, folder / "home", project) for project in projects] for _ in range(runs)]
    small, large = map(frames.median_frame, zip(*rounds))
    frames.compare(f"A frame while painting under {COUNT} rules: 4096², beside 64²", large, small, 1.25)

    write_tiled_rules(folder)
    rounds = [(seconds_in_ledge(ledge, folder), seconds_in_tiled(folder / "rock.tmx")) for _ in range(runs)]
    worlds.run(ledge, "import", folder / "by-tiled.tmx", "--to", folder / "by-tiled")
    assert edges_in(folder / "by-ledge") == edges_in(folder / "by-tiled")
    report.row(f"Loading {SIDE}², applying {COUNT} of Tiled's rules and saving, beside Tiled 1.11 only applying them",
               *map(statistics.median, zip(*rounds)), report.seconds, "≥", 10)
