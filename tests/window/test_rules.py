"""Making rules, learning them, and painting under LDtk's, through the window."""

import os
import subprocess

from driver import RIGHT, wait_until
from saved import Saved, block


def test_a_rule_is_clicked_together_and_explains_itself(editor, saved):
    editor.drag(editor.cell(8, 8), editor.cell(12, 8))
    editor.drag(editor.cell(8, 9), editor.cell(12, 9))
    editor.menu("Rules", "New rule layer")
    editor.click("Rules/Cell 0 0")
    editor.click("Rules/Cell 0 -1", RIGHT)
    editor.click("Rules/Result")
    assert set(saved().cells("Dressing")) == block(8, 8, 12, 8)
    editor.hover(editor.cell(20, 8))
    assert editor.fact("why") == "No rule fires here."
    editor.hover(editor.cell(10, 8))
    assert editor.fact("why") == "Drawn by Rule 1."
    wait_until(lambda: editor.shows("Rules/5 cells that no rule covers"), "the count")
    editor.click("Rules/5 cells that no rule covers")
    editor.click("Rules/Result")
    assert (8, 9) in saved().cells("Dressing")
    editor.click("Rules/Rule 1")
    editor.key("Delete")
    assert len(saved().project["rule_sets"][0]["groups"][0]["rules"]) == 1


def test_a_piece_that_is_dressed_by_hand_teaches_the_rest(editor, saved):
    editor.drag(editor.cell(8, 8), editor.cell(11, 8))
    editor.drag(editor.cell(18, 5), editor.cell(23, 5))
    editor.click("Layers/Background")
    editor.drag(editor.cell(8, 7), editor.cell(11, 7))
    editor.key("r")
    editor.drag(editor.cell(6, 5), editor.cell(13, 10))
    editor.menu("Rules", "Learn from this")
    assert set(saved().cells("Background")) == block(8, 7, 11, 7) | block(18, 4, 23, 4)
    assert editor.shows("Rules/Learned")


def test_the_first_stroke_in_an_ldtk_project_is_dressed(start, corpus, tmp_path):
    source = corpus / "ldtk/samples/AutoLayers_1_basic.ldtk"
    subprocess.run([os.environ["LEDGE"], "import", source, "--to", tmp_path / "game"], check=True)
    before = Saved(tmp_path / "game")
    art = before.layer("IntGrid_layer tiles")
    air = min(block(5, 5, 30, 20) - set(before.cells("IntGrid_layer")))
    editor = start(tmp_path / "game")
    editor.click(editor.cell(*air, side=8))
    editor.save()
    after = Saved(tmp_path / "game")
    assert after.cells("IntGrid_layer")[air][0]["name"] == "walls"
    assert after.layer("IntGrid_layer tiles") != art


def test_an_ldtk_project_that_is_dropped_on_the_window_is_ready_to_block_out(editor, saved, corpus):
    editor.drop(corpus / "ldtk/samples/AutoLayers_1_basic.ldtk")
    editor.click("Dialog/OK")
    editor.click(editor.cell(5, 5, side=8))
    assert saved().cells("IntGrid_layer", 1)[5, 5][0]["name"] == "walls"
