"""What everyone sees: the table and the cast. Each player also sees their own hand."""

from collections.abc import Iterator

from gloaming.games.in_my_shadow import casting, register
from gloaming.games.in_my_shadow.brief import brief
from gloaming.games.in_my_shadow.guidance import moment, task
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
    PrivateView,
    Register,
    Seat,
    TitleCard,
    View,
    Zone,
    _,
    joined,
    word_list,
)

_TITLE_CARDS = tuple(
    TitleCard(act_name(number), act.title, act.setting) for number, act in enumerate(ACTS, 1)
)
_YOUR_HAND = _("Your hand")
_FACTS = Digest(
    "facts",
    _("Facts and secrets"),
    ("narration", "secret"),
    _(
        "What has been told from outside is true, and stays true. "
        "A secret that a character says or thinks is only their view."
    ),
)


def public(state: State, circle: Circle) -> View:
    words = moment(state, circle)
    if isinstance(state.phase, Choosing):
        return words
    cast = register.cast(state, circle).but(folded=True)
    if isinstance(state.phase, Interval):
        return words.but(blocks=(cast, _FACTS))
    return words.but(
        blocks=(*_table(state, circle), cast, _ideas(state, circle), _FACTS),
        badges=tuple(_badges(state, circle)),
    )


def private(state: State, viewer: Seat | None, circle: Circle) -> PrivateView:
    if isinstance(state.phase, Choosing | Interval):
        return PrivateView()
    unread = state.yet_to_lay if viewer is None else viewer in state.yet_to_lay
    opening = state.scene == 1 and isinstance(state.phase, Laying) and bool(unread)
    return PrivateView(
        task(state, viewer, circle),
        title_card=_TITLE_CARDS[state.act - 1] if opening else None,
        blocks=tuple(_hand(state, viewer, circle)) if viewer else (),
        folded=("table",) if opening and viewer else (),
    )


def _table(state: State, circle: Circle) -> Iterator[Block]:
    if state.laid and (isinstance(state.phase, Playing) or not state.yet_to_lay):
        beats = tuple(brief(state, circle))
        note = joined(_scene_notes(state, circle))
        yield Register("table", ACTS[state.act - 1].title, beats, note)
    elif isinstance(state.phase, Laying):
        # Every card has its place from the start, so that nobody's hand moves under their thumb.
        faces = {laid.seat: Card(face=face(laid.card)) for laid in state.laid}
        places = ((faces.get(seat, Card(look="empty")), seat) for seat in state.players)
        cards = (card.but(caption=circle.name(seat)) for card, seat in places)
        yield Zone("table", _("On the table"), tuple(cards))


def _scene_notes(state: State, circle: Circle) -> Iterator[str]:
    if when := circle.words(state.time_frame).rstrip("."):
        yield _("When: {time}.", time=when)
    if state.act > 1 and not state.joker_unspent:
        yield _("The Joker is spent, so the Main Character is absent, or does nothing.")


def _ideas(state: State, circle: Circle) -> Register:
    act = ACTS[state.act - 1]
    when = circle.words(state.time_frame)
    # Translators: "Its" is the act's.
    note = joined((act.setting, _("Its time: {time}", time=when))) if when else act.setting
    return Register("act", _("This act, and ideas for it"), tuple(map(Item, act.ideas)), note, True)


def _badges(state: State, circle: Circle) -> Iterator[Badge]:
    parts: dict[Seat | None, list[str]] = {}
    for role in casting.on_stage(state, circle):
        parts.setdefault(role.actor, []).append(circle.character(role.person))
    for seat in circle.seats:
        words = [_("director")] if seat == state.director else []
        if seat in parts:
            # Translators: Under a player's name: whom they are playing.
            words.append(_("as {people}", people=word_list(parts[seat])))
        if seat == state.holder and state.holder_known:
            words.append(_("has the Joker") if state.joker_unspent else _("had the Joker"))
        if state.hand(seat) is None:
            words.append(_("not yet dealt in"))
        yield Badge(seat, joined(words, ", "), seat in parts and isinstance(state.phase, Playing))


def _hand(state: State, viewer: Seat, circle: Circle) -> Iterator[Zone]:
    hand = state.hand(viewer)
    if hand is None:
        later = "" if state.act == LAST_ACT else _("You will be dealt in at the next act.")
        yield Zone("hand", _YOUR_HAND, (), joined((_("You can be given a part now."), later)))
    elif hand.cards:
        cards = (in_hand(state, card, circle) for card in hand.cards)
        yield Zone("hand", _YOUR_HAND, tuple(cards), _hand_note(state, hand))


def _hand_note(state: State, hand: Hand) -> str:
    if hand.queued:
        return _("When this scene ends, {card} will be laid.", card=called(hand.queued))
    return joined((_trade_note(state, hand), _joker_note(state, hand)))


def _trade_note(state: State, hand: Hand) -> str:
    for passed in state.phase.chosen if isinstance(state.phase, Passing) else ():
        if passed.seat == hand.seat:
            return _("You are passing {cards}.", cards=word_list(map(called, passed.cards)))
    if hand.received and state.scene == 1 and hand.seat in state.yet_to_lay:
        return _("You were passed {cards}.", cards=word_list(map(called, hand.received)))
    return ""


def _joker_note(state: State, hand: Hand) -> str:
    if JOKER not in hand.cards:
        return ""
    if state.act > 1:
        return _("You hold the Joker, so the Main Character is yours for this act.")
    return "" if state.note_read else _("You hold the Joker. In a scene, you may read out a note.")
