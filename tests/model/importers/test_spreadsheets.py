from datetime import date

import pytest
from openpyxl import Workbook
from typer.testing import CliRunner

from designer_app.cli import app
from model import limits
from model.files import load_game
from model.importers.card_rows import NAME_HEADINGS, merged, table_rows
from model.spreadsheets.delimited import delimited_text
from model.spreadsheets.figures import BadCell, whole_number
from model.spreadsheets.reading import pasted_spreadsheet, read_spreadsheet
from model.tables import Table
from model.text import Unreadable, read_game
from tests.card_tables import MONSTERS
from tests.pngs import png

PLAIN = 'Name,Cost,Text\nDragón,12,"Burn, twice."\nImp,1,Hide.\nOrc,3,\n'
CELLS = [("Dragón", "12", "Burn, twice."), ("Imp", "1", "Hide."), ("Orc", "3", "")]
TABLE = read_game(MONSTERS).game.tables[0]


def read(tmp_path, data, name="cards.csv", **more):
    (tmp_path / name).write_bytes(data)
    return read_spreadsheet(tmp_path / name, NAME_HEADINGS, **more)


def taken(text, table=TABLE):
    return merged(table, pasted_spreadsheet(text, NAME_HEADINGS))


def workbook(tmp_path, **sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    return (tmp_path / "book.xlsx").read_bytes()


@pytest.mark.parametrize(
    ("data", "remarks"),
    [
        (PLAIN.replace("\n", "\r\n").encode("utf-8-sig"), 0),
        (PLAIN.encode("cp1252"), 0),
        ("Name\tCost\tText\nDragón\t12\tBurn, twice.\nImp\t1\tHide.\nOrc\t3".encode("utf-16"), 0),
        ("sep=;\nName;Cost;Text\nDragón; 12 ;Burn, twice.\n;;\nImp;1;Hide.\nOrc;3;".encode(), 0),
        (f"My cards,,\n\n{PLAIN}Name,Cost,Text\nTotal,16,\n".encode(), 3),
    ],
)
def test_files_as_people_save_them_give_the_same_rows(tmp_path, data, remarks):
    sheet = read(tmp_path, data)
    assert [row.cells for row in sheet.rows] == CELLS
    assert sheet.headings == ("Name", "Cost", "Text") and len(sheet.remarks) == remarks


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (b"", 0, "nothing in it"),
        (b"Name,Cost\n", 1, "no rows"),
        (b"Name,Cost,cost\nImp,1,2\n", 1, "Two columns"),
        (b"Name,Text\nImp,a\nOrc,one, two\nElf,b\n", 3, "“two” is past the last heading"),
        (b'Name,Text\nImp,"open\nOrc,x\n', 2, "double quote"),
        (b"PK\x03\x04 and no more", 0, "damaged"),
        (png(2, 2, "ff0000ff"), 0, "not text"),
        (b"Name\n" + b"x" * (limits.CELL_LENGTH + 1), 2, "more than 1000 letters"),
        (b"Name\n" + b"x\n" * limits.SHEET_ROWS, 0, "more than 20000 rows"),
    ],
    ids=range(9),
)
def test_what_cannot_be_read_is_refused_with_its_line_and_cause(tmp_path, data, line, cause):
    with pytest.raises(Unreadable) as refusal:
        read(tmp_path, data)
    (mistake,) = refusal.value.mistakes
    assert mistake.line == line and cause in str(mistake.message)


def test_a_workbook_gives_its_values_and_names_the_sheets_left_out(tmp_path):
    cards = [[], [None, "Name", "Cost", "Rare", "Made"], [None, "Imp", 3.0, True, date(2020, 2, 1)]]
    data = workbook(tmp_path, Cards=cards, Sums=[["Name", "Cost"], ["Orc", "=1+1"]])
    sheet = read(tmp_path, data, "a.xlsx")
    assert sheet.rows == ((3, ("Imp", "3", "yes", "2020-02-01")),)
    assert "“Sums”" in str(sheet.remarks[0])
    with pytest.raises(Unreadable) as refusal:
        read(tmp_path, data, "a.xlsx", sheet="Sums")
    assert "The formula in B2 has no result." in str(refusal.value.mistakes[0].message)


@pytest.mark.parametrize(("merging", "remarks"), [("B2:B3", 1), ("B2:C2", 0)])
def test_cells_that_are_merged_down_are_told_of(tmp_path, merging, remarks):
    book = Workbook()
    for row in (["Name", "Suit"], ["Imp", "Red"], ["Orc"]):
        book.active.append(row)
    book.active.merge_cells(merging)
    book.save(tmp_path / "a.xlsx")
    assert len(read_spreadsheet(tmp_path / "a.xlsx").remarks) == remarks


