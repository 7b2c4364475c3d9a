"""Zips as people really make them."""

import re
import unicodedata
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest

from gloaming.games.shade.sheet import ShadeSheet
from gloaming.kit import BadSheet
from gloaming.sheets import archive, limits, pictures, read_deck_file, write_zip
from tests.sheets.workbooks import xlsx, xlsx_parts
from tests.support.pictures import noise, shade_zip, zip_of

HEADER = "Trait,Ability,Picture,Alt"
WELL, OTHER = noise(1, (30, 20)), noise(2, (20, 30))


def read(data):
    return read_deck_file(data, ShadeSheet(), in_worker=True)


def sheet(*names):
    return "\n".join((HEADER, *(f"Shy,Hides,{name},A well" for name in names)))


def has_the_well(found):
    return found.deck.cards[0].picture.endswith("-30x20.jpg")


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ("well.png", "well.png"),
        ("well.png", "images/well.png"),
        ("./images/well.png", "images/well.png"),
        ("images/well.png", "images\\well.png"),
        ("Well.PNG", "well.png"),
        ("well", "well.png"),
        ("well.jpg", "well.png"),
        ("well v1.2", "well v1.2.png"),
        ("old%20well.png", "old well.png"),
        ("old%20well.png", "old%20well.png"),
        ("well #2.png", "well #2.png"),
        ("C:\\Users\\Ana\\My cards\\well.png", "art/well.png"),
        ("file:///Users/ana/old%20well.png", "old well.png"),
        ("https://example.org/a/well.png?raw=1", "well.png"),
        ("![](well.png)", "well.png"),
        ("forêt.png", unicodedata.normalize("NFD", "forêt.png")),
    ],
)
def test_a_picture_is_found_however_it_is_named(typed, path):
    found = read(zip_of({"cards.csv": sheet(typed), path: WELL}))
    assert has_the_well(found)
    assert (found.deck.cards[0].alt, found.deck.remarks) == ("A well", ())


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("forêt", "utf-8"), ("forêt", "cp850"), ("колодец", "cp866"), ("井戸の表", "cp932")],
)
def test_a_name_is_matched_in_whichever_encoding_the_zip_has_it(name, encoding):
    raw = name.encode(encoding)
    data = zip_of({"cards.csv": sheet(f"{name}.png"), "Q" * len(raw) + ".png": WELL})
    assert has_the_well(read(data.replace(b"Q" * len(raw), raw)))


def test_a_folder_that_a_mac_or_windows_has_zipped_is_read_without_its_litter():
    litter = ("__MACOSX/My/._cards.xlsx", "My/.DS_Store", "My/._well.png", "My/art/Thumbs.db")
    files = {
        "My/": "",
        "My/cards.xlsx": xlsx(
            Cards=[["Trait", "Ability", "Image"], ["Shy", "Hides", "1_old-well"]]
        ),
        "My/~$cards.xlsx": "lock",
        "My/old/cards.csv": "Trait,Ability\nOld,Older",
        "My/README.txt": "Hello",
        "My/art/1_old-well.png": WELL,
        "My/art/spare.png": OTHER,
    }
    found = read(zip_of(files | dict.fromkeys(litter, "x")))
    assert has_the_well(found)
    assert found.deck.cards[0].alt == "old well"
    assert found.deck.remarks == (
        "1 picture has no alt text, so its file’s name stands in. "
        "Describe it in a column headed Alt. See row 2.",
        "1 picture in the zip is on no card. Name it in a column headed Picture.",
        "2 other files in the zip were ignored.",
    )


def test_a_text_file_is_the_sheet_unless_it_is_a_readme():
    files = {"README.txt": "Hello", "cards.txt": sheet("well"), "well.png": WELL}
    assert has_the_well(read(zip_of(files)))


def test_a_folder_tells_two_files_of_one_name_apart():
    files = {"cards.csv": sheet("a/x.png", "b/x", "x.png"), "a/x.png": WELL, "b/x.png": OTHER}
    deck = read(zip_of(files)).deck
    assert [card.picture[17:] for card in deck.cards] == ["30x20.jpg", "20x30.jpg", ""]
    assert "Several files" in deck.remarks[0]


def test_each_picture_that_is_left_out_is_listed_by_its_row_and_never_by_its_name():
    names = ("secret1", "https://example.org/secret.png", "secret.svg", "secret2.png", "secret3")
    files = {"cards.csv": sheet(*names), "secret.svg": "<svg/>", "secret2.png": WELL[:200]}
    files["cards.csv"] = files["cards.csv"].replace("org/secret", "org/secret4")
    deck = read(zip_of(files)).deck
    assert {(card.top, card.picture, card.alt) for card in deck.cards} == {("Shy", "", "")}
    assert deck.remarks == (
        "2 pictures were left out. The zip has no file of that name. See rows 2 and 6.",
        "1 picture was left out. "
        "Nothing is fetched from the web. Put the file in a zip with the sheet. See row 3.",
        "1 picture was left out. "
        "Only JPEG, PNG, WebP, GIF and BMP are read. Save others as JPEG or PNG. See row 4.",
        "1 picture was left out. The file is damaged. Save it again. See row 5.",
    )


