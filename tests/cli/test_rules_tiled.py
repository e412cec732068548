"""Tiled's rules, applied to its own test maps."""
import pytest

from imported_project import SavedProject
from tiled_files import layer, tileset, tmx, write_sheet

WITH_RESULTS = ["add-tileset", "ignore-empty-region", "ignore-flip", "infinite-target-map", "inputnot", "match-type",
                "mod-and-offset", "option-ignore-lock", "option-no-overlapping-output", "option-overflow-border",
                "option-wrap-border", "simple-2x2-rule", "simple-replace"]


def tiles_by_layer(folder):
    """By their places in the world, since an infinite map is cropped to what it holds."""
    saved = SavedProject(folder)
    level = saved.levels[0]
    left, top = level.get("place", [0, 0])
    found = {each["name"]: [((x + left, y + top), *rest) for (x, y), *rest in saved.drawn(level, each)]
             for each in level["layers"] if each["kind"] == "visual"}
    return {name: tiles for name, tiles in found.items() if tiles}


def applied(ledge, folder):
    ledge("import", folder / "map.tmx", folder / "rules.txt", "--to", "game")
    ledge("rules", "game", "--apply", "rules")
    return tiles_by_layer(ledge.folder / "game")


@pytest.mark.parametrize("case", WITH_RESULTS)
def test_a_case_gives_the_result_that_tiled_expects(ledge, corpus, case):
    folder = corpus / "automapping/tests/automapping" / case
    ledge("import", folder / "map-result.tmx", "--to", "expected")
    assert applied(ledge, folder) == tiles_by_layer(ledge.folder / "expected")


def test_a_list_that_lists_itself_is_refused(ledge, corpus):
    listing = corpus / "automapping/tests/automapping/rules-file-recursive/rules.txt"
    assert "lists itself" in ledge.fails("import", listing, "--to", "game")


def own_rules(ledge, listing):
    """A map of one row, and a rule that puts the second tile on "Trim" to the right of each first one."""
    write_sheet(ledge.folder / "sheet.png")
    ledge.write("map.tmx", tmx(tileset() + layer([[1, 0, 1, 0]], "Ground"), (4, 1)))
    rule = layer([[1, 0]], "input_Ground") + layer([[0, 2]], "output_Trim")
    ledge.write("my trim.tmx", tmx(tileset() + rule, (2, 1)))
    (ledge.folder / "rules.txt").write_bytes(listing)
    return ledge.folder


@pytest.mark.parametrize("listing", [b"my trim.tmx\n", b"\xef\xbb\xbf# Trim\r\n\r\n  .\\My Trim.TMX  \r\n",
                                     b"[m*]\nmy trim.tmx\n[other]\nmy trim.tmx"])
def test_a_list_as_people_save_it_gives_the_same_tiles(ledge, listing):
    assert [place for place, *_ in applied(ledge, own_rules(ledge, listing))["Trim"]] == [(8, 0), (24, 0)]


def test_a_set_that_the_project_lacks_is_named_with_those_that_it_has(ledge):
    applied(ledge, own_rules(ledge, b"my trim.tmx"))
    assert 'the sets are "rules"' in ledge.fails("rules", "game", "--apply", "Walls")
