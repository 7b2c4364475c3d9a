"""The brief for a scene: what the cards on the table ask for, one beat a card."""

from collections.abc import Iterator

from gloaming.games.in_my_shadow import casting, telling
from gloaming.games.in_my_shadow.hands import MEANINGS
from gloaming.games.in_my_shadow.names import is_named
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
from gloaming.kit import Card, Circle, Item, _, joined, ngettext, number_word, word_list

_TITLES = {
    HEARTS: _("A dialogue"),
    SPADES: _("An inner monologue"),
    DIAMONDS: _("Outside description"),
    CLUBS: _("A secret"),
}
_MANNERS = {
    HEARTS: _("Speech only, with no narration."),
    SPADES: _("No other character hears it."),
    DIAMONDS: _("In the third person, and true."),
}


def brief(state: State, circle: Circle) -> Iterator[Item]:
    """What a suit asks for is said once, with the first of its cards."""
    explained = set()
    for laid in state.laid:
        card = (Card(face=face(laid.card), caption=circle.name(laid.seat)),)
        kind = suit(laid.card)
        if kind is None:
            yield Item(_("The Joker"), _joker(state, circle), cards=card)
            continue
        text = _weight(state, laid.card, kind, circle)
        if kind not in explained:
            explained.add(kind)
            text = joined((text, _coming_out(state, circle) if kind == CLUBS else _MANNERS[kind]))
        yield Item(_TITLES[kind], text, cards=card)


def _joker(state: State, circle: Circle) -> str:
    if state.act == 1:
        return (
            _("It asks for nothing.") if state.note_read else _("The last chance to read a note.")
        )
    return _(
        "After this scene, {person} cannot enter again in this act.", person=circle.character(MAIN)
    )


def _weight(state: State, card: str, kind: str, circle: Circle) -> str:
    if is_picture(card):
        return _person(state, face(card), circle)
    if rank(card) == "A":
        return _("Long and unhurried, or brief and momentous.")
    number = int(rank(card) or 0)
    return _secret(number) if kind == CLUBS else _measure(kind, number)


def _secret(number: int) -> str:
    if number >= 8:
        # Translators: "one" is a secret, here and in "A serious one" and "A light one".
        return _("A heavy one: {weight} out of ten.", weight=number_word(number))
    if number >= 5:
        return _("A serious one: {weight} out of ten.", weight=number_word(number))
    return _("A light one: {weight} out of ten.", weight=number_word(number))


def _measure(kind: str, number: int) -> str:
    count = number_word(number)
    if kind == HEARTS:
        # Translators: Lines of dialogue.
        return ngettext("About {count} line.", "About {count} lines.", number, count=count)
    if kind == SPADES:
        return ngettext("About {count} thought.", "About {count} thoughts.", number, count=count)
    return ngettext("About {count} detail.", "About {count} details.", number, count=count)


def _person(state: State, picture: str, circle: Circle) -> str:
    person = state.person(picture)
    if is_named(picture, circle):
        name = circle.character(picture)
    elif person:
        name = _("the person tied to {card}", card=called(picture))
    else:
        name = _("someone new, close to {person}", person=circle.character(MAIN))
    if person and person.unborn and state.act == CHILDHOOD:
        return _(
            "It touches {person}. They are not yet born, and can only be mentioned.", person=name
        )
    actor = casting.actor(state, picture, circle)
    text = _appearing(picture, name, circle.name(actor) if actor else None)
    if person and person.dead:
        return joined((text, _("If they have died by now, make it a flashback.")))
    return text


def _appearing(picture: str, name: str, player: str | None) -> str:
    if suit(picture) == SPADES:
        if player:
            return _("The thoughts of {person}, played by {player}.", person=name, player=player)
        return _("The thoughts of {person}.", person=name)
    if player:
        return _("With {person}, played by {player}.", person=name, player=player)
    return _("With {person}.", person=name)


def _coming_out(state: State, circle: Circle) -> str:
    """Say how a secret comes out."""
    if modes := [MEANINGS[each] for each in _MANNERS if each in state.suits]:
        # Translators: "It" is a secret. {modes} is such as "dialogue or thought".
        return _("It comes out in {modes}.", modes=word_list(modes, "or"))
    teller = state.phase.teller if isinstance(state.phase, Playing) else None
    if teller == JOKER and state.holder and state.holder_known:
        # Translators: "it" is a secret.
        return _("{player} tells it.", player=circle.name(state.holder))
    if teller and teller != JOKER:
        # Translators: "It" is a secret.
        return _("It is told by {person}.", person=circle.character(teller))
    if tellers := word_list(map(circle.character, telling.candidates(state)), "or"):
        return _("With only clubs showing, it is told by {people}.", people=tellers)
    return _("With only clubs showing, it is told by this act’s Joker holder.")
