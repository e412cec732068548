"""Runs the real program with faults at its system calls. fault_shim.cpp lists the kinds of fault.

LEDGE may name the Windows program, which then runs under Wine.
"""
import os
import shutil
import signal
import subprocess
from collections import namedtuple
from pathlib import Path

import pytest

Call = namedtuple("Call", "name path second_path")


class Bench:
    """A folder to work in, whose content can be kept and brought back."""

    def __init__(self, root):
        self.root = root.resolve()
        self.folder = self.root / "work"
        self.folder.mkdir()
        self.log = self.root / "calls.log"
        self.ledge = Path(os.environ["LEDGE"]).resolve()
        self.probe = self.ledge.with_stem("ledge_save_probe")
        self.is_windows = self.ledge.suffix == ".exe"
        self.killed = signal.SIGKILL if self.is_windows else -signal.SIGKILL
        if self.is_windows:
            self.ledge = self.ledge.with_stem("ledge_with_faults")

    def start(self, command, kind="", at=0, **options):
        self.log.write_text("")
        environment = {"FAULT_LOG": str(self.log), "FAULT_FOLDER": str(self.folder), "FAULT_KIND": kind,
                       "FAULT_AT": str(at)}
        if self.is_windows:
            command, environment = ["wine", *command], {**os.environ, **environment}
        else:
            environment["LD_PRELOAD"] = str(self.ledge.with_name("libledge_fault_shim.so"))
        return subprocess.Popen(command, cwd=self.folder, env=environment, stdout=subprocess.PIPE,
                                stderr=subprocess.PIPE, encoding="utf-8", **options)

    def run(self, command, kind="", at=0, **options):
        process = self.start(command, kind, at, **options)
        output, errors = process.communicate()
        return subprocess.CompletedProcess(command, process.returncode, output, errors)

    def succeed(self, *command):
        result = self.run(command)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def calls(self):
        """Those of the last run."""
        lines = [line.split("\t") for line in self.log.read_text().splitlines()]
        return [Call(name, Path(path), Path(second)) for name, path, second in lines]

    def project(self):
        """All that the project holds, or None if there is no project. Any damage fails the test."""
        result = self.run([self.probe, "show", "game"])
        if "game: is not a Ledge project" in result.stderr or "game: cannot be opened" in result.stderr:
            return None
        assert result.returncode == 0, result.stderr
        return result.stdout

    def files(self):
        return {path.relative_to(self.folder).as_posix(): path.read_bytes()
                for path in self.folder.rglob("*") if path.is_file()}

    def keep(self):
        shutil.rmtree(self.root / "kept", ignore_errors=True)
        shutil.copytree(self.folder, self.root / "kept", symlinks=True)

    def bring_back(self):
        shutil.rmtree(self.folder)
        shutil.copytree(self.root / "kept", self.folder, symlinks=True)

    def each_fault(self, command, kind, calls):
        """Yields the result of the command with a fault at each of its calls in turn, starting from what was kept."""
        for number, call in enumerate(calls):
            if kind == "short" and call.name != "write":
                continue
            # Stopping before one of these leaves the same files as stopping before the next call.
            if kind in ("kill", "keep-failing") and call.name in ("open", "close"):
                continue
            self.bring_back()
            print(kind, "at", number, call)
            result = self.run(command, kind, number)
            assert result.returncode in {"kill": [self.killed], "short": [0]}.get(kind, [0, 2]), result.stderr
            if result.returncode == 2:
                assert result.stderr.startswith(f"ledge: {'Z:' * self.is_windows}{self.folder}")
                assert "No space left on device" in result.stderr
            yield result


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)


@pytest.fixture
def linux(bench):
    if bench.is_windows:
        pytest.skip("it needs the signals, limits, links or owners of Linux")


@pytest.fixture
def game(bench):
    """The bench, with a project of two levels in "game", and two text levels beside it."""
    for name, text in [("cave", "P.G\n###\n"), ("east", "P?G\n###\n"), ("west", "P..oG\n#####\n")]:
        (bench.folder / f"{name}.txt").write_text(text)
    bench.succeed(bench.ledge, "new", "game")
    bench.succeed(bench.ledge, "import", "cave.txt", "--to", "game")
    return bench
