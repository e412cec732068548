"""Draws exports with nothing but the code and the rules in export-format.md, and compares them with `render`."""
import json
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageChops

ROOT = Path(__file__).resolve().parents[2]
manual = {}
for code in re.findall(r"```python\n(.*?)```", (ROOT / "docs/export-format.md").read_text(encoding="utf-8"), re.DOTALL):
    exec(code, manual)


def art_of(images, frame, turns):
    x, y, width, height = frame["source"]
    art = images[frame["image"]].crop((x, y, x + width, y + height))
    for turn in turns:
        for bit, way in ((4, Image.TRANSPOSE), (1, Image.FLIP_LEFT_RIGHT), (2, Image.FLIP_TOP_BOTTOM)):
            art = art.transpose(way) if turn & bit else art
    return art


def is_present(behaviour):
    """As a game begins, when every variable is 0."""
    conditions = behaviour.get("logic", {}).get("present_while", [])
    return all(re.search(r" (= 0|<= \d+|< [1-9]\d*|!= [1-9]\d*)$", condition) for condition in conditions)


def actors_of(level, images):
    """Each one's art and place. The player stands as high as the start, so it is drawn in the start's box."""
    for entity in (entity for layer in level["layers"] if layer["visible"] for entity in layer.get("entities", [])):
        if not entity["clips"] or entity.get("mark") or "shape" in entity or not is_present(entity["behaviour"]):
            continue
        for tile, turn, (x, y) in manual["copies"](level, entity, entity["box"], "idle", entity["facing"]):
            frame = tile["frames"][0]
            box = [cells * size for cells, size in zip(tile["span"], tile["cell_size"])]
            (left, top, _, _), _ = manual["lay"]((*frame["offset"], *frame["source"][2:]), box, turn)
            yield art_of(images, frame, [turn]), (int(x + left + 0.5), int(y + top))


@pytest.mark.parametrize("sample", ["platformer", "village", "lighthouse"])
def test_the_manual_is_enough_to_draw_the_actors(ledge, sample):
    project = shutil.copytree(ROOT / "assets/samples" / sample, ledge.folder / "project")
    for file in (project / "levels").iterdir():
        level = json.loads(file.read_text(encoding="utf-8"))
        for layer in level["layers"]:
            layer["visible"] = layer["kind"] == "entities"
        file.write_text(json.dumps(level), encoding="utf-8")
    drawn = 0
    for name, level in ledge.exported("project").items():
        files = [ledge.folder / "project-export" / image["file"] for image in level["images"]]
        images = [Image.open(file).convert("RGBA") for file in files]
        ledge("render", "project", "--level", name, "--to", "wanted.png")
        wanted = Image.open(ledge.folder / "wanted.png").convert("RGBA")
        picture = Image.new("RGBA", wanted.size)
        for art, place in actors_of(level, images):
            sheet = Image.new("RGBA", wanted.size)
            sheet.paste(art, place)
            picture.alpha_composite(sheet)
            drawn += 1
        assert max(most for _, most in ImageChops.difference(picture, wanted).getextrema()) <= 1, name
    assert drawn > 5
