"""Times whole runs of Ledge's commands, and of Tiled's on the same maps."""
import os
import shutil
import statistics
import subprocess
from collections import namedtuple

import report
import worlds

Cost = namedtuple("Cost", "seconds memory")


def cost(command, runs, output=None):
    """The median. GNU time starts the command, as a child of this process would inherit its peak memory."""
    samples = []
    for _ in range(runs):
        if output:
            shutil.rmtree(output, ignore_errors=True)
        process = subprocess.Popen(["/usr/bin/time", "--format=%M", *map(str, command)], stdout=subprocess.DEVNULL,
                                   stderr=subprocess.PIPE, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
        messages = process.stderr.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0, f"{command}: {messages}"
        samples.append(Cost(usage.ru_utime + usage.ru_stime, 1024 * int(messages.split()[-1])))
    return Cost(*map(statistics.median, zip(*samples)))


def tiled_cost(file, runs):
    kind = "json" if file.suffix == ".tmj" else "tmx"
    return cost(["tiled", "--export-map", kind, file, file.with_stem("saved-again")], runs)


def ledge_costs(ledge, folder, side, runs):
    project, export = folder / "imported", folder / "exported"
    costs = {f"import {kind.upper()}": cost([ledge, "import", folder / f"{side}.{kind}", "--to", project], runs,
                                            project) for kind in ("tmj", "tmx")}
    return {"load and export JSON": cost([ledge, "export", project, "--to", export], runs, export), **costs}


def large_maps(ledge, folder, runs):
    tmj, tmx = (tiled_cost(folder / name, runs) for name in ("2048.tmj", "2048.tmx"))
    small, large = (ledge_costs(ledge, folder, side, runs) for side in (2048, 4096))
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


def proof(ledge, folder, runs):
    project, tiled_map = worlds.side_scroller(ledge, folder)
    report.row("`check --goal-only` on 200 × 14, beside Tiled saving it again",
               cost([ledge, "check", project, "--goal-only"], 3 * runs).seconds,
               tiled_cost(tiled_map, 3 * runs).seconds, report.seconds, "<", 1)
