"""Sheets in each image format, whole and cut short."""
import io
import random

import pytest
from PIL import Image

FORMATS = pytest.mark.parametrize("name, options", [
    ("png", {}), ("jpeg", {}), ("bmp", {}), ("gif", {}), ("tga", {}), ("tga", {"compression": "tga_rle"}), ("ppm", {}),
], ids=["png", "jpeg", "bmp", "gif", "tga", "tga-rle", "ppm"])


def sheet_bytes(name, options, side):
    file = io.BytesIO()
    Image.frombytes("RGB", (side, side), random.Random(1).randbytes(3 * side * side)).save(file, name, **options)
    # A TGA's footer holds no pixels, and many programs leave it out.
    return file.getvalue()[:-26] if name == "tga" else file.getvalue()


@FORMATS
@pytest.mark.parametrize("side", [1, 64])
def test_a_whole_sheet_is_taken_as_it_is(ledge, name, options, side):
    whole = sheet_bytes(name, options, side)
    (ledge.folder / f"sheet.{name}").write_bytes(whole)
    ledge("new", "game", "--sheet", f"sheet.{name}")
    assert whole in ledge.files("game").values()


@FORMATS
@pytest.mark.parametrize("lost", [5, 1000])
def test_a_sheet_that_is_cut_short_is_refused(ledge, name, options, lost):
    (ledge.folder / f"sheet.{name}").write_bytes(sheet_bytes(name, options, 64)[:-lost])
    message = ledge.fails("new", "game", "--sheet", f"sheet.{name}")
    assert f"sheet.{name}" in message and "cut short" in message
    assert not (ledge.folder / "game").exists()


def test_an_hdr_sheet_that_ends_inside_a_row_is_refused(ledge):
    (ledge.folder / "sheet.hdr").write_bytes(b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 64\n\2\2\0\x40\x82\7")
    assert "cut short" in ledge.fails("new", "game", "--sheet", "sheet.hdr", timeout=60)


def test_a_ppm_sheet_of_16_bits_is_refused_by_name(ledge):
    (ledge.folder / "sheet.ppm").write_bytes(b"P6 16 16 65535\n" + bytes(16 * 16 * 6))
    assert "16 bits a channel" in ledge.fails("new", "game", "--sheet", "sheet.ppm")


def test_a_jpeg_sheet_with_too_many_codes_in_a_table_is_refused(ledge):
    whole = sheet_bytes("jpeg", {}, 64)
    table = b"\x13" + bytes(14) + b"\xff\xff" + bytes(510)
    segment = b"\xff\xc4" + (2 + len(table)).to_bytes(2, "big") + table
    (ledge.folder / "sheet.jpeg").write_bytes(whole[:-2] + segment + whole[-2:])
    assert "is damaged" in ledge.fails("new", "game", "--sheet", "sheet.jpeg")


def test_a_jpeg_sheet_without_its_tables_reads_no_stale_memory(ledge, monkeypatch):
    whole = sheet_bytes("jpeg", {}, 64)
    (ledge.folder / "sheet.jpeg").write_bytes(whole[:whole.index(b"\xff\xc4")] + whole[whole.index(b"\xff\xda"):])
    results = set()
    for filling in ("1", "90", "255"):
        monkeypatch.setenv("MALLOC_PERTURB_", filling)
        # Some versions of the decoder refuse the file, and others draw it blank.
        error = ledge("new", filling, "--sheet", "sheet.jpeg", status=None).stderr
        results.add(error or tuple(ledge.files(f"{filling}/images").values()))
    assert len(results) == 1
