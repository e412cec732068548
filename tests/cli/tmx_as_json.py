"""Writes a TMX element as Tiled's JSON format has it."""

LISTS = {"tileset": "tilesets", "object": "objects", "chunk": "chunks", "tile": "tiles", "wangset": "wangsets",
         "wangtile": "wangtiles", "wangcolor": "colors", "terrain": "terrains", "frame": "animation",
         "property": "properties", "item": "value"}
LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
SWITCHES = ("visible locked infinite repeatx repeaty hflip vflip dflip rotate preferuntransformed wrap bold italic "
            "underline strikeout kerning").split()


def plain(name, text):
    if name in SWITCHES:
        return text == "1"
    if name in ("wangid", "terrain"):
        return [int(part or -1) for part in text.split(",")]
    is_number = text.replace(".", "", 1).isdigit() and name not in ("version", "trans")
    return (float(text) if "." in text else int(text)) if is_number else text


def add_child(result, owner, child):
    inner = as_json(child)
    if child.tag in ("properties", "wangsets", "terraintypes", "animation", "data"):
        result.update(inner)
    elif child.tag in ("ellipse", "point", "capsule"):
        result[child.tag] = True
    elif child.tag in ("polygon", "polyline"):
        result[child.tag] = [dict(zip("xy", map(int, pair.split(",")))) for pair in inner["points"].split()]
    elif child.tag == "image":
        names = {"source": "image", "trans": "transparentcolor", "width": "imagewidth", "height": "imageheight"}
        result.update({names[name]: value for name, value in inner.items() if name in names})
    elif child.tag in LAYERS and owner.tag != "tile":
        result.setdefault("layers", []).append({**inner, "type": LAYERS[child.tag]})
    elif owner.tag == "chunk":
        result.setdefault("data", []).append(inner["gid"])
    elif child.tag in LISTS:
        result.setdefault(LISTS[child.tag], []).append(inner)
    else:
        result[child.tag] = inner


def as_json(element):
    result = {name: plain(name, text) for name, text in element.attrib.items()}
    if element.tag == "data" and (text := (element.text or "").strip()):
        result["data"] = text if "compression" in result else [int(cell) for cell in text.split(",")]
    elif element.tag == "text":
        result["text"] = element.text
    for child in element:
        add_child(result, element, child)
    if result.get("type") == "class":
        result["value"] = {member["name"]: member["value"] for member in result.pop("properties")}
    return result
