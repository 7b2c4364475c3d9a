"""The register of people, which anyone may add to at any time."""

import re
from collections.abc import Iterator

from gloaming.games.in_my_shadow import events
from gloaming.games.in_my_shadow.casting import proposal
from gloaming.games.in_my_shadow.hands import capitalised
from gloaming.games.in_my_shadow.pack import ONE_PACK, called, face, is_picture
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
)

MOST_NOTES = 40

_UNNAMED = {card: called(card) for card in ONE_PACK if is_picture(card)}
_DEAD, _UNBORN = Choice("dead", "Has died"), Choice("unborn", "Not yet born in the childhood act")
_A_PHRASE = re.compile(r"(A|An|The|Her|His|Their) (?=[a-z])")


def names(state: State, circle: Circle) -> dict[str, str]:
    known = {**_UNNAMED, MAIN: "the Main Character"}
    for laid in state.laid:
        if laid.proposal and (picture := face(laid.card)):
            known[picture] = circle.words(proposal(state, picture), known[picture])
    for person in state.people:
        unnamed = "the Main Character" if person.key == MAIN else _UNNAMED.get(person.key)
        known[person.key] = circle.words(person.name, unnamed or "someone")
    return {key: _mid_sentence(name) for key, name in known.items()}


def _mid_sentence(name: str) -> str:
    """A phone gives "Her sister" a capital, which it should lose inside a sentence."""
    return name[0].lower() + name[1:] if _A_PHRASE.match(name) else name


def offers(state: State, seat: Seat, circle: Circle) -> Iterator[Offer]:
    def offer(action: str, label: str, *fields: Pick | Text) -> Offer:
        return Offer(action, label, fields, place="cast", lasting=True)

    def who(people: list[Person]) -> Pick:
        return Pick("person", tuple(Choice(p.key, circle.character(p.key)) for p in people), "Who")

    # Notes are added and never overwritten, so two people writing at once lose nothing.
    if unfilled := [person for person in state.people if len(person.notes) < MOST_NOTES]:
        yield offer("note", "Add a note", who(unfilled), Text("note", "What we know", max=300))
    if others := [person for person in state.people if person.key != MAIN]:
        yield offer("name", "Name someone", who(others), Text("name", "Who they are"))
        fates = Pick("fate", (_DEAD, _UNBORN), "Tick whichever is true", min=0, max=2)
        yield offer("fate", "Mark someone dead or not yet born", who(others), fates)
    describe = offer(
        "main-character",
        "Describe the Main Character",
        Text("name", "Name", min=0),
        Text("age", "Age", min=0, max=40),
        Text("pronouns", "Pronouns", min=0, max=40),
    )
    # The first act settles who they were, so its directors are prompted until there is a name.
    nameless = state.act == 1 and not circle.words(state.people[0].name)
    prompted = nameless and seat == state.director and not state.yet_to_lay
    yield describe.but(place="", openly=True) if prompted else describe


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
        name = circle.character(person.key)
        if person.key == MAIN:
            role = "" if name == "the Main Character" else "The Main Character"
            facts = [role, circle.words(state.age), circle.words(state.pronouns)]
        else:
            facts = [
                "" if person.bound else "A minor character",
                _DEAD.label if person.dead else "",
                _UNBORN.label if person.unborn else "",
            ]
        return Item(
            circle.words(person.name, capitalised(name)),
            " · ".join(filter(None, facts)),
            tuple(filter(None, map(circle.words, person.notes))),
            (Card(face=person.key),) if person.bound else (),
        )

    people = sorted(state.people, key=lambda person: (person.key != MAIN, not person.bound))
    return Register("cast", "The cast", tuple(map(item, people)))
