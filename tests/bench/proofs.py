"""Times the search for a proof: beside Tiled, beside release 0.1, and on large games."""
import json
import os
import statistics
import subprocess
from pathlib import Path

import commands
import report
import worlds

BASELINE = "1289acf"
SOURCE = Path(__file__).resolve().parents[2]
UNIT_SECONDS = {"ns": 1e-9, "ms": 1e-3}


def results_of(program, pattern="."):
    output = subprocess.run([program, "--benchmark_format=json", f"--benchmark_filter={pattern}"], check=True,
                            capture_output=True).stdout
    results = {result["name"].split("/iterations")[0]: result for result in json.loads(output)["benchmarks"]}
    for name, result in results.items():
        assert not result.get("error_occurred"), f"{name}: {result['error_message']}"
        result["seconds"] = result["cpu_time"] * UNIT_SECONDS[result["time_unit"]]
    return results


def baseline_bench(folder):
    """Builds today's solver_bench.cpp and tick_times.cpp with release 0.1's core, and returns their folder."""
    tree = folder / "baseline"
    tree.mkdir()
    worlds.run("git", "-C", SOURCE, "archive", "--output", folder / "baseline.tar", BASELINE)
    worlds.run("tar", "-xf", folder / "baseline.tar", "-C", tree)
    text = (SOURCE / "tests/bench/solver_bench.cpp").read_text()
    (tree / "tests/bench/solver_bench.cpp").write_text(text.replace("core/solver/", "core/"))
    with open(tree / "tests/bench/CMakeLists.txt", "a") as targets:
        targets.write(f'add_executable(tick_times "{SOURCE}/tests/bench/tick_times.cpp")\n'
                      "target_link_libraries(tick_times PRIVATE ledge::core)\n")
    worlds.run("cmake", "-S", tree, "--preset", "default", "-DLEDGE_BUILD_EDITOR=OFF")
    worlds.run("cmake", "--build", tree / "build", "--target", "solver_bench", "tick_times", "--parallel",
               os.cpu_count())
    return tree / "build/tests/bench"


def whole_processes(ledge, folder, runs):
    project, tiled_map = worlds.side_scroller(ledge, folder)
    check, tiled = commands.median_costs([[ledge, "check", project, "--goal-only"], commands.tiled_command(tiled_map)],
                                         3 * runs)
    report.row("`check --goal-only` on 200 × 14, beside Tiled saving it again", check.seconds, tiled.seconds,
               report.seconds, "<", 1)
    rows = (folder / "run.txt").read_text().splitlines()
    (folder / "gap.txt").write_text("".join(row[:170] + "." * 16 + row[186:] + "\n" for row in rows))
    worlds.run(ledge, "import", folder / "gap.txt", "--to", folder / "gap")
    refusal = statistics.median(commands.cost([ledge, "check", folder / "gap", "--goal-only"], status=1).seconds
                                for _ in range(3 * runs))
    report.row("the same with one gap too wide, beside without it", refusal, check.seconds, report.seconds, "≤", 15)


def ticks(ledge, baseline, folder):
    """On 0.1's samples, which have no logic. Both cores read today's export of them."""
    for sample in ("platformer", "village"):
        worlds.run(ledge, "export", folder / "baseline/assets/samples" / sample, "--to", folder / sample)
    files = sorted(folder.glob("platformer/[A-Z]*.json")) + sorted(folder.glob("village/[A-Z]*.json"))
    now, before = ([line.split() for line in subprocess.check_output([programs / "tick_times", *files]).splitlines()]
                   for programs in (ledge.parent / "tests/bench", baseline))
    assert [end for _, end in now] == [end for _, end in before], "the two cores play differently"
    times = [(float(ours), float(theirs)) for (ours, _), (theirs, _) in zip(now, before)]
    report.row("A tick with no logic, beside 0.1: the worst of five levels",
               *max(times, key=lambda pair: pair[0] / pair[1]), report.seconds, "≤", 1)


def levels(program, baseline):
    pattern = "map_room|first_proof" if os.environ.get("LEDGE_CORPUS") else "map_room"
    before, now = results_of(baseline / "solver_bench", pattern), results_of(program, pattern)
    if "solve_corpus/first_proof" in now:
        times = [results["solve_corpus/first_proof"]["median_ms"] / 1000 for results in (now, before)]
        report.row("The first proof of a corpus level, beside 0.1", *times, report.seconds, "≥", 3)
    for name, work in (("map_room/plain", "Mapping a room of 40 × 23, beside 0.1"),
                       ("map_room/abilities", "the same with three abilities")):
        report.row(work, now[name]["seconds"], before[name]["seconds"], report.seconds, "≥", 5)


def games(program):
    results = results_of(program)
    times = {name: result["seconds"] for name, result in results.items()}
    cold = times["cold/proof/200"]
    report.amount("Proving a game of 200 rooms", report.seconds(cold), "about 2 s", cold < 2.5)
    report.row("the same, beside one of 20", cold, times["cold/proof/20"], report.seconds, "≤", 12)
    for name, work in (("aside", "beside"), ("in_the_way", "across")):
        report.row(f"Its verdict after a stroke {work} the proof's way, beside the first",
                   times[f"after_a_stroke/{name}/200"], cold, report.seconds, "≥", 20)
    mapping, memory = times["cold/map/200"], results["cold/map/200"]["peak_bytes"]
    report.amount("Mapping it, with soft-locks", report.seconds(mapping), "< 60 s", mapping < 60)
    report.amount("its memory", report.megabytes(memory), "< 1,000 MB", memory < 1e9)


def print_rows(ledge, folder, runs):
    whole_processes(ledge, folder, runs)
    baseline = baseline_bench(folder)
    ticks(ledge, baseline, folder)
    levels(ledge.parent / "tests/bench/solver_bench", baseline)
    games(ledge.parent / "tests/bench/game_bench")
