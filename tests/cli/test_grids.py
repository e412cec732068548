"""CSV, workbooks and the text and CSV exports, as docs/import-grids.md describes them."""
import csv
import json
import struct
import zipfile
from pathlib import Path

import pytest

SAMPLES = Path(__file__).resolve().parents[2] / "assets" / "samples"
LEVEL = "..o.=.X.G\nP./#\\.H..\n####^^###\n"
RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def tiles_of(ledge, project="game", level="level"):
    """The rows of the ground, with each cell's entry in the table of the JSON export, or None."""
    [file] = ledge("export", project, "--to", project + "-json", "--level", level).stdout.splitlines()
    data = json.loads((ledge.folder / file).read_text(encoding="utf-8"))
    layer = next(layer for layer in data["layers"] if layer["name"] == "Ground")
    cells = [data["tiles"][(cell >> 3) - 1] if cell else None for cell in layer["cells"]]
    width = layer["size"][0]
    return [cells[first:first + width] for first in range(0, len(cells), width)]


def names_of(ledge, *where):
    return [[tile and tile["name"] for tile in row] for row in tiles_of(ledge, *where)]


def import_csv(ledge, text, *options, project="game"):
    (ledge.folder / "level.csv").write_bytes(text.encode())
    return ledge("import", "level.csv", "--to", project, *options).stdout


