"""Runs libFuzzer on each of Ledge's parsers in turn. `./run fuzz` builds what it needs and starts it."""
import argparse
import os
import re
import subprocess
import sys
from pathlib import Path

import seeds

# A run that takes more has found an input that claims much and holds little.
MEGABYTES = 1024


def write_dictionary(seed_folder, file):
    """The words of the seeds and of the readers' own source, so that keys which no seed has are tried too."""
    readers = [seeds.ROOT / "editor" / folder for folder in ("storage", "team", "exchange")]
    sources = [*seed_folder.iterdir(), *(file for folder in readers for file in folder.rglob("*.?pp"))]
    words = {word for source in sources for word in re.findall(rb'"([\w-]{2,30})"', source.read_bytes())}
    file.write_bytes(b"".join(b'"%s"\n' % word for word in sorted(words)))


def fuzz(program, folder, target, seconds):
    """Prints one line of figures, and returns whether the run was clean."""
    for name in (f"corpus/{target}", "logs", "findings"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    write_dictionary(folder / "seeds" / target, folder / "words")
    environment = {**os.environ, "LEDGE_FUZZ_TARGET": target, "LEDGE_FUZZ_FOLDER": str(folder / "beside"),
                   "LEDGE_FUZZ_SECONDS": str(seconds), "UBSAN_OPTIONS": "print_stacktrace=1",
                   "ASAN_OPTIONS": "quarantine_size_mb=32:malloc_context_size=4:handle_abort=1"}
    log = folder / "logs" / f"{target}.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [program, f"corpus/{target}", f"seeds/{target}", "-dict=words", f"-artifact_prefix=findings/{target}-",
             f"-max_len={seeds.LARGEST_SEED}", f"-malloc_limit_mb={MEGABYTES}", f"-rss_limit_mb={2 * MEGABYTES}",
             "-report_slow_units=1200", "-entropic_scale_per_exec_time=1", "-print_final_stats=1"],
            cwd=folder, env=environment, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
    runs = re.findall(rb"number_of_executed_units: (\d+)", log.read_bytes()) or [0]
    verdict = "clean" if status == 0 else f"FINDING, see {log}"
    print(f"{target:12} {usage.ru_utime + usage.ru_stime:6.0f} CPU s {int(runs[-1]):10} inputs  {verdict}", flush=True)
    return status == 0


def main():
    build = seeds.ROOT / "build"
    parser = argparse.ArgumentParser(prog="./run fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help="all of them, if none is named")
    parser.add_argument("--seconds", type=int, default=300, help="of processor time, for each target")
    parser.add_argument("--folder", type=Path, default=build / "fuzz/runs", help="for seeds, logs and findings")
    parser.add_argument("--program", type=Path, default=build / "fuzz/ledge_fuzz")
    parser.add_argument("--ledge", type=Path, default=build / "ledge", help="writes the seeds, if there are none yet")
    options = parser.parse_args()
    program, folder = options.program.resolve(), options.folder.resolve()
    known = subprocess.run([program], check=True, capture_output=True, text=True).stdout.split()
    if not set(options.targets) <= set(known):
        parser.error("the targets are " + ", ".join(known))
    if not (folder / "seeds").exists():
        seeds.gather(options.ledge.resolve(), folder)
    results = [fuzz(program, folder, target, options.seconds) for target in options.targets or known]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
