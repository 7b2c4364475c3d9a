import pytest

from gloaming.book.presentation import card_layout, for_reading
from gloaming.kit import Card
from gloaming.table.model.passage import Passage
from tests.book.stories import HAND, LAID, book_of


def test_the_referees_bare_sentences_run_together() -> None:
    story = [
        Passage(1, "event", "Ana comes in."),
        Passage(2, "event", "Ben follows."),
        Passage(3, "event", "Cy draws.", cards=HAND),
    ]
    texts = [passage.text for passage in for_reading(book_of(story)).passages()]
    assert texts == ["Ana comes in. Ben follows.", "Cy draws."]


@pytest.mark.parametrize(
    ("cards", "room"),
    [
        (LAID, "faces"),
        (HAND, "small"),
        ((*HAND, Card(top="Uncompromising")), "wide"),
        ((*HAND, Card(bottom="creak " * 20)), "wide"),
        ((*HAND, *LAID), "wide"),
        ((*HAND, Card(top="Why?", markup=True)), "prose"),
    ],
)
def test_cards_get_the_room_that_the_largest_needs(cards: tuple[Card, ...], room: str) -> None:
    assert card_layout(cards) == room
