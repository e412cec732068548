"""Testers' runs, dropped on the window."""

from driver import wait_until


def test_dropped_runs_are_listed_summed_watched_and_outlast_an_edit(start, tmp_path):
    (tmp_path / "Pit.txt").write_text("............\n" * 6 + ".P....^...G.\n############\n")
    sent = tmp_path / "sent"
    sent.mkdir()
    (sent / "Ann %s##1.inputs").write_text("scope game\nlevel Pit\n80 right\n")
    (sent / "Bo.inputs").write_text("scope game\nlevel Pit\n5 rigth\n")
    editor = start(tmp_path / "Pit.txt")
    editor.key("Return")
    editor.save(tmp_path / "game")

    editor.drop(sent)
    wait_until(lambda: editor.fact("testers") == "2 runs: 1 gave up, 1 not read", "the runs")
    assert editor.fact("run Ann %s##1") == "Gave up in Pit"
    assert editor.fact("run Bo").startswith('line 3: "rigth" is not a button')
    assert editor.fact("testers here") == "1 run here: 1 death, 1 gave up"
    assert editor.fact("save") == "Saved"

    editor.click(editor.cell(3, 6))
    wait_until(lambda: editor.fact("testers here").endswith("from before your edits"), "the mark")
    editor.click("Bottom/Ann %s##1")
    wait_until(lambda: (state := editor.play_state()) and state["deaths"] == 1, "the tester's death")

    editor.key("ctrl+3")
    assert editor.fact("testers in Pit") == "1 death, 1 gave up"
    editor.menu("Play", "Close testers' runs")
    assert not editor.shows("Bottom/Testers")
