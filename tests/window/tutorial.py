"""The steps of docs/tutorial.md, for an installed editor."""

from driver import wait_until


def wait_for_verdict(editor, verdict):
    wait_until(lambda: editor.fact("verdict") == verdict, verdict)


def follow_tutorial_until_saving(editor, assets):
    def drag(*places):
        editor.drag(*(editor.cell(*place) for place in places))

    def pick(x, y):
        editor.click(editor.cell(x, y, view="Palette"))

    editor.click("New from a sprite sheet")
    editor.choose_path(assets / "samples/platformer/images/tiles.png")
    editor.fill("Dialog/Name", "First game")
    editor.click("Dialog/Create")

    for key, tile, top, bottom in (("l", (2, 0), 18, 18), ("p", (9, 2), 19, 22)):
        pick(*tile)
        editor.key(key)
        drag((0, top), (11, bottom))
        drag((26, top), (39, bottom))

    pick(0, 7)
    editor.click("Inspector/Coin")
    editor.key("b")
    drag((6, 17), (8, 17))

    editor.click("Palette/Entities")
    for kind, column in (("Player start", 2), ("Goal", 37)):
        editor.click(f"Palette/{kind}")
        editor.click(editor.cell(column, 17))
    wait_for_verdict(editor, "Impossible")

    editor.key("F5")
    assert editor.play_until("Right", lambda state: state["outcome"] == "dead")["collected"] == 3
    editor.key("F5")
    editor.click("Palette/Tiles")
    pick(2, 0)
    drag((17, 17), (20, 17))
    wait_for_verdict(editor, "Completable")
    editor.click("Toolbar/Verdict")
    editor.key("ctrl+F5")
    wait_until(lambda: editor.play_state()["outcome"] == "goal", "the proof")
    editor.key("F5")
