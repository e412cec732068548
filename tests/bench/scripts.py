"""Times scripts that set cells: in bulk beside the editor's tools, and one at a time beside Tiled's scripting."""
import json
import statistics
import subprocess

import commands
import report
import rules
import worlds

LUA = """
local ground, types = project.levels[1]:layer("Ground"), project.tilesets["%s"].types
local tiles, side = {types[3], types[4], types[5]}, ground:size()
for y = 0, side - 1 do
    for x = 0, side - 1 do
        ground:set(x, y, tiles[(x * x + y) %% 3 + 1])
    end
end
"""
JAVASCRIPT = """
tiled.assetOpened.connect(map => {
    const folder = FileInfo.path(map.fileName);
    const start = Date.now();
    const edit = map.layerAt(0).edit(), side = map.width;
    const tiles = [2, 3, 4].map(id => map.tilesets[0].tile(id));
    for (let y = 0; y < side; ++y)
        for (let x = 0; x < side; ++x)
            edit.setTile(x, y, tiles[(x * x + y) % 3]);
    edit.apply();
    const took = Date.now() - start;
    tiled.mapFormat("tmx").write(map, folder + "/by-tiled.tmx");
    const file = new TextFile(folder + "/took", TextFile.WriteOnly);
    file.write(String(took));
    file.commit();
});
"""


def ground_in(project):
    level = json.loads(next((project / "levels").iterdir()).read_text())
    return next(layer["rows"] for layer in level["layers"] if layer["name"] == "Ground")


def one_at_a_time(ledge, folder, side, runs):
    folder.mkdir()
    worlds.write_sheet(folder)
    rules.write_map(folder / "plain.tmx", [("Ground", [[1] * side] * side)])
    rounds = []
    for number in range(runs):
        project = folder / f"by-ledge-{number}"
        worlds.run(ledge, "import", folder / "plain.tmx", "--to", project)
        tileset = json.loads(next((project / "tilesets").glob("*sheet*")).read_text())
        (folder / "loop.lua").write_text(LUA % tileset["name"])
        rounds.append((commands.cost([ledge, "script", folder / "loop.lua", project]).seconds,
                       rules.seconds_in_tiled(folder / "plain.tmx", JAVASCRIPT)))
    worlds.run(ledge, "import", folder / "by-tiled.tmx", "--to", folder / "by-tiled")
    assert ground_in(project) == ground_in(folder / "by-tiled")
    report.row(f"Loading {side}², setting each cell in a script and saving, beside only that loop in Tiled 1.11",
               *map(statistics.median, zip(*rounds)), report.seconds, "≥", 2)


def print_rows(ledge, folder, runs):
    output = subprocess.run([ledge.with_name("edit_bench"), "--benchmark_format=json", "--benchmark_filter=^bulk/"],
                            check=True, capture_output=True).stdout
    times = {result["name"].split("/")[1]: result["cpu_time"] * 1e-9 for result in json.loads(output)["benchmarks"]}
    for work, name, tool in (("A script's `fill` of 2000², beside the rectangle tool", "fill", "rectangle_tool"),
                             ("Its `write` of as many cells from strings, beside a stamp", "texts", "stamp_tool"),
                             ("the same from lists", "lists", "stamp_tool")):
        report.row(work, times[name], times[tool], report.seconds, "≤", 3)
    for side in (320, 1024):
        one_at_a_time(ledge, folder / f"loop-{side}", side, runs)
