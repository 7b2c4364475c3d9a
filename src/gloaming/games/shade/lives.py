"""Everyone's lives and hauntings, as the table and the book sum them up."""

from collections.abc import Callable, Iterable, Iterator

from gloaming.games.shade.cards import Look, shown, unstruck
from gloaming.games.shade.script import STAGE_TITLES, mortal, stage_name
from gloaming.games.shade.state import HAND, OLD_AGE, Life, State
from gloaming.kit import (
    Card,
    Circle,
    Item,
    Lifeline,
    Lifelines,
    Link,
    Register,
    Relations,
    Stretch,
    Zone,
    _,
    capitalised,
    joined,
    word_list,
)

_LOST_AFTER = {
    stage: _("Lost after {stage}", stage=stage_name(stage)) for stage in range(1, OLD_AGE + 1)
}
# Translators: How a character's life stands, under their name.
_FATES = {"living": _("living"), "faded": _("outlived every trait"), "left": _("left the story")}
_FATES_TOLD = {
    "living": _("Living."),
    "faded": _("Outlived every trait."),
    "left": _("Left the story."),
}


def cards(life: Life, circle: Circle, look: Look) -> tuple[Card, ...]:
    return shown(life.hand, circle, look) + tuple(
        card.but(caption=_LOST_AFTER[loss.stage])
        for loss in life.lost
        for card in shown(unstruck([loss.card], circle), circle, "lost")
    )


def register(state: State, circle: Circle, title: str, look: Callable[[Life], Look]) -> Register:
    """List every life, under a picture of them all."""
    items = tuple(_item(state, life, circle, look(life)) for life in state.lives)
    picture = Lifelines(STAGE_TITLES, tuple(_lifeline(state, life, circle) for life in state.lives))
    return Register("lives", title, items, picture=picture)


def _item(state: State, life: Life, circle: Circle, look: Look) -> Item:
    if life.died and life.killer:
        stage, drawer = stage_name(life.died), circle.character(life.killer)
        fate = _("Died in {stage}, by {drawer}’s draw.", stage=stage, drawer=drawer)
    else:
        fate = _FATES_TOLD[life.fate]
    text = joined((fate, _haunting(state, life, circle), _played_by(life, circle)))
    return Item(_title(life, circle), text, cards=cards(life, circle, look))


def _title(life: Life, circle: Circle) -> str:
    return capitalised(mortal(life.seat, circle))


def _played_by(life: Life, circle: Circle) -> str:
    player = circle.name(life.seat)
    return "" if circle.character(life.seat) == player else _("Played by {player}.", player=player)


def _haunting(state: State, life: Life, circle: Circle) -> str:
    if hauntee := state.hauntee(life):
        return _("Haunts {character}.", character=mortal(hauntee, circle))
    haunted = word_list(mortal(seat, circle) for seat in life.haunted)
    return _("Haunted {characters}.", characters=haunted) if haunted else ""


def _lifeline(state: State, life: Life, circle: Circle) -> Lifeline:
    joined_in = HAND + 1 - len(life.held_in(1))
    losses = {loss.stage: circle.card(loss.card).top for loss in life.lost}

    def stretch(stage: int) -> Stretch:
        weight = len(life.held_in(stage)) if stage >= joined_in else 0
        if stage == life.died and life.killer:
            return Stretch(
                weight, end=_("Death: {drawer}’s draw", drawer=circle.character(life.killer))
            )
        return Stretch(weight, losses.get(stage, ""))

    last = life.died or min(state.stage, joined_in + len(life.lost))
    fate = "" if life.died or life.fate == "living" else _FATES_TOLD[life.fate]
    text = joined((fate, _haunting(state, life, circle)))
    stretches = tuple(map(stretch, range(1, last + 1)))
    return Lifeline(_title(life, circle), text, stretches, lingers=bool(life.haunted))


def open_hand(life: Life, circle: Circle, look: Look, death: tuple[Card, ...]) -> Zone:
    return Zone(
        f"life-{life.seat}",
        _("{character}’s hand", character=circle.character(life.seat)),
        cards(life, circle, look) + death,
        "" if life.fate == "living" else capitalised(_fate(life)),
        role="open-hand",
        seat=life.seat,
    )


def appendix(state: State, circle: Circle) -> Iterator[Register | Relations]:
    """Give the book every life, death and haunting."""
    yield register(state, circle, _("The lives"), lambda life: "plain")
    if links := tuple(_past_links(state, circle)):
        yield Relations("hauntings", _("Who haunted whom"), _people(state.lives, circle), links)


def _past_links(state: State, circle: Circle) -> Iterator[Link]:
    place = {life.seat: index for index, life in enumerate(state.lives)}
    for life in state.lives:
        who = mortal(life.seat, circle)
        if life.killer:
            drawer = mortal(life.killer, circle)
            told = _(
                "{drawer} had a part in the death of {character}.", drawer=drawer, character=who
            )
            # Translators: Labels an arrow from one person to another.
            verb, sentence = _("had a part in the death of"), capitalised(told)
            yield Link(place[life.killer], place[life.seat], verb, dashed=True, sentence=sentence)
        for hauntee in life.haunted:
            told = _("{ghost} haunted {character}.", ghost=who, character=mortal(hauntee, circle))
            # Translators: Labels an arrow from a ghost to a person: a verb in the past tense.
            yield Link(place[life.seat], place[hauntee], _("haunted"), sentence=capitalised(told))


def _people(lives: Iterable[Life], circle: Circle) -> tuple[Item, ...]:
    return tuple(Item(_title(life, circle), _fate(life)) for life in lives)


def _fate(life: Life) -> str:
    return _("died in {stage}", stage=stage_name(life.died)) if life.died else _FATES[life.fate]
