"""Tiled's rules, applied to its own test maps."""
import pytest

from imported_project import SavedProject

WITH_RESULTS = ["add-tileset", "ignore-empty-region", "ignore-flip", "infinite-target-map", "inputnot", "match-type",
                "mod-and-offset", "option-ignore-lock", "option-no-overlapping-output", "option-overflow-border",
                "option-wrap-border", "simple-2x2-rule", "simple-replace"]


def tiles_by_layer(folder):
    """By their places in the world, since an infinite map is cropped to what it holds."""
    saved = SavedProject(folder)
    level = saved.levels[0]
    left, top = level.get("place", [0, 0])
    found = {layer["name"]: [((x + left, y + top), *rest) for (x, y), *rest in saved.drawn(level, layer)]
             for layer in level["layers"]}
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


@pytest.mark.parametrize("case, cause", [("rules-file-recursive", "itself"),
                                         ("rules-file-references-work-map", "map.tmx")])
def test_a_list_that_cannot_work_is_refused_with_its_cause(ledge, corpus, case, cause):
    assert cause in ledge.fails("import", corpus / "automapping/tests/automapping" / case / "rules.txt", "--to", "game")
