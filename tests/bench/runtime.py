"""Times the runtime, natively and as WebAssembly, on the lighthouse and on a huge level."""
import subprocess
from collections import namedtuple
from pathlib import Path

import report

HERE = Path(__file__).resolve().parent
SAMPLE = HERE.parents[1] / "assets/samples/lighthouse"
Times = namedtuple("Times", "opening replayed_tick tick frame sprites")


def times_of(*command):
    return Times(*map(float, subprocess.run(command, check=True, capture_output=True).stdout.split()))


def print_rows(ledge, folder):
    def both(project, name, inputs):
        subprocess.run([ledge, "export", project, "--to", folder / name], check=True, capture_output=True)
        return (times_of(ledge.parent / "tests/bench/runtime_times", folder / name, inputs),
                times_of("node", HERE / "runtime_times.mjs", ledge.parent / "core/wasm/ledge.wasm", folder / name,
                         inputs))

    native, wasm = both(SAMPLE, "lighthouse-export", SAMPLE / "runs/finish.inputs")
    report.row("A tick of the lighthouse's run in WebAssembly, beside a native one", wasm.replayed_tick,
               native.replayed_tick, report.seconds, "≤", 2)
    report.row("`tick` called from JavaScript with its events, beside C", wasm.tick, native.tick, report.seconds,
               "≤", 2)
    for language, times in (("C", native), ("JavaScript", wasm)):
        report.amount(f"Its draw list of {times.sprites:g} sprites, from {language}", report.seconds(times.frame),
                      "< 1 ms", times.frame < 1e-3)
    report.amount("Opening it from C, and from JavaScript with compiling the WebAssembly",
                  f"{report.seconds(native.opening)}, {report.seconds(wasm.opening)}", "< 250 ms", wasm.opening < 0.25)
    (folder / "wait.inputs").write_text("scope game\n600\n")
    frames = {}
    for side in (64, 4096):
        project = folder / f"runtime-{side}"
        subprocess.run([ledge, "import", folder / f"{side}.tmx", "--to", project], check=True, capture_output=True)
        frames[side] = both(project, f"export-{side}", folder / "wait.inputs")[0]
    report.row("A sprite of a draw list on 4096², beside one on 64²",
               *(frames[side].frame / frames[side].sprites for side in (4096, 64)), report.seconds, "≤", 1.25)
