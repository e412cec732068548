"""Names that look like paths, devices, format strings or Dear ImGui's own marks."""

from saved import Saved
from world_project import make_world

NAMES = ["../x", "CON", "100%s ##a", "Cave", "cave"]


def test_each_awkward_name_is_a_row_of_its_own_and_is_saved_as_typed(start, tmp_path):
    folder = make_world(tmp_path, [f"level{number}" for number in range(len(NAMES))])
    project = (folder / "ledge.json").read_text()
    for number, name in enumerate(NAMES):
        project = project.replace(f'"name": "level{number}"', f'"name": "{name}"')
    (folder / "ledge.json").write_text(project)
    editor = start(folder)
    for name in NAMES:
        editor.click(f"Levels/{name}")
        assert editor.fact("level") == name
    editor.save()
    assert [level["name"] for level in Saved(folder).project["levels"]] == NAMES
