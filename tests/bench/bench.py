"""Measures Ledge on huge levels, beside Tiled and beside small levels. `./run bench` builds what it needs."""
import argparse
import json
import os
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import command_times
import commands
import frames
import proofs
import report
import rules
import runtime
import scripts
import worlds
from driver import Display

GROUPS = ("files", "folders", "pictures", "frames", "isometric", "world", "edits", "opening", "proof", "rules",
          "runtime", "scripts", "commands")


def edits(ledge):
    output = subprocess.run([ledge.with_name("edit_bench"), "--benchmark_format=json",
                             "--benchmark_filter=-^(held|bulk)/"], check=True, capture_output=True).stdout
    results = {result["name"].split("/iterations")[0]: result for result in json.loads(output)["benchmarks"]}
    times = {name: result["cpu_time"] * 1e-9 for name, result in results.items()}
    for name, work in (("flood_fill/0", "an empty"), ("flood_fill/1", "a painted")):
        report.row(f"Flood fill of {work} 4096² layer, beside a copy of its cells", times[name], times["plain_copy"],
                   report.seconds, "≤", 10)
    history = results["small_strokes"]["bytes"]
    report.amount("History of 1,000 strokes on 4096²", report.megabytes(history), "< 50 MB", history < 50e6)
    report.row("A tick on 4096² with 10,000 NPCs, beside 64²", times["tick/plain/4096"], times["tick/plain/64"],
               report.seconds, "≤", 1.5)
    report.row("the same with 1,000 gates and switches far away, beside none", times["tick/gates/4096"],
               times["tick/plain/4096"], report.seconds, "≤", 1.25)
    allocations = results["tick/plain/4096"]["allocations"]
    report.amount("Allocations in those ticks", f"{allocations:g}", "none", allocations == 0)


def main():
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)} (default: all)")
    parser.add_argument("--runs", type=int, default=5, help="of each measurement; the median counts")
    options = parser.parse_args()
    groups = set(options.groups or GROUPS)
    if not groups <= set(GROUPS):
        parser.error("the groups are " + ", ".join(GROUPS))
    ledge = Path(os.environ["LEDGE"]).resolve()
    with tempfile.TemporaryDirectory() as scratch, closing(Display()) as display:
        folder = Path(scratch)
        for side, users in ((64, {"frames", "isometric", "rules", "runtime"}), (2048, {"files"}),
                            (4096, {"files", "frames", "isometric", "rules", "runtime"})):
            if groups & users:
                worlds.write_maps(folder, side)
        if groups != {"commands"}:
            report.heading()
        work = {"files": lambda: commands.large_maps(ledge, folder, options.runs),
                "folders": lambda: commands.whole_games(ledge, folder, options.runs),
                "pictures": lambda: commands.pictures(ledge, folder, options.runs),
                "isometric": lambda: frames.isometric(ledge, folder, display.name, options.runs),
                "frames": lambda: frames.drawing(ledge, folder, display.name, options.runs),
                "world": lambda: frames.world_view(ledge, folder, display.name, options.runs),
                "edits": lambda: edits(ledge),
                "opening": lambda: frames.opening(ledge, folder, display.name, options.runs),
                "proof": lambda: proofs.print_rows(ledge, folder, options.runs),
                "rules": lambda: rules.print_rows(ledge, folder, display.name, options.runs),
                "runtime": lambda: runtime.print_rows(ledge, folder),
                "scripts": lambda: scripts.print_rows(ledge, folder, options.runs),
                "commands": lambda: command_times.print_table(ledge, options.runs)}
        for group in GROUPS:
            if group in groups:
                work[group]()


if __name__ == "__main__":
    main()
