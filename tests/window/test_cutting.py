"""Cutting a level into rooms."""


def test_the_level_menu_cuts_a_level_into_rooms_in_one_undo_step(editor, saved):
    editor.menu("Level", "Cut into rooms")
    editor.fill("Dialog/Room size x", 10)
    editor.fill("Dialog/Room size y", 23)
    editor.click("Dialog/Cut")
    assert [entry.get("place", [0, 0]) for entry in saved().project["levels"]] == [[x * 160, 0] for x in range(4)]
    editor.key("ctrl+z")
    assert len(saved().project["levels"]) == 1
