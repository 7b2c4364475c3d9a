"""Pictures in a sheet that is a whole game, and a game made of pictures alone."""

import pytest

from gloaming.cards.markup import plain_text
from gloaming.games.prompt_deck.sheet import PromptSheet
from gloaming.kit import BadSheet
from gloaming.sheets import read_deck_file, write_zip
from tests.support.pictures import noise, zip_of

SHEET = PromptSheet()


def read(data):
    return read_deck_file(data, SHEET, in_worker=True)


def only_card(text, picture=""):
    cells = ",".join('"{}"'.format(cell.replace('"', '""')) for cell in (text, picture))
    files = {"cards.csv": f"Text,Picture\n{cells}", "old map (1).png": noise(), "b.png": noise(1)}
    deck = read(zip_of(files)).deck
    [card] = deck.cards
    return card, " ".join(deck.remarks)


def piles(deck):
    titles = {pile.number: pile.title.lower() for pile in SHEET.piles(deck)}
    return [(titles[card.pile], card.alt) for card in deck.cards]


def test_a_folder_of_pictures_is_a_card_for_each_and_a_pile_for_each_folder():
    names = ("places/Pier 10.jpg", "places/pier 9.png", "people/02_the-cook.png", "moon.png")
    files = {f"My game/{name}": noise(n) for n, name in enumerate(names)}
    deck, pictures, _ = read(zip_of(files | {"My game/README.txt": "Hello"}))
    assert piles(deck) == [
        ("pictures", "moon"), ("people", "the cook"), ("places", "pier 9"), ("places", "Pier 10"),
    ]  # fmt: skip
    assert {card.picture for card in deck.cards} == pictures.keys()
    again = read(write_zip(deck, SHEET, pictures)).deck
    assert again == deck.but(remarks=())


@pytest.mark.parametrize(
    "folder", ["options", "option", "step", "title", "0", "2024", "Pile", "x" * 200]
)
def test_no_folder_s_name_loses_its_pictures(folder):
    assert len(read(zip_of({f"{folder}/a.png": noise(), "z/b.png": noise(1)})).pictures) == 2


def test_a_picture_that_cannot_be_read_leaves_its_name_on_the_card():
    deck = read(zip_of({"moon.png": noise(), "the sun.heic": "x"})).deck
    assert [(card.bottom, card.alt) for card in deck.cards] == [("", "moon"), ("the sun", "")]
    with pytest.raises(BadSheet, match="Only JPEG"):
        read(zip_of({"the sun.heic": "x"}))


@pytest.mark.parametrize(
    "image",
    [
        "![A map](old map (1).png)",
        '![A map](<old map (1).png> "Its title")',
        "![A map](https://example.org/old%20map%20%281%29.png)",
        '<img class="wide" alt="A map" src="art/old map (1).png" />',
        "<IMG SRC='old map (1).png' ALT='A map'>",
    ],
)
def test_an_image_in_the_text_becomes_the_card_s_picture(image):
    card, _ = only_card(f"Look. {image} Where now?")
    assert (card.bottom, card.alt, bool(card.picture)) == ("Look. Where now?", "A map", True)
    assert only_card(f"<p>{image}</p>")[0].bottom == ""


def test_only_the_first_image_that_is_in_the_zip_is_taken():
    card, remarks = only_card("![Far](http://example.org/a.png) ![Near](b.png) ![Map](old map (1))")
    assert (card.alt, card.bottom.count("![")) == ("Near", 2)
    assert "zip with the sheet. See row 2." in remarks
    assert "one picture, on its front. See row 2." in remarks


@pytest.mark.parametrize(
    ("text", "picture", "shown"),
    [
        ("", "gone.png", "The picture for this card was left out."),
        ('<img src="http://example.org/a.png">', "", "[a.png]"),
        ("![A well](gone.png)", "", "A well"),
        ("Who?", "gone.png", "Who?"),
    ],
)
def test_a_picture_that_is_left_out_never_leaves_a_blank_card(text, picture, shown):
    card, remarks = only_card(text, picture)
    assert (plain_text(card.bottom), card.picture) == (shown, "")
    assert "1 picture was left out." in remarks


@pytest.mark.parametrize("start", ["![", "![a](", "![a]((", "<img ", "<img a='", '<img "a" '])
def test_a_cell_of_images_that_never_end_is_read_quickly(start):
    assert not only_card(start * (49_000 // len(start)))[0].picture
