"""The register of people, which anyone may add to at any time."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from gloaming.games.in_my_shadow import events
from gloaming.games.in_my_shadow.state import MAIN, Person, State
from gloaming.kit import (
    Card,
    Choice,
    Circle,
    Context,
    Item,
    Move,
    Offer,
    Pick,
    Register,
    Seat,
    Text,
    _,
    capitalised,
    joined,
)

MOST_NOTES = 40

_Presets: TypeAlias = tuple[tuple[str, str], ...]

_DEAD, _UNBORN = (
    Choice("dead", _("Has died")),
    Choice("unborn", _("Not yet born in the childhood act")),
)
_WHO = Pick("person", (), _("Who"))


def _offer(action: str, label: str, *fields: Pick | Text) -> Offer:
    return Offer(action, label, fields, place="cast", lasting=True)


_NOTE = _offer("note", _("Add a note"), Text("note", _("What we know"), max=300))
_NAME = _offer("name", _("Name someone"), Text("name", _("Who they are")))
_FATE = _offer(
    "fate",
    _("Mark someone dead or not yet born"),
    Pick("fate", (_DEAD, _UNBORN), _("Tick whichever is true"), min=0, max=2),
)
# Its fields start empty: rules cannot read typed text, so would record an unchanged detail again.
_DESCRIBE = _offer(
    "main-character",
    _("Describe the Main Character"),
    Text("name", _("Name"), min=0),
    Text("age", _("Age"), min=0, max=40),
    Text("pronouns", _("Pronouns"), min=0, max=40),
).but(hint=_("Whatever you leave empty stays as it is."))


def offers(state: State, seat: Seat, circle: Circle) -> Iterator[Offer]:
    def of_one(offer: Offer, people: list[Person], now: Callable[[Person], _Presets]) -> Offer:
        choices = (Choice(p.key, circle.character(p.key), presets=now(p)) for p in people)
        return offer.but(fields=(_WHO.but(choices=tuple(choices)), *offer.fields))

    # Notes are added and never overwritten, so two people writing at once lose nothing.
    if unfilled := [person for person in state.people if len(person.notes) < MOST_NOTES]:
        yield of_one(_NOTE, unfilled, lambda person: ())
    if others := [person for person in state.people if person.key != MAIN]:
        yield of_one(_NAME, others, lambda person: (("name", circle.words(person.name)),))
        yield of_one(_FATE, others, _present_fate)
    # The first act settles who they were, so its directors are prompted until there is a name.
    nameless = state.act == 1 and not circle.words(state.people[0].name)
    prompted = nameless and seat == state.director and not state.yet_to_lay
    yield _DESCRIBE.but(place="", openly=True) if prompted else _DESCRIBE


def _present_fate(person: Person) -> _Presets:
    return (("fate", _DEAD.value),) * person.dead + (("fate", _UNBORN.value),) * person.unborn


def apply(state: State, seat: Seat, move: Move, ctx: Context) -> State:
    key = move.one("person") or MAIN
    if move.action == "note":
        note = ctx.record(events.CharacterNoted(key), by=seat, typed=move.typed("note"))
        notes = next(person.notes for person in state.people if person.key == key)
        return state.with_person(key, notes=(*notes, note))
    if move.action == "fate":
        dead, unborn = ("dead" in move.many("fate")), ("unborn" in move.many("fate"))
        ctx.record(events.FateRecorded(key, dead, unborn), by=seat)
        return state.with_person(key, dead=dead, unborn=unborn)
    for detail in ("name", "age", "pronouns"):
        if typed := move.typed(detail):
            words = ctx.record(events.CharacterDescribed(key, detail), by=seat, typed=typed)
            if detail == "name":
                state = state.with_person(key, name=words)
            else:
                state = state.but(age=words) if detail == "age" else state.but(pronouns=words)
    return state


def cast(state: State, circle: Circle) -> Register:
    def item(person: Person) -> Item:
        name = circle.words(person.name)
        if person.key == MAIN:
            role = _("The Main Character") if name else ""
            facts = [role, circle.words(state.age), circle.words(state.pronouns)]
        else:
            facts = [
                "" if person.bound else _("A minor character"),
                _DEAD.label if person.dead else "",
                _UNBORN.label if person.unborn else "",
            ]
        return Item(
            name or capitalised(circle.character(person.key)),
            joined(facts, " · "),
            tuple(filter(None, map(circle.words, person.notes))),
            (Card(face=person.key),) if person.bound else (),
            key=person.key,
        )

    people = sorted(state.people, key=lambda person: (person.key != MAIN, not person.bound))
    return Register("cast", _("The cast"), tuple(map(item, people)))
