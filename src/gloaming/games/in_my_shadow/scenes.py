"""A scene: laying cards, beginning it, the Joker's part in it, and its end."""

from collections.abc import Iterator

from gloaming.games.in_my_shadow import acts, casting, events
from gloaming.games.in_my_shadow.hands import choices
from gloaming.games.in_my_shadow.pack import JOKER, face
from gloaming.games.in_my_shadow.state import Hand, Laid, Laying, Person, Playing, State
from gloaming.kit import Choice, Circle, Context, Offer, Pick, SceneEnded, Seat, Text, Typed


def laying(state: State, hand: Hand, circle: Circle) -> Iterator[Offer]:
    waiting = state.yet_to_lay
    if hand.seat in waiting:
        card = Pick("card", choices(state, hand, circle, laying=True), "Choose a card")
        yield Offer("lay", "Lay this card", (card,), required=True, place="hand")
        return
    if hand.seat == state.director and not waiting:
        tellers = state.pictures if state.only_clubs else ()
        who = Pick(
            "teller",
            tuple(Choice(each, circle.character(each)) for each in tellers),
            "Who tells the secrets",
            suggested=tellers[:1],
        )
        fields = (who,) if len(tellers) > 1 else ()
        yield Offer("begin-scene", "Begin the scene", fields, required=True, openly=True)
    yield Offer("take-back", "Take my card back", place="table")
    yield from _queueing(state, hand, circle)


def playing(state: State, scene: Playing, hand: Hand, circle: Circle) -> Iterator[Offer]:
    if hand.seat == state.director:
        yield Offer("end-scene", "End the scene", required=True, closes=True)
    if hand.seat == state.holder and state.joker_unspent:
        yield from _joker(state, scene, circle)
    yield from _queueing(state, hand, circle)


def _joker(state: State, scene: Playing, circle: Circle) -> Iterator[Offer]:
    hint = "" if state.holder_known else "This shows everyone who holds the Joker."
    if scene.entered:
        yield Offer("exit", "Leave the scene as the Main Character", openly=True)
    elif state.act > 1:
        yield Offer("enter", "Enter as the Main Character", hint=hint, openly=True)
    elif not state.note_read:
        written = Text(
            "note",
            "The note, for everyone to read",
            min=0 if circle.mode == "spoken" else 1,
            max=2000,
            long=True,
        )
        label = "Read a note from the Main Character"
        yield Offer("read-note", label, (written,), hint=hint, openly=True)


def _queueing(state: State, hand: Hand, circle: Circle) -> Iterator[Offer]:
    if hand.queued:
        yield Offer("unqueue", "Take back my queued card", place="hand")
    elif hand.cards and circle.mode != "spoken":
        card = Pick(
            "card", choices(state, hand, circle, laying=True), "To be laid when this scene ends"
        )
        yield Offer("queue", "Queue for the next scene", (card,), place="hand")


def lay(state: State, scene: Laying, hand: Hand, card: str, ctx: Context) -> State:
    ctx.record(events.CardLaid(face(card)), by=hand.seat)
    return state.with_hand(hand.without(card)).but(
        phase=scene.but(cards=(*scene.cards, Laid(hand.seat, card))),
        may_trade=False,
        holder_known=state.holder_known or card == JOKER,
    )


def take_back(state: State, scene: Laying, hand: Hand, ctx: Context) -> State:
    mine = next(laid for laid in scene.cards if laid.seat == hand.seat)
    ctx.record(events.CardTakenBack(face(mine.card)), by=hand.seat)
    others = tuple(laid for laid in scene.cards if laid is not mine)
    return state.with_hand(hand.plus(mine.card)).but(phase=scene.but(cards=others))


def begin(state: State, scene: Laying, teller: str, ctx: Context) -> State:
    roles = casting.roles(state, ctx.circle)
    shown = tuple(events.Shown(laid.seat, face(laid.card)) for laid in scene.cards)
    cast = tuple(events.Cast(role.person, role.actor) for role in roles if role.actor)
    ctx.record(
        events.SceneBegan(state.act, state.scene, state.director, shown, cast), state.director
    )

    for picture in state.pictures:
        if state.person(picture) is None:
            ctx.record(events.CharacterBound(picture))
            state = state.but(
                people=(*state.people, Person(picture, casting.proposal(state, picture)))
            )

    state = state.but(phase=Playing(scene.cards, roles))
    return name_teller(state, teller, ctx) if state.only_clubs else state


def name_teller(state: State, chosen: str, ctx: Context) -> State:
    teller = chosen or next(iter(state.pictures), JOKER)
    ctx.record(events.TellerNamed(teller, state.holder if teller == JOKER else None))
    if teller == JOKER:
        # Undoing this would let the table change its cards after learning who holds the Joker.
        ctx.seal()
        state = state.but(holder_known=True)
    return state.but(phase=state.phase.but(teller=teller))


def enter(state: State, scene: Playing, seat: Seat, ctx: Context) -> State:
    ctx.record(events.MainCharacterEntered(seat), by=seat)
    return state.but(phase=scene.but(entered=True), holder_known=True)


def read_note(state: State, seat: Seat, note: Typed | None, ctx: Context) -> State:
    ctx.record(events.NoteRead(), by=seat, typed=note)
    return state.but(note_read=True, holder_known=True)


def end(state: State, ctx: Context) -> State:
    ctx.record(SceneEnded())
    state = state.but(spent=(*state.spent, *(laid.card for laid in state.laid)))
    if state.scene == state.scenes or not state.hands:
        return acts.end_act(state, ctx)

    director = ctx.circle.left_of(state.director, state.players)
    state = state.but(phase=Laying(), scene=state.scene + 1, director=director)
    for hand in state.hands:
        if hand.queued and isinstance(state.phase, Laying):
            state = lay(state, state.phase, hand, hand.queued, ctx)
    return state
