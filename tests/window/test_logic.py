"""Presets, the sentences behind them, links and variables, made with the mouse and read back from the saved files."""

from driver import wait_until

PRESETS = "Palette/Add a key, a gate or another preset"


def place(editor, type_name, x, y):
    editor.click(f"Palette/{type_name}")
    editor.click(editor.cell(x, y))


def variable_names(project):
    return [variable["name"] for variable in project.project["variables"]]


def test_a_switch_is_linked_to_one_gate_by_a_drag_and_their_variable_is_renamed(editor, saved):
    editor.click("Palette/Entities")
    editor.click(PRESETS)
    editor.click("Menu/Switch and gate")
    editor.click(editor.cell(4, 10))
    place(editor, "Red gate", 10, 10)
    editor.click(editor.cell(16, 10))
    editor.key("shift+k")
    assert editor.fact("links") == "2"
    editor.drag(editor.cell(4, 10), editor.cell(8, 10), editor.cell(16, 10))
    assert editor.fact("links") == "1"

    editor.menu("View", "Variables")
    editor.click("Bottom/Red switch 2")
    editor.fill("Variable name", "Red switch")
    editor.key("Return")
    assert editor.shows('Dialog/There is a variable called "Red switch" already.')
    editor.key("Escape")
    editor.fill("Variable name", "50% ##sluice")
    editor.key("Return")
    wait_until(lambda: editor.shows("Bottom/Red gate reads it"), "the uses")
    editor.click("Bottom/Red gate reads it")
    assert editor.shows("Inspector/Present while 50% ##sluice is 0")
    assert variable_names(saved()) == ["Red switch", "50% ##sluice"]

    editor.click("Bottom/Red switch")
    editor.key("Down", "F2")
    editor.fill("Dialog/Name", "Sluice")
    editor.key("Return")
    assert variable_names(saved()) == ["Red switch", "Sluice"]


def test_an_npc_gets_a_reaction_of_its_own_which_is_reset(editor, saved):
    editor.click("Palette/Entities")
    place(editor, "NPC", 4, 10)
    editor.choose("Inspector/Logic", "Custom")
    editor.click("Inspector/Words")
    editor.type("Good day")
    editor.key("Escape")
    assert editor.shows('Inspector/When used: say "Good day"')
    editor.click("Inspector/Remove the effect")
    editor.choose("Inspector/Effect", "Set a variable")
    editor.click("Inspector/Variable")
    editor.type("Parcel")
    editor.key("Return")
    assert editor.shows("Inspector/When used: set Parcel to 1")
    assert variable_names(saved()) == ["Parcel"]
    editor.click("Inspector/Reset its reactions to the type's")
    assert not editor.shows("Inspector/When used: set Parcel to 1")
    editor.choose("Inspector/Logic", "Gate")
    assert editor.shows("Inspector/Present while Red switch is 0")
