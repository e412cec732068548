"""Writes the benchmark's seeded maps and projects. The same size always gives the same bytes."""
import json
import random
import subprocess

from PIL import Image

TILES = 256
SOLID_TILES = 16
MEAN_RUN = 14
SPARSE_SHARE = 0.03
CELLS_PER_ENTITY = 4096 ** 2 / 10_000
NUMBERS = [str(number) for number in range(TILES + 1)]


def noise_row(chance, side):
    return [NUMBERS[byte + 1] for byte in chance.randbytes(side)]


def terrain_row(chance, side):
    row = []
    while len(row) < side:
        tile = chance.randint(1, SOLID_TILES) if chance.random() < 0.5 else 0
        row += [NUMBERS[tile]] * chance.randint(1, 2 * MEAN_RUN - 1)
    return row[:side]


def sparse_row(chance, side):
    row = ["0"] * side
    for x in chance.sample(range(side), round(side * SPARSE_SHARE)):
        row[x] = NUMBERS[chance.randint(1, TILES)]
    return row


LAYERS = {"Background": noise_row, "Ground": terrain_row, "Decoration": sparse_row}


def write_sheet(folder):
    chance = random.Random(0)
    colors = Image.frombytes("RGB", (16, 16), chance.randbytes(3 * TILES))
    colors.resize((256, 256), Image.NEAREST).save(folder / "sheet.png")
    solid = '<properties><property name="collides" type="bool" value="true"/></properties>'
    (folder / "sheet.tsx").write_text(
        f'<tileset version="1.8" name="sheet" tilewidth="16" tileheight="16" tilecount="{TILES}" columns="16">'
        '<image source="sheet.png" width="256" height="256"/>'
        + "".join(f'<tile id="{tile}">{solid}</tile>' for tile in range(SOLID_TILES)) + "</tileset>")


def write_maps(folder, side):
    """Writes one map as SIDE.tmj and as SIDE.tmx with CSV data, a row at a time and laid out as Tiled does."""
    chance = random.Random(side)
    write_sheet(folder)
    with open(folder / f"{side}.tmj", "w") as tmj, open(folder / f"{side}.tmx", "w") as tmx:
        tmj.write(f'{{"type":"map", "version":"1.8", "orientation":"orthogonal", "width":{side}, "height":{side}, '
                  '"tilewidth":16, "tileheight":16, "tilesets":[{"firstgid":1, "source":"sheet.tsx"}], "layers":[')
        tmx.write(f'<map version="1.8" orientation="orthogonal" width="{side}" height="{side}" tilewidth="16" '
                  'tileheight="16">\n<tileset firstgid="1" source="sheet.tsx"/>\n')
        for number, (name, make_row) in enumerate(LAYERS.items(), 1):
            tmj.write(f'{", " if number > 1 else ""}{{"type":"tilelayer", "id":{number}, "name":"{name}", "x":0, '
                      f'"y":0, "width":{side}, "height":{side}, "opacity":1, "visible":true, "data":[')
            tmx.write(f'<layer id="{number}" name="{name}" width="{side}" height="{side}"><data encoding="csv">\n')
            for y in range(side):
                row = make_row(chance, side)
                tmj.write((", " if y else "") + ", ".join(row))
                tmx.write((",\n" if y else "") + ",".join(row))
            tmj.write("]}")
            tmx.write("\n</data></layer>\n")
        tmj.write("]}\n")
        tmx.write("</map>\n")


def textured_map(folder, side):
    """A map whose tiles are speckled, as pixel art is, and of which those of the terrain have holes."""
    folder.mkdir()
    write_maps(folder, side)
    chance = random.Random(1)
    sheet = Image.open(folder / "sheet.png").convert("RGBA")
    shades = [(0, 0, 0, 0)] * 5 + [(0, 0, 0, 60), (0, 0, 0, 120), (255, 255, 255, 80)]
    speckles = Image.new("RGBA", sheet.size)
    speckles.putdata(chance.choices(shades, k=sheet.width * sheet.height))
    sheet.alpha_composite(speckles)
    for tile in range(SOLID_TILES):
        sheet.paste((0, 0, 0, 0), (16 * tile, 0, 16 * tile + tile, tile))
    sheet.save(folder / "sheet.png")
    return folder / f"{side}.tmx"


def linked_maps(folder, count):
    """Maps that share a sheet, each with a warp to the next."""
    folder.mkdir()
    write_maps(folder, 64)
    text = (folder / "64.tmx").read_text()
    for kind in ("tmx", "tmj"):
        (folder / f"64.{kind}").unlink()
    for number in range(count):
        warp = ('<objectgroup name="Ways"><object id="1" type="warp" x="32" y="32" width="16" height="16"><properties>'
                f'<property name="map" value="map{(number + 1) % count}"/></properties></object></objectgroup></map>')
        (folder / f"map{number}.tmx").write_text(text.replace("</map>", warp))
    return folder


