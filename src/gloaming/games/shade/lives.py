"""Everyone's lives and hauntings, as the table and the book sum them up."""

from collections.abc import Iterable, Iterator

from gloaming.games.shade.cards import Look, shown, unstruck
from gloaming.games.shade.script import stage_name
from gloaming.games.shade.state import OLD_AGE, Life, State
from gloaming.kit import (
    Card,
    Circle,
    Item,
    Link,
    Register,
    Relations,
    Seat,
    Zone,
    _,
    capitalised,
    joined,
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


def item(life: Life, circle: Circle, look: Look) -> Item:
    player = circle.name(life.seat)
    name = circle.words(life.name, player)
    text = (
        _("Died in {stage}.", stage=stage_name(life.died)) if life.died else _FATES_TOLD[life.fate]
    )
    if name != player:
        text = joined((text, _("Played by {player}.", player=player)))
    return Item(name, text, cards=cards(life, circle, look))


def open_hand(life: Life, circle: Circle, look: Look, death: tuple[Card, ...]) -> Zone:
    return Zone(
        f"life-{life.seat}",
        _("{character}’s hand", character=circle.character(life.seat)),
        cards(life, circle, look) + death,
        "" if life.fate == "living" else capitalised(_fate(life)),
        role="open-hand",
        seat=life.seat,
    )


def hauntings(state: State, circle: Circle) -> Relations:
    """Show the hauntings as they stand."""
    lives = [life for life in state.lives if life.haunts or state.ghosts_of(life.seat)]
    place = {life.seat: index for index, life in enumerate(lives)}

    def link(ghost: Seat, hauntee: Seat) -> Link:
        names = {"ghost": circle.character(ghost), "character": circle.character(hauntee)}
        sentence = _("{ghost} haunts {character}.", **names)
        # Translators: Labels an arrow from a ghost to a person.
        return Link(place[ghost], place[hauntee], _("haunts"), sentence=sentence)

    links = (link(life.seat, life.haunts) for life in lives if life.haunts)
    people = _people(lives, circle)
    return Relations("hauntings", _("Who haunts whom"), people, tuple(links), folded=True)


def appendix(state: State, circle: Circle) -> Iterator[Register | Relations]:
    """Give the book every life, death and haunting."""
    yield Register(
        "lives", _("The lives"), tuple(item(life, circle, "plain") for life in state.lives)
    )
    if links := tuple(_past_links(state, circle)):
        yield Relations("hauntings", _("Who haunted whom"), _people(state.lives, circle), links)


def _past_links(state: State, circle: Circle) -> Iterator[Link]:
    place = {life.seat: index for index, life in enumerate(state.lives)}
    for life in state.lives:
        who = circle.character(life.seat)
        if life.killer:
            killer = circle.character(life.killer)
            sentence = _(
                "{drawer} had a part in the death of {character}.", drawer=killer, character=who
            )
            # Translators: Labels an arrow from one person to another.
            verb = _("had a part in the death of")
            yield Link(place[life.killer], place[life.seat], verb, dashed=True, sentence=sentence)
        for hauntee in life.haunted:
            sentence = _(
                "{ghost} haunted {character}.", ghost=who, character=circle.character(hauntee)
            )
            # Translators: Labels an arrow from a ghost to a person: a verb in the past tense.
            yield Link(place[life.seat], place[hauntee], _("haunted"), sentence=sentence)


def _people(lives: Iterable[Life], circle: Circle) -> tuple[Item, ...]:
    return tuple(Item(circle.character(life.seat), _fate(life)) for life in lives)


def _fate(life: Life) -> str:
    return _("died in {stage}", stage=stage_name(life.died)) if life.died else _FATES[life.fate]
