"""Runs the real program in a scratch folder, with no display."""
import json
import os
import subprocess
from pathlib import Path

import pytest


class Ledge:
    def __init__(self, folder):
        self.folder = folder
        self.program = Path(os.environ["LEDGE"]).resolve()

    def __call__(self, *arguments, status=0, **options):
        environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        result = subprocess.run([self.program, *arguments], cwd=self.folder, env=environment, capture_output=True,
                                encoding="utf-8", check=False, **options)
        assert result.returncode in ((0, 2) if status is None else (status,)), result.stderr
        return result

    def fails(self, *arguments, **options):
        """The message of a command that could not do its work."""
        return self(*arguments, status=2, **options).stderr

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def import_text(self, text, *options, name="level"):
        return self("import", self.write(name + ".txt", text), "--to", "game", *options)

    def exported(self, project="game"):
        """The levels of a JSON export, by name."""
        self("export", project, "--to", project + "-export")
        folder = self.folder / (project + "-export")
        files = sorted(set(folder.glob("*.json")) - {folder / "ledge-game.json"})
        return {level["name"]: level for level in (json.loads(file.read_text(encoding="utf-8")) for file in files)}

    def play(self, inputs, *options, status=0):
        """The states that a run of the project "game" prints."""
        result = self("play", "game", "--inputs", self.write("run.inputs", inputs), *options, status=status)
        return [json.loads(line) for line in result.stdout.splitlines()]

    def files(self, name):
        root = self.folder / name
        return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()}


@pytest.fixture
def ledge(tmp_path):
    return Ledge(tmp_path)


@pytest.fixture
def corpus():
    if "LEDGE_CORPUS" not in os.environ:
        pytest.skip("LEDGE_CORPUS is not set")
    return Path(os.environ["LEDGE_CORPUS"])
