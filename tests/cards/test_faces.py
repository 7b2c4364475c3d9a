from xml.etree import ElementTree

import pytest

from gloaming.cards.faces import draw_face


@pytest.mark.parametrize("number", range(2, 11))
def test_a_number_card_has_that_many_pips_and_one_in_each_of_two_corners(number: int) -> None:
    card = ElementTree.fromstring(draw_face(f"{number}C"))
    assert len(card.findall(".//{*}path")) == number + 2
    assert [text.text for text in card.findall(".//{*}text")] == [str(number)] * 2


def test_hearts_and_diamonds_share_a_colour_that_spades_and_clubs_do_not() -> None:
    hearts, diamonds, spades, clubs = (
        ElementTree.fromstring(draw_face(f"Q{suit}")).get("fill") for suit in "HDSC"
    )
    assert hearts == diamonds != spades == clubs