def run(*command):
    subprocess.run(list(map(str, command)), check=True, capture_output=True)


def edit_level(project, edit):
    index = json.loads((project / "ledge.json").read_text())
    file = project / index["levels"][0]["file"]
    level = json.loads(file.read_text())
    edit(index, level)
    file.write_text(json.dumps(level))
    (project / "ledge.json").write_text(json.dumps(index))


def isometric_project(ledge, folder, side):
    """The map's cells as diamonds of 32 x 16, each with a tile of twice that height."""
    (place := folder / f"isometric-{side}").mkdir()
    Image.open(folder / "sheet.png").resize((512, 512), Image.NEAREST).save(place / "sheet.png")
    (place / "sheet.tsx").write_text((folder / "sheet.tsx").read_text().replace('"16" tile', '"32" tile'))
    text = (folder / f"{side}.tmx").read_text().replace("orthogonal", "isometric", 1)
    (place / "map.tmx").write_text(text.replace('tilewidth="16"', 'tilewidth="32"', 1))
    run(ledge, "import", place / "map.tmx", "--to", place / "project")
    return place / "project"


def populated_project(ledge, folder, side):
    """The map with patrolling NPCs, 10,000 to 4096², a start, a far goal, and an empty layer on top to fill."""
    project = folder / f"populated-{side}"
    run(ledge, "import", folder / f"{side}.tmx", "--to", project)
    chance = random.Random(side)

    def populate(index, level):
        types = {kind["name"]: kind["id"] for kind in index["entity_types"]}
        walk = {"waypoints": [{"x": 0, "y": 0}, {"x": 64, "y": 0}]}
        entities = [{"type": types["NPC"], "position": [16 * chance.randrange(side) for _ in "xy"], "path": walk}
                    for _ in range(round(side ** 2 / CELLS_PER_ENTITY))]
        entities += [{"type": types["Player start"], "position": [32, -16]},
                     {"type": types["Goal"], "position": [16 * side - 32, -16]}]
        level["layers"] = [layer for layer in level["layers"] if layer["kind"] != "entities"] + [
            {"id": "000000000000e1", "name": "Entities", "kind": "entities",
             "entities": [{"id": f"{number:014x}", **entity} for number, entity in enumerate(entities, 1)]},
            {"id": "000000000000e2", "name": "Canvas", "kind": "visual", "collides": False}]

    edit_level(project, populate)
    return project


def empty_project(ledge, folder, side, levels=1):
    """The template's level, or if there is a `side`, its layers with nothing in them."""
    project = folder / f"empty-{side}-{levels}"
    run(ledge, "new", project)

    def change(index, level):
        for number in range(1, levels):
            index["levels"].append({"id": f"{number:014x}", "name": f"Level {number}", "file": f"levels/{number}.json",
                                    "place": [number % 25 * 1024, number // 25 * 1024]})
            (project / f"levels/{number}.json").write_text(json.dumps(level))
        if side:
            level["size"] = [side, side]
            level["layers"] = [{key: layer[key] for key in ("id", "name", "kind")} for layer in level["layers"]]

    edit_level(project, change)
    return project


def joined_rooms(ledge, folder, count, columns):
    """Copies of the template's level that touch, row after row."""
    project = empty_project(ledge, folder, None, count)

    def arrange(index, level):
        index["world"] = {"joined": True}
        width, height = (16 * side for side in level["size"])
        for number, entry in enumerate(index["levels"]):
            entry["place"] = [number % columns * width, number // columns * height]

    edit_level(project, arrange)
    return project


def side_scroller(ledge, folder):
    """A level of 200 × 14 tiles with gaps, steps and coins, as a project and as a Tiled map."""
    chance = random.Random(200)
    columns = []
    while len(columns) < 200:
        height = chance.randint(2, 4)
        columns += ["." * (12 - height) + chance.choice("o..") + "." + "#" * height] * chance.randint(4, 9)
        columns += ["." * 14] * chance.randint(0, 3)
    columns = ["." * 9 + "P" + "#" * 4, *columns[:198], "G" * 14]
    (folder / "run.txt").write_text("".join("".join(row) + "\n" for row in zip(*columns)))
    run(ledge, "import", folder / "run.txt", "--to", folder / "run")
    run(ledge, "export", folder / "run", "--to", folder / "run-tiled", "--format", "tiled")
    return folder / "run", folder / "run-tiled/run.tmj"
