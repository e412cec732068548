"""Times whole runs of Ledge's commands, and of Tiled's on the same maps."""
import mmap
import os
import shutil
import statistics
import subprocess
from collections import namedtuple

import report
import worlds

Cost = namedtuple("Cost", "seconds memory")
WARMED_BYTES = 2 << 30
WORKS = ("import TMJ", "import TMX", "load and export JSON")


def warm_memory():
    """A virtual machine hands idle memory back to its host, and charges the next program that needs much for it."""
    with mmap.mmap(-1, WARMED_BYTES, flags=mmap.MAP_PRIVATE | mmap.MAP_POPULATE):
        pass


def cost(command, status=0):
    """GNU time starts the command, as a child of this process would inherit its peak memory."""
    if "--to" in command:
        shutil.rmtree(command[-1], ignore_errors=True)
    warm_memory()
    process = subprocess.Popen(["/usr/bin/time", "--format=%M", *map(str, command)], stdout=subprocess.DEVNULL,
                               stderr=subprocess.PIPE, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
    messages = process.stderr.read().decode()
    _, ending, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(ending) == status, f"{command}: {messages}"
    return Cost(usage.ru_utime + usage.ru_stime, 1024 * int(messages.split()[-1]))


def median_costs(commands, runs):
    """The commands take turns, so that a slow spell of the machine falls on all of them."""
    rounds = [[cost(command) for command in commands] for _ in range(runs)]
    return [Cost(*map(statistics.median, zip(*samples))) for samples in zip(*rounds)]


def tiled_command(file):
    return ["tiled", "--export-map", "json" if file.suffix == ".tmj" else "tmx", file, file.with_stem("saved-again")]


def ledge_commands(ledge, folder, side):
    project = folder / "imported"
    return [*([ledge, "import", folder / f"{side}.{kind}", "--to", project] for kind in ("tmj", "tmx")),
            [ledge, "export", project, "--to", folder / "exported"]]


def large_maps(ledge, folder, runs):
    tmj, tmx, *costs = median_costs([tiled_command(folder / "2048.tmj"), tiled_command(folder / "2048.tmx"),
                                     *ledge_commands(ledge, folder, 2048), *ledge_commands(ledge, folder, 4096)], runs)
    small, large = (dict(zip(WORKS, part)) for part in (costs[:len(WORKS)], costs[len(WORKS):]))
    export = small["load and export JSON"]
    report.row("2048²: load and export JSON, beside Tiled's TMJ to TMJ", export.seconds, tmj.seconds, report.seconds,
               "≥", 10)
    report.row("its memory", export.memory, tmj.memory, report.megabytes, "≥", 5)
    report.row("2048²: import TMJ, beside the same", small["import TMJ"].seconds, tmj.seconds, report.seconds, "≥", 5)
    report.row("2048²: import TMX, beside Tiled's TMX to TMX", small["import TMX"].seconds, tmx.seconds,
               report.seconds, "≥", 3)
    for work in small:
        report.row(f"4096²: {work}, beside 2048²", large[work].seconds, small[work].seconds, report.seconds, "≤", 4.5)
        report.row("its memory", large[work].memory, small[work].memory, report.megabytes, "≤", 4.5)


def pictures(ledge, folder, runs):
    tiled_map = worlds.textured_map(folder / "textured", 300)
    project, picture = folder / "textured/project", folder / "textured/level.png"
    worlds.run(ledge, "import", tiled_map, "--to", project)
    ours, tiled = median_costs([[ledge, "render", project, "--to", picture], ["tmxrasterizer", tiled_map, picture]],
                               runs)
    report.row("`render` of 4,800 px a side, beside `tmxrasterizer`", ours.seconds, tiled.seconds, report.seconds,
               "≥", 2)


def whole_games(ledge, folder, runs):
    few, many = (worlds.linked_maps(folder / f"game-{count}", count) for count in (100, 1000))
    small, large, tiled = median_costs([*([ledge, "import", maps, "--to", folder / "game"] for maps in (few, many)),
                                        tiled_command(few / "map0.tmx")], runs)
    report.row("Importing a folder of 1,000 maps of 64², beside 100", large.seconds, small.seconds, report.seconds,
               "≤", 11)
    report.row("each map, beside Tiled opening and saving one", large.seconds / 1000, tiled.seconds, report.seconds,
               "<", 1)
