"""The tileset view: regions, tile types, looks, shapes, and images that change."""

from PIL import Image, ImageDraw

from driver import RIGHT, wait_until
from saved import Saved, block


def first_type(saved):
    return saved().tilesets[0]["types"][0]


def pixel(editor, x, y):
    return editor.point("Canvas", x + 0.5, y + 0.5)


def test_a_sheet_is_played_after_three_steps(start, sheet):
    editor = start()
    editor.drop(sheet)
    editor.key("Return")
    editor.drag(editor.cell(2, 15), editor.cell(30, 15))
    editor.key("F5")
    state = editor.play_until("Right", lambda state: state["x"] > 5)
    assert state["on_ground"] and 14 < state["y"] < 15


def test_a_tile_of_two_by_two_cells_is_picked_flipped_and_erased_as_one(editor, saved):
    editor.key("ctrl+2", "g")
    editor.drag(editor.cell(2, 1), editor.cell(3, 2))
    editor.key("ctrl+1")
    editor.click(editor.cell(5, 5))
    [(place, (kind, _))] = saved().cells().items()
    assert (place, kind["rect"], kind["span"]) == ((5, 5), [32, 16, 32, 32], [2, 2])
    editor.click(editor.cell(0, 0, view="Palette"))
    editor.click(editor.cell(6, 6), RIGHT)
    editor.key("x")
    editor.click(editor.cell(11, 5))
    editor.key("e")
    editor.click(editor.cell(6, 5))
    assert saved().cells() == {(11, 5): (kind, "x")}


def test_a_region_is_moved_and_resized_by_its_handles(editor, saved):
    editor.key("ctrl+2", "g")
    editor.drag(editor.cell(0, 0), editor.cell(1, 1))
    with editor.holding("alt"):
        editor.drag(editor.point("Canvas", 32.1, 32.1), pixel(editor, 37, 34))
    assert first_type(saved)["rect"] == [16, 16, 21, 18]


def test_the_player_walks_up_a_mask_painted_by_hand(editor, saved):
    editor.drag(editor.cell(2, 15), editor.cell(20, 15))
    editor.drag(editor.cell(9, 14), editor.cell(20, 14))
    editor.click(editor.cell(1, 1, view="Palette"))
    editor.click(editor.cell(8, 14))
    editor.key("ctrl+2")
    editor.click("Inspector/Shape")
    editor.click("Inspector/Clear")
    editor.click("Shape line")
    editor.drag(pixel(editor, 16, 31), pixel(editor, 31, 16))
    editor.click("Shape fill")
    editor.click(pixel(editor, 29, 29))
    editor.click("Shape pencil")
    editor.click(pixel(editor, 31, 31), RIGHT)
    rows = ["." * (15 - y) + "#" * (y + 1) for y in range(15)] + ["#" * 15 + "."]
    assert saved().cells()[8, 14][0]["shape"] == {"kind": "painted", "area": [0, 0, 16, 16], "pixels": rows}
    editor.key("F5")
    state = editor.play_until("Right", lambda state: state["x"] > 10)
    assert state["on_ground"] and 13 < state["y"] < 14


def test_many_types_are_edited_at_once_and_found_by_tag(editor, saved):
    editor.key("ctrl+2")
    editor.drag(editor.cell(0, 1), editor.cell(2, 1))
    editor.click("Inspector/Slope up")
    editor.fill("Inspector/Tags", "Cave, wet")
    editor.click("Inspector/Add property")
    editor.click("Inspector/Change property")
    editor.fill("Inspector/Property name", "damage")
    editor.choose("Inspector/Property type", "Inspector/Integer")
    editor.click("Status/")
    editor.fill("Inspector/damage", 7)
    editor.key("Return")
    edited = [kind for kind in saved().tilesets[0]["types"] if "tags" in kind]
    assert [(kind["tags"], kind["shape"], kind["properties"]) for kind in edited] == [
        (["Cave", "wet"], {"kind": "slope_up"}, [{"name": "damage", "type": "integer", "value": 7}])] * 3
    editor.key("ctrl+1")
    editor.click("Search all tiles")
    editor.type("cave")
    assert editor.fact("matches") == "3"
    editor.click("Palette/Tile 2, 1")
    editor.click(editor.cell(3, 3))
    assert saved().rects() == {(3, 3): (32, 16)}