def test_a_sheet_without_its_zip_reads_as_if_it_had_no_pictures():
    deck = read(sheet("well.png").encode()).deck
    assert ShadeSheet().describe(deck.cards[0]) == {"trait": "Shy", "ability": "Hides"}
    assert "send the zip. See row 2." in deck.remarks[0]


def test_pictures_that_were_pasted_into_a_workbook_are_listed():
    parts = xlsx_parts(Cards=[["Trait", "Ability"], ["Shy", "Hides"]])
    [remark] = read(zip_of(parts | {"xl/media/image1.png": WELL})).deck.remarks
    assert remark.startswith("1 picture inside the workbook was left out.")


def test_pictures_are_bounded_in_number_and_in_bytes_together(monkeypatch):
    monkeypatch.setattr(pictures, "MAX_PICTURES", 3)
    monkeypatch.setattr(pictures, "KEPT_BYTES", 9_000)
    found = read(shade_zip(5, lambda n: noise(n, (200, 200))))
    assert [bool(card.picture) for card in found.deck.cards] == [True] * 3 + [False] * 2
    assert sum(map(len, found.pictures.values())) <= 9_000
    assert found.deck.remarks[0].endswith("pictures. See rows 5 and 6.")


def test_a_picture_under_two_names_is_kept_once():
    found = read(zip_of({"cards.csv": sheet("a", "b"), "a.png": WELL, "b.png": WELL}))
    assert [card.picture for card in found.deck.cards] == [*found.pictures] * 2


def test_a_picture_that_had_to_shrink_reads_back_with_its_id(monkeypatch):
    monkeypatch.setattr(pictures, "KEPT_BYTES", 80_000)
    deck, kept, _ = read(shade_zip(10, lambda n: noise(n, (120 + 5 * n, 120))))
    assert read(write_zip(deck, ShadeSheet(), kept)).deck == deck


def test_a_written_zip_reads_back_as_the_same_deck_in_a_worker_of_its_own():
    deck, kept, _ = read(shade_zip(3))
    again = read_deck_file(write_zip(deck, ShadeSheet(), kept), ShadeSheet())
    assert (again.deck, again.pictures.keys()) == (deck, kept.keys())


def _with_a_password():
    data = bytearray(zip_of({"cards.csv": sheet("a")}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


REFUSED = {
    "has a password": _with_a_password,
    "only part of it arrived": lambda: shade_zip(2)[:-30],
    "zip is damaged": lambda: zip_of({"c.csv": HEADER}, ZIP_STORED).replace(b"Trait", b"Treat"),
    "unusual way": lambda: zip_of({"cards.csv": HEADER}, ZIP_BZIP2),
    "unpacks to more than": lambda: zip_of({"cards.csv": HEADER, "a.png": bytes(8_000_000)}),
    "larger than 5 MB": lambda: zip_of({"cards.csv": bytes(6_000_000)}),
    "larger than 40 MB": lambda: b"PK\x03\x04".ljust(archive.MAX_ZIP_BYTES + 1),
    "more than 2,000 files": lambda: zip_of(dict.fromkeys(map(str, range(2001)), ""), ZIP_STORED),
    "no sheet in it": lambda: zip_of({"well.png": WELL}),
    "has no sheet": lambda: zip_of({}),
    "“a.csv” or “b.tsv”": lambda: zip_of({"a.csv": HEADER, "b.tsv": HEADER}),
    "Row 2: This card has a trait but": lambda: zip_of({"a.csv": f"{HEADER}\nShy,,a.png,A"}),
    "workbook is damaged": lambda: xlsx(Cards=[["Shy", "Hides"]])[:-30],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_zip_that_cannot_be_used_is_refused_with_its_cause(cause, monkeypatch):
    monkeypatch.setattr(archive, "MAX_ZIP_UNPACKED", 7_000_000)
    with pytest.raises(BadSheet, match=cause):
        read(REFUSED[cause]())


def test_the_manual_gives_the_limits():
    page = (Path(__file__).parents[2] / "docs" / "pictures.md").read_text("utf-8")
    found = re.findall(r"(\d[\d,]*)(?: (KB|MB))?", page.partition("## Limits")[2])
    units = {"": 1, "KB": 1024, "MB": 1024**2}
    assert [int(number.replace(",", "")) * units[unit] for number, unit in found] == [
        limits.MAX_ZIP_BYTES, limits.MAX_ZIP_FILES, limits.MAX_ZIP_UNPACKED, limits.MAX_PICTURES,
        limits.MAX_PICTURE_BYTES, limits.MAX_PIXELS / 10**6, limits.MAX_JPEG_PIXELS / 10**6,
        limits.KEPT_SIDE, limits.KEPT_PICTURE_BYTES, limits.KEPT_BYTES,
    ]  # fmt: skip