def write_workbook(ledge, sheets, fills=(), strings=()):
    """Style N has the Nth of `fills`, counted from 1. `sheets` has the XML inside each worksheet."""
    def relations(targets):
        return "<Relationships>" + "".join(f'<Relationship Id="{target}" Type="{RELATION}/{kind}" Target="{target}"/>'
                                           for kind, target in targets) + "</Relationships>"

    parts = {f"xl/{name}.xml": f"<worksheet>{body}</worksheet>" for name, body in sheets.items()} | {
        "_rels/.rels": relations([("officeDocument", "xl/book.xml")]),
        "xl/_rels/book.xml.rels": relations([("worksheet", f"{name}.xml") for name in sheets] + [
            ("styles", "styles.xml"), ("theme", "/xl/theme.xml"), ("sharedStrings", "strings.xml")]),
        "xl/book.xml": f'<workbook xmlns:r="{RELATION}"><sheets>'
        + "".join(f'<sheet name="{name}" r:id="{name}.xml"/>' for name in sheets) + "</sheets></workbook>",
        "xl/styles.xml": '<styleSheet><fills><fill><patternFill patternType="none"/></fill>'
        + "".join(f'<fill><patternFill patternType="solid"><fgColor {fill}/></patternFill></fill>' for fill in fills)
        + "</fills><cellXfs>" + "".join(f'<xf fillId="{index}"/>' for index in range(len(fills) + 1))
        + "</cellXfs></styleSheet>",
        "xl/theme.xml": '<a:theme xmlns:a="a"><a:themeElements><a:clrScheme><a:dk1><a:sysClr lastClr="000000"/></a:dk1>'
        '<a:lt1><a:sysClr lastClr="FFFFFF"/></a:lt1><a:accent1><a:srgbClr val="4472C4"/></a:accent1>'
        "</a:clrScheme></a:themeElements></a:theme>",
        "xl/strings.xml": "<sst>" + "".join(f"<si><r><t>{text}</t></r></si>" for text in strings) + "</sst>"}
    with zipfile.ZipFile(ledge.folder / "book.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return "book.xlsx"


def sheet(*rows, after=""):
    return "<sheetData>" + "".join(f"<row>{row}</row>" for row in rows) + "</sheetData>" + after


def filled(*styles):
    return "".join(f'<c s="{style}"/>' for style in styles)


@pytest.mark.parametrize("text", [
    "0;P;2\n1;1;1", "0\tP\t2\n1\t1\t1\n", "\ufeff0,P,2\r\n1,1,1\r\n", '"0", P ,"2"\r01,1.0,1\r', "0,P,2,\n1,1,1\n",
    "sep=;\n0;P;2\n1;1;1\n", "\n0,P,2\n\n,,\n1,1,1\n,,\n", "My level,,\n\nx1,x2,x3\n0,P,2\n1,1,1\n"])
def test_the_way_a_csv_file_was_saved_makes_no_difference(ledge, text):
    import_csv(ledge, "0,P,2\n1,1,1\n", project="clean")
    import_csv(ledge, text)
    assert ledge.files("game") == ledge.files("clean")


def test_numbers_are_solid_and_zero_is_empty_unless_minus_one_is(ledge):
    assert "'1' and '12' are not in the legend" in import_csv(ledge, "0,P,12\n1,1,1\n")
    assert names_of(ledge) == [[None, None, "12"], ["1", "1", "1"]]
    assert ledge.play("30\n")[0]["on_ground"]
    import_csv(ledge, "-1,-1\n0,1\n", project="other")
    assert names_of(ledge, "other") == [[None, None], ["0", "1"]]


def test_blank_rows_are_sky_where_empty_cells_are_blank(ledge):
    import_csv(ledge, ",\nP,\n,\nIce,wall\n#,#\n", "--legend", ledge.write("legend.json", '{"wall": "solid"}'))
    assert names_of(ledge) == [[None, None]] * 3 + [["Ice", "Solid"], ["Solid", "Solid"]]


@pytest.mark.parametrize("text, cause", [
    ('1,1\n1,"\n', "line 2: a quotation mark"), ("1|1\n", "no comma"), ("", "is empty"),
    ("P,1\n\nP,1\n", "line 3, column 1: a second player start"), ("1," * 16385 + "1", "limit")],
    ids=["quote", "separator", "empty", "starts", "wide"])
def test_a_bad_csv_file_is_refused_with_its_cause(ledge, text, cause):
    assert cause in ledge.fails("import", ledge.write("level.csv", text), "--to", "game")


def test_titles_and_sheets_of_notes_are_no_part_of_a_level(ledge):
    def words(text):
        return f'<c/><c t="str"><v>{text}</v></c>'

    book = write_workbook(ledge, {"level": sheet("", words("My level"), "", "", filled(1)),
                                  "Notes": sheet(words("Ideas"), "", "", words("More"))}, ['rgb="FF663300"'])
    notes = ledge("import", book, "--to", "game").stdout
    assert 'Row 2 of "level" looks like a caption' in notes
    assert '"Notes" is empty or holds only notes' in notes
    assert names_of(ledge) == [[None], ["#663300"]]


def test_each_sheet_is_a_level_and_each_colour_a_tile_type(ledge):
    fills = ['rgb="FFFF0000"', 'theme="4"', 'theme="0" tint="-0.5"', 'indexed="12"', 'theme="0"', 'theme="1"']
    merged = sheet(filled(1), after='<mergeCells><mergeCell ref="A1:B2"/></mergeCells>')
    book = write_workbook(ledge, {"level": sheet('<c r="B1" t="s"><v>0</v></c>', filled(1, 2, 3, 4, 5, 6, 5)),
                                  "Merged": merged, "Blank": sheet()}, fills, ["P"])
    assert '"Blank" is empty' in ledge("import", book, "--to", "game").stdout
    assert names_of(ledge) == [[None] * 6, ["#ff0000", "#4472c4", "#808080", "#0000ff", None, "#000000"]]
    assert names_of(ledge, "game", "Merged") == [["#ff0000"] * 2] * 2
    assert ledge.play("30\n")[0]["on_ground"]


def test_the_colour_that_the_player_starts_in_does_not_collide(ledge):
    book = write_workbook(ledge, {"level": sheet('<c s="1" t="s"><v>0</v></c>', filled(2))},
                          ['rgb="FF99CCFF"', 'rgb="FF663300"'], ["P"])
    ledge("import", book, "--to", "game")
    assert [row[0]["behaviour"]["flags"] for row in tiles_of(ledge)] == [[], ["solid"]]


def test_text_on_a_colour_picks_a_variant_or_becomes_a_property(ledge):
    ledge("new", "game")
    [file] = (ledge.folder / "game" / "tilesets").iterdir()
    tileset = json.loads(file.read_text())
    tileset["types"][0]["variants"] = [{"rect": [16, 0, 16, 16], "weight": 0}]
    file.write_text(json.dumps(tileset))
    row = '<c s="1"><v>1</v></c><c s="1" t="inlineStr"><is><t>secret</t></is></c>'
    book = write_workbook(ledge, {"level": sheet("", row)}, ['rgb="FFAA0000"'])
    ledge("import", book, "--to", "game", "--legend", ledge.write("legend.json", '{"#AA0000": "solid"}'))
    variant, labelled = tiles_of(ledge)[1]
    assert variant["frames"][0]["source"] == [16, 0, 16, 16]
    assert labelled["properties"] == {"text": "secret"}
    assert labelled["behaviour"]["flags"] == ["solid"]


def test_a_workbook_past_a_limit_is_refused(ledge):
    book = write_workbook(ledge, {"level": sheet('<c r="XFD16000"><v>1</v></c>')})
    assert "limit" in ledge.fails("import", book, "--to", "game")
    data = bytearray((ledge.folder / book).read_bytes())
    size_in_directory_entry = 24
    struct.pack_into("<I", data, data.index(b"PK\x01\x02") + size_in_directory_entry, 1 << 30)
    (ledge.folder / book).write_bytes(data)
    assert "limit of 256 MB" in ledge.fails("import", book, "--to", "game")
    assert "not an .xlsx workbook" in ledge.fails("import", ledge.write("text.xlsx", "1,1"), "--to", "game")


@pytest.mark.parametrize("kind, file", [("text", "level.txt"), ("csv", "level.csv")])
def test_an_export_imports_again_as_the_same_project(ledge, kind, file):
    ledge.import_text(LEVEL)
    ledge("export", "game", "--to", "out", "--format", kind)
    ledge("import", f"out/{file}", "--to", "again")
    assert ledge.files("again") == ledge.files("game")


@pytest.mark.parametrize("text", ["0,P,12\n1,1,1\n", "-1,P\n0,1\n", "0,P\n1,2\n", "P,\n#,\n"])
def test_csv_is_exported_as_it_was_typed(ledge, text):
    import_csv(ledge, text)
    ledge("export", "game", "--to", "out", "--format", "csv")
    assert (ledge.folder / "out" / "level.csv").read_text() == text


@pytest.mark.parametrize("kind", ["text", "csv"])
def test_a_sample_imports_again_with_its_own_tiles_or_with_placeholders(ledge, kind):
    for name, data in ledge.files(SAMPLES / "platformer").items():
        (ledge.folder / "game" / name).parent.mkdir(parents=True, exist_ok=True)
        (ledge.folder / "game" / name).write_bytes(data)
    first = Path(ledge("export", "game", "--to", "out", "--format", kind).stdout.splitlines()[0])
    ledge("import", first, "--to", "game")
    second = ledge("export", "game", "--to", "out", "--format", kind, "--level", first.stem + " 2").stdout.strip()
    assert (ledge.folder / second).read_bytes() == (ledge.folder / first).read_bytes()
    assert "not in the legend" not in ledge("import", first, "--to", "bare").stdout
    assert json.loads(ledge("play", "bare", "--inputs", ledge.write("run.inputs", "30\n")).stdout)["on_ground"]


def test_exported_text_never_becomes_a_formula(ledge):
    import_csv(ledge, 'P,=,=1+1,@A1,+x,-x,"a,""b"\n#,#,#,#,#,#,#\n')
    ledge("export", "game", "--to", "out", "--format", "csv")
    with open(ledge.folder / "out" / "level.csv", newline="") as file:
        assert next(csv.reader(file)) == ["P", "'=", "'=1+1", "'@A1", "'+x", "'-x", 'a,"b']
    ledge("import", "out/level.csv", "--to", "again")
    assert ledge.files("again") == ledge.files("game")


def test_an_export_replaces_only_an_earlier_export(ledge):
    ledge.import_text("P-\n##\n")
    assert "not replaced" in ledge.fails("export", "game", "--to", ".", "--format", "text")
    assert (ledge.folder / "level.txt").read_text() == "P-\n##\n"
    ledge("export", "game", "--to", "out", "--format", "text")
    ledge("import", ledge.write("level.txt", LEVEL), "--to", "other")
    ledge("export", "other", "--to", "out", "--format", "text")
    assert (ledge.folder / "out" / "level.txt").read_text() == LEVEL
    ledge.write("out/level.txt", "edited")
    assert "not replaced" in ledge.fails("export", "game", "--to", "out", "--format", "text")