def test_frames_are_picked_timed_and_reordered(editor, saved):
    editor.key("ctrl+2")
    editor.click("Inspector/Looks")
    editor.click("Add frames from the sheet")
    editor.drag(editor.cell(1, 0), editor.cell(2, 0))
    editor.fill("Frame 3 length", 250)
    editor.key("Return")
    editor.drag("Inspector/Frame 3", "Inspector/Frame 2", "Inspector/Frame 1", "Inspector/Frame 1")
    assert [(frame["rect"][0], frame.get("milliseconds", 100)) for frame in first_type(saved)["frames"]] == [
        (32, 250), (0, 100), (16, 100)]
    editor.key("ctrl+1", "ctrl+g")
    editor.click(editor.cell(5, 5))
    editor.hover("Status/")
    seen = set()
    x, y = editor.point("Canvas", 94, 82)
    wait_until(lambda: seen.add(editor.screenshot().getpixel((x, y))) or len(seen) == 3, "every frame to show")


def test_variants_vary_the_ground_and_never_reshuffle(editor, saved):
    editor.key("ctrl+2")
    editor.click("Inspector/Looks")
    editor.click("Add variants from the sheet")
    editor.click(editor.cell(3, 2))
    editor.click("Inspector/Flip X")
    assert first_type(saved)["variants"] == [{"rect": [48, 32, 16, 16]}, {"rect": [0, 0, 16, 16], "orientation": "x"}]

    def fill_row():
        editor.drag(editor.cell(0, 5), editor.cell(39, 5))
        editor.hover("Status/")
        picture = editor.screenshot()
        return [picture.getpixel(editor.point("Canvas", x * 16 + 8, 94)) for x in range(40)]

    editor.key("ctrl+1")
    colors = fill_row()
    editor.key("ctrl+z")
    assert len(set(colors)) == 2 and fill_row() == colors


def test_a_type_is_found_replaced_and_deleted_across_the_project(editor, saved):
    editor.drag(editor.cell(1, 1), editor.cell(4, 1))
    editor.click("Levels/Add level")
    editor.click(editor.cell(2, 2))
    editor.menu("Tileset", "Find where the tile is used")
    assert editor.shows("5 cells in 2 levels.")
    editor.click("Dialog/Level 1: Ground")
    editor.menu("Tileset", "Replace the tile everywhere")
    editor.click("Dialog/Tile 1, 0")
    editor.click("Dialog/Replace")
    assert saved().rects() == dict.fromkeys(block(1, 1, 4, 1), (16, 0)) and saved().rects(level=1) == {(2, 2): (16, 0)}
    editor.click(editor.cell(1, 0, view="Palette"))
    editor.key("ctrl+2", "Delete")
    assert "5 cells in 2 levels" in editor.fact("message")
    editor.click("Dialog/Delete")
    assert saved().cells() == {} and len(saved().tilesets[0]["types"]) == 11
    editor.key("ctrl+z")
    assert len(saved().cells()) == 4


def test_a_use_in_a_stamp_is_listed(editor):
    editor.drag(editor.cell(1, 1), editor.cell(2, 1))
    editor.drag(editor.cell(1, 1), editor.cell(2, 1), button=RIGHT)
    editor.key("shift+3")
    editor.menu("Tileset", "Find where the tile is used")
    assert editor.shows("4 cells in 1 level and 1 stamp.")
    editor.click('Dialog/The stamp "Stamp 1"')
    editor.click("Dialog/Close")


