"""Gathers the fuzzer's seeds from Ledge's own fixtures: the samples, their exports, and what the tests write."""
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from written_seeds import WRITTEN

ROOT = Path(__file__).resolve().parents[2]
LARGEST_SEED = 26000
SAVE_CHECKSUM_BYTES = 16
WRITING_TESTS = ["test_grids.py", "test_images.py", "test_import_atlases.py", "test_import_ldtk.py",
                 "test_import_tiled.py", "test_export_tiled.py", "test_rules_tiled.py", "test_import_ogmo.py"]
IMAGES = {".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tga", ".ppm", ".hdr"}
BY_SUFFIX = {".aseprite": "aseprite", ".ldtk": "ldtk", ".xlsx": "xlsx", ".csv": "csv", ".txt": "text",
             ".inputs": "inputs", ".tmx": "tiled-xml", ".tsx": "tiled-xml", ".tmj": "tiled-json",
             ".world": "tiled-json", **dict.fromkeys(IMAGES, "image")}
BY_CONTENT = {b'"ledge-export"': "export", b'"ledge-project"': "project", b'"ledge-tileset"': "tileset",
              b'"ledge-level"': "level", b'"tilewidth"': "tiled-json", b'"frames"': "atlas",
              b'"ogmoVersion"': "ogmo"}
REFERRED_TO = IMAGES | {".tsx", ".tsj", ".tx", ".tmx", ".ldtkl", ".aseprite", ".ogmo"}


def target_of(file, data):
    if file.name.endswith("legend.json"):
        return "legend"
    if file.name.endswith("rules.txt"):
        return "tiled-rules"
    if file.suffix == ".json":
        return next((target for mark, target in BY_CONTENT.items() if mark in data), None)
    return BY_SUFFIX.get(file.suffix)


def add_seed(seeds, target, data):
    (seeds / target).mkdir(parents=True, exist_ok=True)
    (seeds / target / hashlib.sha1(data).hexdigest()).write_bytes(data)


def workbook_parts(file):
    """The form that workbook_parts.hpp describes."""
    with zipfile.ZipFile(file) as archive:
        return b"\n".join(entry.filename.encode() + b" " + archive.read(entry)
                          for entry in archive.infolist() if entry.file_size < LARGEST_SEED)


def write_fixtures(ledge, made, selection):
    environment = {name: value for name, value in os.environ.items() if name != "LEDGE_CORPUS"}
    subprocess.run([sys.executable, "-B", "-m", "pytest", "-q", "-p", "no:cacheprovider", f"--basetemp={made}",
                    "-k", selection, *WRITING_TESTS], cwd=ROOT / "tests/cli", env={**environment, "LEDGE": str(ledge)},
                   check=True, stdout=subprocess.DEVNULL)
    shutil.copytree(ROOT / "assets/samples", made / "samples")
    shutil.copytree(ROOT / "tests/formats/format_1", made / "format_1")
    for number, project in enumerate(sorted(made.rglob("ledge.json"))):
        # Some of these projects are broken on purpose.
        subprocess.run([ledge, "export", project, "--to", made / f"export-{number}"], check=False, capture_output=True)


def gather(ledge, folder, selection=""):
    """Fills folder/seeds/TARGET, and folder/beside with the files that seeds refer to. `selection` is pytest's -k."""
    made = folder / "made"
    folder.mkdir(parents=True, exist_ok=True)
    write_fixtures(ledge, made, selection)
    for file in sorted(made.rglob("*")):
        if not file.is_file() or file.stat().st_size > LARGEST_SEED:
            continue
        data = file.read_bytes()
        if target := target_of(file, data):
            add_seed(folder / "seeds", target, data)
        if target == "level":
            add_seed(folder / "seeds", "merge", data)
        if target == "xlsx" and zipfile.is_zipfile(file):
            add_seed(folder / "seeds", target, workbook_parts(file))
        for place in (Path(file.name), Path(*file.relative_to(made).parts[1:])):
            if file.suffix in REFERRED_TO and not (folder / "beside" / place).exists():
                (folder / "beside" / place).parent.mkdir(parents=True, exist_ok=True)
                (folder / "beside" / place).write_bytes(data)
    for target, value in WRITTEN:
        add_seed(folder / "seeds", target, json.dumps(value).encode())
    subprocess.run([ledge, "export", ROOT / "assets/samples/lighthouse", "--to", made / "game"], check=True,
                   capture_output=True)
    add_seed(folder / "seeds", "index", (made / "game/ledge-game.json").read_bytes())
    for save in (ROOT / "tests/formats/save_format_1").glob("*.save"):
        add_seed(folder / "seeds", "save", save.read_bytes()[:-SAVE_CHECKSUM_BYTES])
    for script in re.findall(r"```lua\n(.*?)```", (ROOT / "docs/scripts.md").read_text(encoding="utf-8"), re.DOTALL):
        add_seed(folder / "seeds", "script", script.encode())
    for script in re.findall(r'run\(R"\((.*?)\)"\)', (ROOT / "tests/script/editing_test.cpp").read_text(), re.DOTALL):
        add_seed(folder / "seeds", "script", f"level = ledge.level() walls = level.layers.Collision {script}".encode())
    add_seed(folder / "seeds", "recovery", (ROOT / "tests/formats/recovery_format_1/0/log").read_bytes())
    shutil.rmtree(made)
