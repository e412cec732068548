"""The console, the user's scripts in the menus and in Problems, and trusting a project's."""

import pytest

from driver import wait_until

ADDING = """ledge.add_command{name = "%s", shortcut = "Ctrl+Alt+J", form = {{key = "name", default = "Attic"}},
    run = function(form) ledge.open(project:add_level(form.name)) end}"""


@pytest.fixture
def own_scripts(editor):
    folder = editor.home / ".config/ledge/scripts"
    folder.mkdir(parents=True)
    return folder


def level_names(saved):
    return [level["name"] for level in saved().project["levels"]]


def enter(editor, line):
    editor.type(line)
    editor.key("Return")


def test_a_line_in_the_console_is_one_undo_step_and_an_error_shows_there(editor, saved):
    editor.key("ctrl+shift+j")
    enter(editor, "for n = 1, 2 do last = project:add_level('Room') end")
    enter(editor, "last.name")
    wait_until(lambda: editor.shows("Bottom/Room 2"), "the value")
    enter(editor, "project:add_level('Lost') oops()")
    wait_until(lambda: editor.shows("Bottom/console:1: attempt to call a nil value (global 'oops')"), "the error")
    assert level_names(saved) == ["Level 1", "Room", "Room 2"]
    editor.key("ctrl+z")
    assert level_names(saved) == ["Level 1"]


def test_an_endless_script_can_be_cancelled_and_changes_nothing(editor, saved):
    editor.key("ctrl+shift+j")
    editor.type("project:add_level('Lost') while true do end")
    editor.xdotool("key", "Return")
    wait_until(lambda: editor.shows("Dialog/Cancel"), "the progress")
    editor.click("Dialog/Cancel")
    wait_until(lambda: not editor.shows("Dialog/Cancel"), "the end")
    assert level_names(saved) == ["Level 1"]


def wait_for_item(editor, *path):
    def is_there():
        editor.menu(*path[:-1])
        found = editor.shows("Menu/" + path[-1])
        editor.key("Escape", "Escape")
        return found

    wait_until(is_there, path[-1])


def test_a_users_command_has_a_form_and_a_shortcut_and_follows_its_file(editor, saved, own_scripts):
    (own_scripts / "rooms.lua").write_text(ADDING % "Add an attic")
    wait_for_item(editor, "Edit", "Scripts", "Add an attic")
    editor.key("ctrl+alt+j")
    editor.fill("Dialog/Name", "Loft")
    if editor.shows("Dialog/Run"):
        editor.click("Dialog/Run")
    assert level_names(saved) == ["Level 1", "Loft"]
    (own_scripts / "rooms.lua").write_text("\n\noops(")
    wait_until(lambda: editor.fact("problems").startswith("1 error"), "the problem")
    editor.key("ctrl+4")
    assert editor.shows("Bottom/rooms.lua:3: unexpected symbol near <eof>")


def test_the_examples_add_a_format_that_exports(editor, tmp_path):
    editor.menu("Edit", "Scripts", "Your scripts")
    editor.click("Dialog/Add the examples")
    wait_for_item(editor, "File", "Export as", "C arrays")
    editor.menu("File", "Export as", "C arrays")
    editor.choose_path(tmp_path / "arrays")
    wait_until((tmp_path / "arrays/Level 1.h").exists, "the export")
    assert "static const uint8_t level_level_1_ground" in (tmp_path / "arrays/Level 1.h").read_text()


def test_a_projects_check_runs_only_while_its_very_text_is_trusted(editor, saved, start, tmp_path):
    saved()
    script = tmp_path / "game/scripts/rule.lua"
    script.parent.mkdir()
    script.write_text('ledge.add_check{name = "Team", error = true, level = function(_, report) report("no") end}')
    editor = start(tmp_path / "game")
    wait_until(lambda: editor.fact("problems"), "the check")
    assert "error" not in editor.fact("problems")
    editor.menu("Edit", "Scripts", "Trust the project's scripts")
    editor.click("Dialog/Trust")
    wait_until(lambda: editor.fact("problems").startswith("1 error"), "the script's problem")
    script.write_text(script.read_text() + " ")
    wait_until(lambda: editor.fact("problems") and "error" not in editor.fact("problems"), "the end of trust")


def test_undoing_in_a_field_whose_text_a_script_has_shortened_since_does_no_harm(editor, saved, own_scripts):
    (own_scripts / "short.lua").write_text(
        'ledge.add_command{name = "Shorten", shortcut = "Ctrl+Alt+J", run = function() ledge.level().name = "A" end}')
    wait_for_item(editor, "Edit", "Scripts", "Shorten")
    editor.click("Inspector/Level")
    editor.fill("Inspector/Name", "A name that is a good deal longer than the next")
    editor.key("Return", "ctrl+alt+j")
    wait_until(lambda: editor.shows("Levels/A"), "the script")
    editor.click("Inspector/Name")
    editor.key("ctrl+z", "Return")
    assert level_names(saved) == ["A"]


def test_an_endless_export_can_be_cancelled_and_saving_goes_on(editor, saved, own_scripts, tmp_path):
    (own_scripts / "endless.lua").write_text(
        'ledge.add_export{name = "Endless", extension = ".x", level = function() while true do end end}')
    wait_for_item(editor, "File", "Export as", "Endless")
    editor.menu("File", "Export as", "Endless")
    editor.fill("Dialog/Path", tmp_path / "out")
    editor.xdotool("key", "Return")
    wait_until(lambda: editor.fact("dialog") == "Exporting", "the progress")
    editor.click("Dialog/Cancel")
    wait_until(lambda: not editor.shows("Dialog/Cancel"), "the end")
    assert level_names(saved) == ["Level 1"]
    assert not (tmp_path / "out").exists()
