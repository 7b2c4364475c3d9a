import pytest

from gloaming.games.prompt_deck.sheet import PromptSheet
from gloaming.kit import Deck, DeckCard
from gloaming.sheets import read_deck, write_deck
from tests.sheets.saving import WAYS

ROWS = [
    ["Deck", "Header", "Body"],
    ["option", "gameTitle", "The Café"],
    ["2", "Closing", "Who stays, and why?"],
    ["0", "Welcome", '<style>p{a:b;c:d}</style>**Sit** by the "stove"'],
    ["option", "cardsDrawnPerDeck", "2,1"],
    ["1", "-", "Two lists:\n- bread\n- salt"],
    ["1", "Rain", "-"],
]
DECK = Deck(
    cards=(
        DeckCard("Welcome", '<style>p{a:b;c:d}</style>**Sit** by the "stove"'),
        DeckCard("", "Two lists:\n- bread\n- salt", pile=1),
        DeckCard("Rain", "", pile=1),
        DeckCard("Closing", "Who stays, and why?", pile=2),
    ),
    title="The Café",
    settings=(("cardsDrawnPerDeck", "2,1"),),
)


def read(text: str) -> Deck:
    return read_deck(text.encode(), PromptSheet())


@pytest.mark.parametrize("way", WAYS)
def test_every_way_of_saving_gives_the_same_deck(way):
    assert read_deck(WAYS[way](ROWS), PromptSheet()).but(remarks=()) == DECK


def test_our_own_deck_reads_back_whole_and_without_remark():
    sheet = PromptSheet()
    assert read_deck(write_deck(sheet.default, sheet), sheet) == sheet.default


def test_unknown_headings_leave_the_columns_in_their_places():
    deck = read("Pakke,Tittel,Tekst\n1.0,a,b\n1,c")
    assert deck.cards == (DeckCard("a", "b", pile=1), DeckCard("c", pile=1))


def test_options_keep_their_places_when_only_the_cards_are_rearranged():
    deck = read("option,byline,By Ana\nBody,Deck\nWho?,1\nＯption,Game Blurb,A *short* one")
    assert deck == Deck((DeckCard("", "Who?", pile=1),), byline="By Ana", blurb="A *short* one")


@pytest.mark.parametrize(("value", "back"), [("TRUE", "c"), ("WAHR", "c"), ("false", "")])
def test_the_fourth_column_is_the_back_of_a_reversible_card(value, back):
    assert read(f"1,a,b,c\noption,reversableCards,{value}").cards[0].back == back


@pytest.mark.parametrize(
    ("name", "written", "stored"),
    [
        ("cardsDrawnPerDeck", '"3, 5; 2"', "3,5,2"),
        ("cardsDrawnPerDeck", "3,5,2", "3,5,2"),
        ("setLastCardLocation", "10.0", "10"),
        ("setLastCardLocation", "−5", "-5"),
        ("setLastCardLocation", '"0,25"', "0.25"),
        ("setLastCardLocation", "50%", "0.5"),
    ],
)
def test_numbers_are_understood_as_spreadsheets_spell_them(name, written, stored):
    assert read(f"1,a,b\noption,{name},{written}").settings == ((name, stored),)
