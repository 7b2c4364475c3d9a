"""The brief for a scene: what the cards on the table ask for, one beat a card."""

from collections.abc import Iterator

from gloaming.games.in_my_shadow import casting, telling
from gloaming.games.in_my_shadow.hands import MEANINGS
from gloaming.games.in_my_shadow.pack import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    JOKER,
    SPADES,
    called,
    face,
    is_picture,
    rank,
    suit,
)
from gloaming.games.in_my_shadow.script import CHILDHOOD
from gloaming.games.in_my_shadow.state import MAIN, Playing, State
from gloaming.kit import Card, Circle, Item, listed, spelled

_TITLES = {
    HEARTS: "A dialogue",
    SPADES: "An inner monologue",
    DIAMONDS: "Outside description",
    CLUBS: "A secret",
}
_MANNERS = {
    HEARTS: "Speech only, with no narration.",
    SPADES: "No other character hears it.",
    DIAMONDS: "In the third person, and true.",
}
_MEASURES = {HEARTS: "lines", SPADES: "thoughts", DIAMONDS: "details"}


def brief(state: State, circle: Circle) -> Iterator[Item]:
    """What a suit asks for is said once, with the first of its cards."""
    explained = set()
    for laid in state.laid:
        card = (Card(face=face(laid.card), caption=circle.name(laid.seat)),)
        kind = suit(laid.card)
        if kind is None:
            yield Item("The Joker", _joker(state, circle), cards=card)
            continue
        text = _weight(state, laid.card, kind, circle)
        if kind not in explained:
            explained.add(kind)
            text += f" {_coming_out(state, circle) if kind == CLUBS else _MANNERS[kind]}"
        yield Item(_TITLES[kind], text, cards=card)


def _joker(state: State, circle: Circle) -> str:
    if state.act == 1:
        return "It asks for nothing." if state.note_read else "The last chance to read a note."
    return f"After this scene, {circle.character(MAIN)} cannot enter again in this act."


def _weight(state: State, card: str, kind: str, circle: Circle) -> str:
    if is_picture(card):
        return _person(state, face(card), circle)
    if rank(card) == "A":
        return "Long and unhurried, or brief and momentous."
    number = int(rank(card) or 0)
    if kind == CLUBS:
        weight = "heavy" if number >= 8 else "serious" if number >= 5 else "light"
        return f"A {weight} one: {spelled(number)} out of ten."
    return f"About {spelled(number)} {_MEASURES[kind]}."


def _person(state: State, picture: str, circle: Circle) -> str:
    person, name = state.person(picture), circle.character(picture)
    if name == called(picture):
        new = f"someone new, close to {circle.character(MAIN)}"
        name = f"the person tied to {name}" if person else new
    if person and person.unborn and state.act == CHILDHOOD:
        return f"It touches {name}. They are not yet born, and can only be mentioned."
    actor = casting.actor(state, picture, circle)
    text = f"{'The thoughts of' if suit(picture) == SPADES else 'With'} {name}"
    text += f", played by {circle.name(actor)}." if actor else "."
    if person and person.dead:
        text += " If they have died by now, make it a flashback."
    return text


def _coming_out(state: State, circle: Circle) -> str:
    """Say how a secret comes out."""
    if modes := [MEANINGS[each] for each in _MANNERS if each in state.suits]:
        return f"It comes out in {listed(modes, 'or')}."
    teller = state.phase.teller if isinstance(state.phase, Playing) else None
    if teller == JOKER and state.holder and state.holder_known:
        return f"{circle.name(state.holder)} tells it."
    if teller and teller != JOKER:
        return f"It is told by {circle.character(teller)}."
    tellers = listed(map(circle.character, telling.candidates(state)), "or")
    return f"With only clubs showing, it is told by {tellers or 'this act’s Joker holder'}."
