import msgspec
import pytest

from gloaming.games.shade import Shade
from gloaming.games.shade.sheet import ShadeSheet
from gloaming.kit import BadSheet, Deck, DeckCard
from gloaming.sheets import read_deck, write_deck
from gloaming.table.model.default_deck import default_deck
from tests.sheets.saving import WAYS

CARDS = [
    ["Naïve", "Leave a café’s door ajar, once"],
    ["Proud, at first", 'Whisper "stay"; then go'],
    ["Patient", "Stop a clock\nfor an hour"],
]
BRAVE = (DeckCard("Brave", "Knock", adjective="brave"),)


def read(text: str) -> Deck:
    return read_deck(text.encode(), ShadeSheet())


@pytest.mark.parametrize("way", WAYS)
def test_every_way_of_saving_gives_the_same_cards(way):
    deck = read_deck(WAYS[way]([["Trait", "Ability"], *CARDS]), ShadeSheet())
    assert [[card.top, card.bottom] for card in deck.cards] == CARDS


@pytest.mark.parametrize(
    "header", ["Traits,Abilities", "Personality trait,ghost_ability", "Trait (top),Powers"]
)
def test_the_obvious_other_headings_are_known(header):
    assert read(f"{header}\nBrave,Knock").cards == BRAVE


def test_the_plain_heading_wins_over_a_synonym_and_the_rest_are_listed():
    deck = read("Power,Ability,Trait\n3,Knock,Brave")
    assert deck.cards == BRAVE
    assert deck.remarks == ("Other columns were ignored: “Power”.",)


def test_a_sheet_with_no_header_says_where_its_cards_begin():
    deck = read("My deck\nBrave,Knock")
    assert deck.cards == BRAVE
    assert deck.remarks == ("There is no header, so the cards begin at row 2, traits first.",)


@pytest.mark.parametrize("death", ["Death", "DEATH,Death", ",Death card", "Death,-"])
def test_the_death_card_is_left_out_with_a_remark(death):
    deck = read(f"Trait,Ability\nBrave,Knock\n{death}")
    assert deck.cards == BRAVE
    assert "Death was left out (row 3)" in deck.remarks[0]


def test_every_half_written_card_is_reported_at_once():
    with pytest.raises(BadSheet) as raised:
        read("Trait,Ability\nBrave\nKind,Hum\n,Knock")
    assert str(raised.value).splitlines() == [
        "Row 2: This card has a trait but no ability.",
        "Row 4: This card has an ability but no trait.",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,Brave,Knock", "Row 1: No row names the columns"),
        ("Gift,Trait\nKnock,Brave", "Row 1: Only one column is named"),
        ("Trait,Ability,Trait\na,b,c", "Row 1: Two columns have the same heading"),
        ("Trait,Ability\nBrave,Knock,twice", "Row 2: There is text in a column with no heading"),
        ("Trait,Ability", "holds no cards"),
    ],
)
def test_an_ambiguous_sheet_is_refused_with_its_row_and_cause(text, cause):
    with pytest.raises(BadSheet, match=cause):
        read(text)


def test_a_long_list_of_problems_is_cut_short():
    with pytest.raises(BadSheet) as raised:
        read("Trait,Ability\n" + "Brave\n" * 60)
    assert str(raised.value).splitlines()[50:] == ["Problems not listed here: 10."]


def test_a_deck_holds_five_thousand_cards_and_no_more():
    assert len(read("Brave,Knock\n" * 5000).cards) == 5000
    with pytest.raises(BadSheet, match="There are 5,001 cards"):
        read("Brave,Knock\n" * 5001)


def test_our_own_deck_downloads_as_a_template_that_reads_back():
    sheet = ShadeSheet()
    assert read_deck(write_deck(sheet.default, sheet), sheet) == Deck(default_deck(Shade()).cards)


def test_only_our_own_traits_are_read_with_an_adjective():
    deck = read("Trait,Ability\nEager to please,Hum\nLoves Paris,Hum")
    assert [card.adjective for card in deck.cards] == ["eager to please", ""]
    assert msgspec.json.decode(msgspec.json.encode(deck), type=Deck) == deck


def test_a_deck_stored_without_adjectives_gets_them_back():
    sheet = ShadeSheet()
    stored = tuple(DeckCard(card.top, card.bottom) for card in sheet.default.cards)
    assert sheet.upgrade(sheet.default.but(cards=stored)).cards[0].adjective == "stubborn"


def test_upgrading_leaves_translated_struck_and_unknown_cards_as_they_are():
    cards = (DeckCard("Patient", adjective="patiente"), DeckCard(struck=True), DeckCard("Tall"))
    assert ShadeSheet().upgrade(Deck(cards)).cards == cards


def test_a_download_guards_formulas_and_leaves_out_struck_cards():
    deck = Deck((DeckCard("=1+1", "-é"), DeckCard(struck=True)))
    expected = '\ufeff"Trait","Ability"\r\n"\'=1+1","\'-é"\r\n'
    assert write_deck(deck, ShadeSheet()).decode() == expected
