"""What cards mean: each by itself in a hand, and together as the brief for a scene."""

from gloaming.games.in_my_shadow.pack import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    JOKER,
    SPADES,
    face,
    is_picture,
    rank,
    suit,
)
from gloaming.games.in_my_shadow.script import CHILDHOOD, LAST_ACT
from gloaming.games.in_my_shadow.state import MAIN, Hand, Playing, State
from gloaming.kit import Card, Choice, Circle, Item, listed, spelled

_MEANINGS = {HEARTS: "dialogue", SPADES: "thought", DIAMONDS: "description", CLUBS: "secret"}
_TITLES = {
    HEARTS: "A dialogue",
    SPADES: "An inner monologue",
    DIAMONDS: "Outside description",
    CLUBS: "A secret",
}
_MODES = {HEARTS: "dialogue", SPADES: "inner monologue", DIAMONDS: "outside description"}
_MANNERS = {
    HEARTS: "Only speech, with no narration.",
    SPADES: "In the first person, heard by no other character.",
    DIAMONDS: "In the third person. What is told this way is true.",
}
_MEASURES = {HEARTS: "lines", SPADES: "thoughts", DIAMONDS: "pieces of description"}
_COSTLY = (
    "Once the Joker’s scene ends, the Main Character cannot enter again, even in the final scene."
)


def capitalised(words: str) -> str:
    """Raise the first letter and, unlike `str.capitalize`, leave the others alone."""
    return words[:1].upper() + words[1:]


def pictures(state: State) -> tuple[str, ...]:
    """The faces of the picture cards on the table, once each."""
    return tuple(dict.fromkeys(face(laid.card) for laid in state.laid if is_picture(laid.card)))


def suits(state: State) -> set[str]:
    return {each for laid in state.laid if (each := suit(laid.card))}


def only_clubs(state: State) -> bool:
    return suits(state) == {CLUBS}


def meaning(card: str, act: int) -> str:
    """Say in a word or two what a card brings to a scene."""
    return _MEANINGS.get(suit(card) or "", "the note" if act == 1 else "Main Character")


def in_hand(state: State, card: str, circle: Circle) -> Card:
    """Show a card with its meaning, or its person."""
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


def brief(state: State, circle: Circle) -> tuple[Item, ...]:
    """Give one beat for each card on the table."""
    return tuple(
        _beat(state, laid.card, circle).but(
            cards=(Card(face=face(laid.card), caption=circle.name(laid.seat)),)
        )
        for laid in state.laid
    )


def _beat(state: State, card: str, circle: Circle) -> Item:
    kind = suit(card)
    if kind is None:
        if state.act == 1:
            return Item("The Joker", "It asks for nothing. No note can be read after this scene.")
        main = circle.character(MAIN)
        return Item("The Joker", f"After this scene, {main} cannot enter again in this act.")
    manner = _telling(state, circle) if kind == CLUBS else _MANNERS[kind]
    return Item(_TITLES[kind], f"{_weight(state, card, kind, circle)} {manner}")


def _weight(state: State, card: str, kind: str, circle: Circle) -> str:
    if is_picture(card):
        return _person(state, face(card), circle)
    if rank(card) == "A":
        return "Either long and unhurried, or brief and momentous."
    number = int(rank(card) or 0)
    if kind == CLUBS:
        weight = "Heavy" if number >= 8 else "Serious" if number >= 5 else "Light"
        return f"{weight} in weight: {spelled(number)} of ten."
    return f"About {spelled(number)} {_MEASURES[kind]}."


def _person(state: State, picture: str, circle: Circle) -> str:
    person, card = state.person(picture), f"the {Card(face=picture).name}"
    name = circle.character(picture)
    if name == card:
        new = "" if person else f", someone close to {circle.character(MAIN)}"
        name = f"the person tied to {card}{new}"
    if person and person.unborn and state.act == CHILDHOOD:
        return f"It touches {name}. They are not yet born, and can only be mentioned."
    if person and person.dead:
        return f"With {name}. If they have died by now, make it a flashback."
    return f"With {name}."


def _telling(state: State, circle: Circle) -> str:
    """Say how a secret comes out."""
    if modes := [mode for each, mode in _MODES.items() if each in suits(state)]:
        return f"It comes out through {listed(modes, 'or')}."
    teller = state.phase.teller if isinstance(state.phase, Playing) else None
    if teller == JOKER and state.holder and state.holder_known:
        return f"{circle.name(state.holder)} tells it."
    if teller and teller != JOKER:
        return f"It is told by {circle.character(teller)}."
    tellers = listed(map(circle.character, pictures(state)), "or")
    return f"With only clubs showing, it is told by {tellers or 'this act’s Joker holder'}."
