"""The committed images match their text source, and the script that builds them reports faults by line."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

ASSETS = Path(__file__).resolve().parents[2] / "assets"
TILE = 16
BLANK_TILE = ("." * TILE + "\n") * TILE


def build_art(assets, *arguments):
    command = [sys.executable, "-B", assets / "art" / "build_art.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture
def assets(tmp_path):
    return shutil.copytree(ASSETS, tmp_path / "assets")


def test_committed_images_match_their_source():
    result = build_art(ASSETS, "--check")
    assert (result.returncode, result.stderr) == (0, "")


def test_check_names_an_image_with_one_changed_pixel_and_a_build_restores_it(assets):
    with Image.open(assets / "icon.png") as icon:
        icon.putpixel((30, 30), (1, 2, 3, 255))
        icon.save(assets / "icon.png")
    changed = (assets / "icon.png").read_bytes()

    result = build_art(assets, "--check")
    assert result.returncode == 1
    assert "icon.png differs" in result.stderr
    assert (assets / "icon.png").read_bytes() == changed

    assert build_art(assets).returncode == 0
    assert build_art(assets, "--check").returncode == 0


def test_sources_saved_on_windows_give_the_same_images(assets):
    for path in (assets / "art").rglob("*.txt"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert build_art(assets, "--check").returncode == 0


@pytest.mark.parametrize("text, message", [
    ("picture: nowhere\n" + BLANK_TILE, "extra.txt:1: expected 'picture NAME"),
    ("picture dot: nowhere\n" + BLANK_TILE, "extra.txt:1: expected 'SAMPLE/SHEET"),
    ("picture dot: village/extra 0 0\n..\n...\n", "extra.txt:3: this row has 3 pixels"),
    ("picture dot: village/extra 0 0\n.?\n", "extra.txt:2: '?' is not in the palette"),
    ("picture dot: village/extra 0 0\n..\n", "extra.txt:1: 2x1 is not a whole number of tiles"),
    ("picture dot: platformer/tiles 0 0\n" + BLANK_TILE, "extra.txt:1: this picture would cover another"),
    ("terrain 8 dot: village/extra 0 0\n" + BLANK_TILE, "extra.txt:1: a terrain is five tiles"),
])
def test_a_fault_in_the_source_is_reported_with_its_line(assets, text, message):
    (assets / "art" / "village" / "extra.txt").write_text(text)
    result = build_art(assets)
    assert result.returncode == 2
    assert message in result.stderr


@pytest.mark.parametrize("sample, image, first_row", [
    ("platformer", "tiles.png", 0),
    ("village", "tiles.png", 1),
    ("village", "tiles.png", 5),
    *[("lighthouse", "terrain.png", row) for row in (0, 4, 8, 12)],
])
def test_a_terrain_has_47_different_tiles(sample, image, first_row):
    with Image.open(ASSETS / "samples" / sample / "images" / image) as sheet:
        tiles = [sheet.crop((column * TILE, row * TILE, (column + 1) * TILE, (row + 1) * TILE))
                 for row in range(first_row, first_row + 4) for column in range(12)]
    assert len({tile.tobytes() for tile in tiles if tile.getbbox()}) == 47