def test_numbers_are_read_as_written_unless_they_could_mean_two_things():
    texts = ("+5", "5,00", "\u22125", "(5)", "$1 200", "1.200,00", "1,200,000", "1.2E+03")
    assert list(map(whole_number, texts)) == [5, 5, -5, -5, 1200, 1200, 1_200_000, 1200]
    for text in ("1,200", "1.000", "2.5", "1,20,0", "9" * 12, "-"):
        with pytest.raises(BadCell):
            whole_number(text)


def test_sorts_are_inferred_and_doubt_is_told():
    merge = taken(
        "Card,Qty,suit,n,rare,tint,icon,art,text,weight\n"
        "A,2,Red,1,x,#ff0000,fire,a.png,Draw one.,1.5\n"
        "B,,red,,,#00ff00,,b.png,Pass.,2\n",
        Table(name="Cards"),
    )
    sorts = ["choice", "number", "flag", "colour", "icon", "image", "text", "text"]
    assert list(merge.sorts.values()) == sorts
    assert table_rows(merge.table)[2][:5] == ["B", 1, "Red", "", "no"]
    assert "Line 2: “1.5” is not a whole number" in str(*merge.remarks)
    stray = taken("name,suit\nA,Red\nB,Red.\nC,Blue\n", Table(name="Cards"))
    assert stray.sorts == {"suit": "choice"} and "“Red.” differs" in str(*stray.remarks)
    unnamed = taken("suit,rank\nRed,1\nRed,2\nRed,2\n", Table(name="Cards"))
    assert unnamed.new == ("Red 1", "Red 2", "Red 2 (2)")


def test_importing_again_goes_by_name_and_keeps_effects_the_face_and_the_missing():
    merge = taken("COST,name\n7, imp \n5,Ogre\n4,Troll\n")
    assert merge.changed == (("Imp", (("cost", "1", "7"),)),)
    assert (merge.new, merge.missing) == (("Ogre",), ("Wisp",))
    assert merge.table.face == TABLE.face and merge.table.entries[1:3] == TABLE.entries[1:]
    assert merge.table.entries[0].cards == TABLE.entries[0].cards
    assert [one.name for one in merge.without_missing().entries] == ["Imp", "Troll", "Ogre"]
    wrong = taken("name,cost\nImp,dear\nimp,1\n,2\n")
    assert [mistake.line for mistake in wrong.mistakes] == [2, 3, 4]
    many = taken("name\n" + "\n".join(f"c{n}" for n in range(limits.ITEMS)))
    assert "A table can have 2000" in str(many.mistakes[0].message)


@pytest.mark.parametrize("text", ["=SUM(A1)", "+2 gold", "'-1", 'a;@b\n"c"', "007"])
def test_exported_text_is_no_formula_and_comes_back_as_it_was(text):
    table = taken(delimited_text([["name", "story"], ["Imp", text]])).table
    written = delimited_text(table_rows(table))
    assert table.entries[0].args[2].text == text and taken(written, table).table == table
    assert not any(start + sign in written for start in ',;"' for sign in "=+-@")


def test_the_command_makes_a_game_with_its_pictures_and_then_updates_it(tmp_path):
    source, game = tmp_path / "Andrés [v2] 猫", tmp_path / "cards.game"
    (source / "art").mkdir(parents=True)
    (source / "art" / "imp.png").write_bytes(png(4, 2, "ff0000ff"))
    (source / "orc.png").write_bytes(png(4, 2, "ff0000ff")[:-20])

    def run(text, *more):
        (source / "a.csv").write_text(text)
        return CliRunner().invoke(app, ["import", str(source / "a.csv"), "-o", str(game), *more])

    first = run("name,cost,art\nImp,1,art/imp.png\nOrc,2,orc.png\n")
    assert "2 new" in first.stdout and "is damaged" in first.stderr
    assert (tmp_path / "art" / "imp.png").exists()
    before = game.read_text()
    refused = run("name,cost\nImp,dear\n")
    assert refused.exit_code == 1 and "a.csv:2: In " in refused.stderr
    assert game.read_text() == before
    again = run("name,cost\nImp,3\n", "--remove-missing")
    assert "Imp: cost " in again.stdout and "Orc: not in" in again.stdout
    assert table_rows(load_game(game).game.tables[0])[1:] == [["Imp", 1, 3, "art/imp.png"]]
