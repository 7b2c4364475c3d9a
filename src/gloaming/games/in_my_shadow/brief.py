"""The brief for a scene: what the cards on the table ask for, one beat a card."""

from collections.abc import Iterator

from gloaming.games.in_my_shadow import casting, telling
from gloaming.games.in_my_shadow.hands import MEANINGS
from gloaming.games.in_my_shadow.names import is_named, notes_on, relationship_of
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
from gloaming.games.in_my_shadow.script import CHILDHOOD
from gloaming.games.in_my_shadow.state import MAIN, Playing, State
from gloaming.kit import (
    Card,
    Circle,
    Item,
    Seat,
    _,
    capitalised,
    joined,
    ngettext,
    number_word,
    word_list,
)

_TITLES = {
    HEARTS: _("Someone speaks"),
    SPADES: _("Someone thinks"),
    DIAMONDS: _("Describe it from outside"),
    CLUBS: _("Someone has a secret"),
}
_MANNERS = {
    HEARTS: _("Speech only, with no narration."),
    SPADES: _("No other character hears it."),
    DIAMONDS: _("In the third person, and true."),
}


def brief(state: State, circle: Circle) -> Iterator[Item]:
    """The Main Character comes first, then the cards, then those who have a part but no card."""
    actors = {role.person: role.actor for role in casting.on_stage(state, circle)}
    if MAIN in actors:
        last = any(laid.card == JOKER for laid in state.laid)
        entered = _in_the_scene(state, MAIN, actors[MAIN], circle)
        yield entered.but(text=_joker(state, circle) if last else "", cards=(Card(face=JOKER),))

    explained = set()
    for laid in state.laid:
        card, kind = Card(face=face(laid.card)), suit(laid.card)
        if kind is None:
            if MAIN not in actors:
                yield Item(_("The Joker"), _joker(state, circle), cards=(card,))
            continue
        if is_picture(laid.card):
            beat = _picture(state, card.face, kind, circle).but(seat=actors.get(card.face))
        else:
            beat = Item(_TITLES[kind], _weight(laid.card, kind))
        if kind not in explained:  # What a suit asks for is said once, with its first card.
            explained.add(kind)
            manner = _coming_out(state, circle) if kind == CLUBS else _MANNERS[kind]
            beat = beat.but(text=joined((beat.text, manner)))
        yield beat.but(cards=(card,))

    for person, actor in actors.items():
        if person not in (MAIN, *state.pictures):
            yield _in_the_scene(state, person, actor, circle)


def _in_the_scene(state: State, key: str, actor: Seat | None, circle: Circle) -> Item:
    title = capitalised(_("{person} is in the scene", person=circle.character(key)))
    notes = notes_on(state.person(key), circle)
    return Item(title, _related(key, circle), notes, key=key, seat=actor)


def _related(key: str, circle: Circle) -> str:
    relationship = relationship_of(key, circle).rstrip(".")
    return capitalised(_("{relationship}.", relationship=relationship)) if relationship else ""


def _joker(state: State, circle: Circle) -> str:
    if state.act == 1:
        return (
            _("It asks for nothing.")
            if state.note_read
            else _("The last chance to read out a note that they left.")
        )
    return _(
        "After this scene, {person} cannot enter again in this act.", person=circle.character(MAIN)
    )


def _weight(card: str, kind: str) -> str:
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


def _picture(state: State, key: str, kind: str, circle: Circle) -> Item:
    person = state.person(key)
    known = (person and not person.proposed) or is_named(key, circle)
    name = circle.character(key) if known else _("someone new")
    title, text = _doing(kind, name), ""
    if not known:
        text = _("They are close to {person}.", person=circle.character(MAIN))
    elif person and person.unborn and state.act == CHILDHOOD:
        title, text = _("{person} is only mentioned", person=name), _("They are not yet born.")
    elif person and person.dead:
        text = _("They have died: if that was before now, make it a flashback.")
    text = joined((_related(key, circle), text))
    return Item(capitalised(title), text, notes_on(person, circle), key=key)


def _doing(kind: str, name: str) -> str:
    if kind == HEARTS:
        return _("{person} speaks", person=name)
    if kind == SPADES:
        return _("{person} thinks", person=name)
    if kind == DIAMONDS:
        return _("{person} is described", person=name)
    return _("{person} knows a secret", person=name)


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
