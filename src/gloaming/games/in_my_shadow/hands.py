"""How the cards in a hand are shown: each with its meaning, or its person."""

from gloaming.games.in_my_shadow.pack import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    JOKER,
    SPADES,
    face,
    is_picture,
    suit,
)
from gloaming.games.in_my_shadow.script import LAST_ACT
from gloaming.games.in_my_shadow.state import Hand, State
from gloaming.kit import Card, Choice, Circle

MEANINGS = {HEARTS: "dialogue", SPADES: "thought", DIAMONDS: "description", CLUBS: "secret"}
_COSTLY = (
    "Once the Joker’s scene ends, the Main Character cannot enter again, even in the final scene."
)


def capitalised(words: str) -> str:
    """Raise the first letter and, unlike `str.capitalize`, leave the others alone."""
    return words[:1].upper() + words[1:]


def meaning(card: str, act: int) -> str:
    """Say in a word or two what a card brings to a scene."""
    return MEANINGS.get(suit(card) or "", "the note" if act == 1 else "Main Character")


def in_hand(state: State, card: str, circle: Circle) -> Card:
    caption = capitalised(meaning(card, state.act))
    if is_picture(card):
        person = state.person(face(card))
        caption = circle.words(person.name, "Not yet named") if person else "Someone new"
    return Card(face=face(card), caption=caption)


def choices(state: State, hand: Hand, circle: Circle, laying: bool = False) -> tuple[Choice, ...]:
    early = laying and state.act == LAST_ACT and len(hand.cards) > 1

    def choice(card: str) -> Choice:
        shown = in_hand(state, card, circle)
        warning = _COSTLY if early and card == JOKER else ""
        return Choice(card, f"{shown.name.capitalize()}. {shown.caption}", shown, warning)

    return tuple(map(choice, hand.cards))
