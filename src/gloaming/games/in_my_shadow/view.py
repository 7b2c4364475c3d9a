"""What one viewer sees: the table, the cast, and no hand but their own."""

from collections.abc import Iterator

from gloaming.games.in_my_shadow import casting, register
from gloaming.games.in_my_shadow.brief import brief
from gloaming.games.in_my_shadow.guidance import moment
from gloaming.games.in_my_shadow.hands import in_hand
from gloaming.games.in_my_shadow.pack import JOKER, called, face
from gloaming.games.in_my_shadow.script import ACTS, LAST_ACT, act_name
from gloaming.games.in_my_shadow.state import (
    Choosing,
    Hand,
    Interval,
    Laying,
    Passing,
    Playing,
    State,
)
from gloaming.kit import (
    Badge,
    Block,
    Card,
    Circle,
    Digest,
    Item,
    Register,
    Seat,
    TitleCard,
    View,
    Zone,
    listed,
)


def view(state: State, viewer: Seat | None, circle: Circle) -> View:
    words = moment(state, viewer, circle)
    if isinstance(state.phase, Choosing):
        return words
    if isinstance(state.phase, Interval):
        return words.but(blocks=tuple(_reference(state, circle)))

    act = ACTS[state.act - 1]
    unread = state.yet_to_lay if viewer is None else viewer in state.yet_to_lay
    opening = state.scene == 1 and isinstance(state.phase, Laying) and bool(unread)
    return words.but(
        title_card=TitleCard(act_name(state.act), act.title, act.setting) if opening else None,
        blocks=(*_table(state, viewer, circle, opening), *_reference(state, circle)),
        badges=tuple(_badges(state, circle)),
    )


def _table(state: State, viewer: Seat | None, circle: Circle, opening: bool) -> Iterator[Block]:
    if state.laid and (isinstance(state.phase, Playing) or not state.yet_to_lay):
        beats = tuple(brief(state, circle))
        yield Register("table", ACTS[state.act - 1].title, beats, _scene_note(state, circle))
    elif isinstance(state.phase, Laying):
        # Every card has its place from the start, so that nobody's hand moves under their thumb.
        faces = {laid.seat: Card(face=face(laid.card)) for laid in state.laid}
        places = ((faces.get(seat, Card(look="empty")), seat) for seat in state.players)
        cards = (card.but(caption=circle.name(seat)) for card, seat in places)
        yield Zone("table", "On the table", tuple(cards), folded=opening and viewer is not None)

    if hand := state.hand(viewer):
        if hand.cards:
            cards = (in_hand(state, card, circle) for card in hand.cards)
            yield Zone("hand", "Your hand", tuple(cards), _hand_note(state, hand))
    elif viewer is not None:
        later = "" if state.act == LAST_ACT else " You will be dealt in at the next act."
        yield Zone("hand", "Your hand", (), f"You can be given a part now.{later}")


def _scene_note(state: State, circle: Circle) -> str:
    notes = []
    if when := circle.words(state.time_frame).rstrip("."):
        notes.append(f"When: {when}.")
    if state.act > 1 and not state.joker_unspent:
        notes.append("The Joker is spent, so the Main Character is absent, or does nothing.")
    return " ".join(notes)


def _hand_note(state: State, hand: Hand) -> str:
    if hand.queued:
        return f"When this scene ends, {called(hand.queued)} will be laid."
    return " ".join(filter(None, (_trade_note(state, hand), _joker_note(state, hand))))


def _trade_note(state: State, hand: Hand) -> str:
    for passed in state.phase.chosen if isinstance(state.phase, Passing) else ():
        if passed.seat == hand.seat:
            return f"You are passing {listed(map(called, passed.cards))}."
    if hand.received and state.scene == 1 and hand.seat in state.yet_to_lay:
        return f"You were passed {listed(map(called, hand.received))}."
    return ""


def _joker_note(state: State, hand: Hand) -> str:
    if JOKER not in hand.cards:
        return ""
    if state.act > 1:
        return "You hold the Joker, so the Main Character is yours for this act."
    return "" if state.note_read else "You hold the Joker. In a scene, you may read out a note."


def _reference(state: State, circle: Circle) -> Iterator[Block]:
    yield register.cast(state, circle).but(folded=True)
    if not isinstance(state.phase, Interval):
        act = ACTS[state.act - 1]
        when = circle.words(state.time_frame)
        note = f"{act.setting} Its time: {when}" if when else act.setting
        yield Register("act", "This act, and ideas for it", tuple(map(Item, act.ideas)), note, True)
    note = (
        "What has been told from outside is true, and stays true. "
        "A secret that a character says or thinks is only their view."
    )
    yield Digest("facts", "Facts and secrets", ("narration", "secret"), note)


def _badges(state: State, circle: Circle) -> Iterator[Badge]:
    parts: dict[Seat | None, list[str]] = {}
    for role in casting.on_stage(state, circle):
        parts.setdefault(role.actor, []).append(circle.character(role.person))
    for seat in circle.seats:
        words = ["director"] if seat == state.director else []
        if seat in parts:
            words.append(f"as {listed(parts[seat])}")
        if seat == state.holder and state.holder_known:
            words.append("has the Joker" if state.joker_unspent else "had the Joker")
        if state.hand(seat) is None:
            words.append("not yet dealt in")
        yield Badge(seat, ", ".join(words), seat in parts and isinstance(state.phase, Playing))