def test_a_sheet_widened_on_disk_keeps_every_tile_and_adds_the_new_ones(editor, saved, sheet):
    editor.click(editor.cell(1, 2, view="Palette"))
    editor.click(editor.cell(5, 5))
    editor.hover("Status/")
    before, color = saved(), editor.screenshot().getpixel(editor.point("Canvas", 94, 82))
    file = before.folder / before.tilesets[0]["image"]
    wider = Image.new("RGBA", (80, 48), (255, 0, 0, 255))
    wider.paste(Image.open(sheet))
    file.write_bytes(sheet.read_bytes()[:60])
    editor.key("ctrl+g", "ctrl+g")
    wider.save(file)
    wait_until(lambda: editor.fact("notice"), "the reload")
    assert editor.screenshot().getpixel(editor.point("Canvas", 94, 82)) == color
    after = saved()
    assert after.rects() == {(5, 5): (16, 32)} and after.tilesets[0]["types"][:12] == before.tilesets[0]["types"]
    assert [kind["rect"][:2] for kind in after.tilesets[0]["types"][12:]] == [[64, 0], [64, 16], [64, 32]]
    editor.key("ctrl+z")
    assert len(saved().tilesets[0]["types"]) == 12 and Image.open(file).size == (80, 48)


def test_a_missing_image_loses_nothing_and_can_be_located(editor, saved, start, sheet):
    editor.click(editor.cell(5, 5))
    before = saved()
    (before.folder / before.tilesets[0]["image"]).unlink()
    editor = start(before.folder)
    editor.click(editor.cell(6, 5))
    editor.save()
    assert Saved(before.folder).tilesets == before.tilesets and len(Saved(before.folder).cells()) == 2
    editor.click("Locate the missing image")
    editor.choose_path(sheet)
    editor.save()
    after = Saved(before.folder)
    assert (after.folder / after.tilesets[0]["image"]).read_bytes() == sheet.read_bytes()


def test_shapes_go_out_to_a_collision_sheet_and_come_back(editor, saved, tmp_path):
    editor.key("ctrl+2")
    editor.click("Inspector/Half block")
    editor.menu("Tileset", "Write a collision sheet")
    editor.choose_path(tmp_path / "masks.png")
    masks = Image.open(tmp_path / "masks.png")
    assert [masks.getpixel((3, y))[3] for y in (7, 8)] == [0, 255]
    editor.menu("Tileset", "Use a collision sheet")
    editor.choose_path(tmp_path / "masks.png")
    assert first_type(saved)["shape"] == {"kind": "sheet"} and "collision_image" in saved().tilesets[0]


def test_sprites_are_found_by_a_colour_key_and_a_folder_makes_a_tileset(editor, saved, tmp_path):
    (tmp_path / "props").mkdir()
    image = Image.new("RGB", (60, 40), (255, 0, 255))
    ImageDraw.Draw(image).rectangle((3, 2, 34, 35), (20, 120, 40))
    ImageDraw.Draw(image).ellipse((40, 10, 52, 24), (120, 60, 40))
    image.save(tmp_path / "props" / "loose.bmp")
    Image.new("RGB", (32, 16), (9, 9, 9)).save(tmp_path / "props" / "log.jpg")
    editor.drop(tmp_path / "props" / "loose.bmp")
    editor.click("Dialog/Colour key")
    editor.click("Dialog/Find sprites")
    editor.click("Dialog/Add")
    editor.menu("Tileset", "Add a folder of images")
    editor.choose_path(tmp_path / "props")
    editor.click("Palette/log")
    editor.click(editor.cell(4, 4))
    loose, props = saved().tilesets[-2:]
    assert loose["color_key"] == "#ff00ff"
    assert [kind["rect"] for kind in loose["types"]] == [[3, 2, 32, 34], [40, 10, 13, 15]]
    assert saved().cells() == {(4, 4): (props["types"][0], "")} and props["types"][0]["span"] == [2, 1]


def test_a_character_gets_a_clip(editor, saved):
    editor.click("Palette/Entities")
    editor.click("Palette/NPC")
    editor.click("Inspector/Type")
    editor.choose("Inspector/Walk east", "Inspector/Tile 2, 0")
    npc = next(kind for kind in saved().project["entity_types"] if kind["name"] == "NPC")
    assert saved().types[npc["clips"]["walk_east"]]["rect"] == [32, 0, 16, 16]
