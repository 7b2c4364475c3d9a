"""Writing down who people are. Anyone may, at any time."""

from collections.abc import Iterator

from gloaming.games.in_my_shadow import events
from gloaming.games.in_my_shadow.names import is_named
from gloaming.games.in_my_shadow.pack import called, face
from gloaming.games.in_my_shadow.state import MAIN, Laying, Person, State
from gloaming.kit import Choice, Circle, Context, Move, Offer, Pick, Seat, Text, Words, _

MOST_NOTES = 40

DEAD = Choice("dead", _("Has died"))
UNBORN = Choice("unborn", _("Not yet born in the childhood act"))
RELATIONSHIP = Text("relationship", _("Relationship, such as “her sister”"), min=0)
_NAME = Text("name", _("Name"), min=0)
_WHO = Pick("person", (), _("Who"))
_NOTE = Text("note", _("Add a note, which comes back with them"), max=300)
_CORRECTED = Text("note", _("A note. Empty it to remove it."), min=0, max=300, long=True)
_FATE = Pick("fate", (DEAD, UNBORN), min=0, max=2)
_MAIN_DETAILS = (
    _NAME,
    Text("age", _("Age"), min=0, max=40),
    Text("pronouns", _("Pronouns"), min=0, max=40),
)
_LABELS = {
    "main-character": _("Describe the Main Character"),
    "name": _("Name someone"),
    "correct-note": _("Correct a note"),
    "note": _("Add a note"),
    "fate": _("Mark someone dead or not yet born"),
}


def offers(state: State, seat: Seat, circle: Circle) -> Iterator[Offer]:
    """On a shared device with no hand showing, the director keeps the register."""
    directing, known = seat == state.director, (state.everyone, state.age, state.pronouns)
    edits = circle.recall(_edits, *known)
    yield from circle.recall(_openly, edits) if directing else edits
    yield from _proposals(state, seat, circle)
    # The first act settles who they were, so its directors are prompted until there is a name.
    if state.act == 1 and directing and not (state.yet_to_lay or is_named(MAIN, circle)):
        yield edits[0].but(about="", place="", edits=False, openly=True)


def _openly(edits: tuple[Offer, ...], circle: Circle) -> tuple[Offer, ...]:
    return tuple(each.but(openly=True) for each in edits)


def _edits(
    everyone: tuple[Person, ...], age: Words | None, pronouns: Words | None, circle: Circle
) -> tuple[Offer, ...]:
    def edit(action: str, *fields: Pick | Text, about: str = "") -> Offer:
        label = _LABELS[action]
        return Offer(action, label, fields, about=about, place="cast", lasting=True, edits=True)

    def who(people: list[Person], presets: bool = False) -> Pick:
        def choice(person: Person) -> Choice:
            now = _details(person, circle) if presets else ()
            return Choice(person.key, circle.character(person.key), presets=now)

        return _WHO.but(choices=tuple(map(choice, people)))

    main, *others = everyone
    words = (main.name, age, pronouns)
    details = (f.but(suggested=circle.words(w)) for f, w in zip(_MAIN_DETAILS, words, strict=True))
    found = [edit("main-character", *details, about=MAIN)]
    if others:
        found.append(edit("name", who(others, presets=True), _NAME, RELATIONSHIP))
    if unfilled := [person for person in everyone if len(person.notes) < MOST_NOTES]:
        found.append(edit("note", who(unfilled), _NOTE))
    for person in everyone:
        for note in filter(circle.words, person.notes):
            text = _CORRECTED.but(suggested=circle.words(note))
            found.append(edit("correct-note", who([person]), text, about=str(note)))
    if others:
        fates = (Choice(p.key, circle.character(p.key), presets=_fate(p)) for p in others)
        found.append(edit("fate", _WHO.but(choices=tuple(fates)), _FATE))
    return tuple(found)


def _proposals(state: State, seat: Seat, circle: Circle) -> Iterator[Offer]:
    """Prompt whoever laid a new picture card, and the director, to say who it is."""
    if not state.pictures:
        return
    directing = seat == state.director and state.all_laid
    mine = {face(laid.card) for laid in state.laid if laid.seat == seat}
    for person in (each for each in state.everyone if each.key in state.pictures):
        key, named = person.key, is_named(person.key, circle)
        new = person.proposed if isinstance(state.phase, Laying) else not named
        # It outlasts the start of the scene, which may come while the name is being typed.
        if new and (directing or key in mine):
            now = dict(_details(person, circle))
            fields = tuple(each.but(suggested=now[each.name]) for each in (_NAME, RELATIONSHIP))
            fields += (_NOTE.but(min=0),) * (len(person.notes) < MOST_NOTES)
            label, place = _("Say who {card} is", card=called(key)), "more" if named else ""
            yield Offer("propose", label, fields, about=key, place=place, openly=directing)


def _details(person: Person, circle: Circle) -> tuple[tuple[str, str], ...]:
    return ("name", circle.words(person.name)), ("relationship", circle.words(person.relationship))


def _fate(person: Person) -> tuple[tuple[str, str], ...]:
    return (("fate", DEAD.value),) * person.dead + (("fate", UNBORN.value),) * person.unborn


def apply(state: State, seat: Seat, move: Move, ctx: Context) -> State:
    key = move.one("person") or move.about or MAIN
    person = next(each for each in state.everyone if each.key == key)
    match move.action:
        case "correct-note":
            return _correct(state, person, seat, move, ctx)
        case "fate":
            dead, unborn = (DEAD.value in move.many("fate")), (UNBORN.value in move.many("fate"))
            ctx.record(events.FateRecorded(key, dead, unborn), by=seat)
            return state.with_person(key, dead=dead, unborn=unborn)
    state = _describe(state, person, seat, move, ctx)
    if typed := move.typed("note"):
        note = ctx.record(events.CharacterNoted(key), by=seat, typed=typed)
        state = state.with_person(key, notes=(*person.notes, note))
    return state


def _describe(state: State, person: Person, seat: Seat, move: Move, ctx: Context) -> State:
    """Keep each detail that is new. A name that is left empty stays as it was."""

    def kept(detail: str, old: Words | None) -> Words | None:
        if not move.typed(detail) or move.repeats(detail, ctx.circle.words(old)):
            return old
        proposed = detail == "name" and person.proposed
        event = events.CharacterDescribed(person.key, detail)
        return ctx.record(
            events.PersonProposed(person.key) if proposed else event, seat, move.typed(detail)
        )

    name, relationship = kept("name", person.name), kept("relationship", person.relationship)
    if move.action == "name" and ctx.circle.words(relationship) and not move.typed("relationship"):
        ctx.record(events.RelationshipRemoved(person.key), seat)
        relationship = None
    if (name, relationship) != (person.name, person.relationship):
        state = state.with_person(person.key, name=name, relationship=relationship)
    return state.but(age=kept("age", state.age), pronouns=kept("pronouns", state.pronouns))


def _correct(state: State, person: Person, seat: Seat, move: Move, ctx: Context) -> State:
    old, typed = Words(int(move.about)), move.typed("note")
    if move.repeats("note", ctx.circle.words(old)):
        return state
    new = ctx.record(events.NoteCorrected(person.key, removed=not typed, replaces=old), seat, typed)
    notes = (new if note == old else note for note in person.notes if typed or note != old)
    return state.with_person(person.key, notes=tuple(notes))
