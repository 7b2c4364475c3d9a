"""What everyone sees: the table and the cast. Each player also sees their own hand."""

from collections.abc import Iterator

from gloaming.games.in_my_shadow import casting, people
from gloaming.games.in_my_shadow.brief import brief
from gloaming.games.in_my_shadow.guidance import for_everyone, task
from gloaming.games.in_my_shadow.hands import in_hand, with_person
from gloaming.games.in_my_shadow.names import at_a_seat
from gloaming.games.in_my_shadow.pack import JOKER, called
from gloaming.games.in_my_shadow.questions import questions
from gloaming.games.in_my_shadow.script import ACTS, LAST_ACT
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
    Progress,
    Register,
    Seat,
    View,
    Words,
    Zone,
    _,
    capitalised,
    joined,
    word_list,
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
    words = for_everyone(state, circle)
    if isinstance(state.phase, Choosing):
        return words.but(progress=Progress(words.heading, 0, LAST_ACT))
    progress = Progress(ACTS[state.act - 1].title, state.act, LAST_ACT)
    cast = people.cast(state, circle).but(folded=True)
    words = words.but(subject=people.subject(state, circle))
    if isinstance(state.phase, Interval):
        return words.but(progress=progress, blocks=(cast, _FACTS))
    scene = _("scene {scene} of {scenes}", scene=state.scene, scenes=state.scenes)
    return words.but(
        progress=progress.but(detail=scene),
        blocks=(
            *_table(state, circle),
            cast,
            circle.recall(_ideas, state.act, state.time_frame),
            _FACTS,
        ),
        badges=tuple(_badges(state, circle)),
        questions=questions(state, circle) if state.all_laid else (),
    )


def private(state: State, viewer: Seat | None, circle: Circle) -> PrivateView:
    if isinstance(state.phase, Choosing | Interval):
        return PrivateView()
    hand = tuple(_hand(state, viewer, circle)) if viewer else ()
    return PrivateView(task(state, viewer, circle), hand)


def _table(state: State, circle: Circle) -> Iterator[Block]:
    if state.all_laid:
        beats = tuple(brief(state, circle))
        note = joined(_scene_notes(state, circle))
        yield Register("table", ACTS[state.act - 1].title, beats, note, titled=False, shares="cast")
    elif isinstance(state.phase, Laying):
        faces = {laid.seat: with_person(state, laid.card, circle) for laid in state.laid}
        for seat in (seat for seat in state.players if seat in circle.seats):
            title = _("{player}’s card", player=circle.name(seat))
            card = faces.get(seat, Card(look="empty"))
            yield Zone(f"laid-{seat}", title, (card,), role="laid", seat=seat)


def _scene_notes(state: State, circle: Circle) -> Iterator[str]:
    if when := circle.words(state.time_frame).rstrip("."):
        yield _("When: {time}.", time=when)
    if state.act > 1 and not state.joker_unspent:
        yield _("The Joker is spent, so the Main Character is absent, or does nothing.")


def _ideas(number: int, time_frame: Words | None, circle: Circle) -> Register:
    act, when = ACTS[number - 1], circle.words(time_frame)
    # Translators: "Its" is the act's.
    note = joined((act.setting, _("Its time: {time}", time=when))) if when else act.setting
    title, ideas = _("This act, and ideas for it"), tuple(map(Item, act.ideas))
    return Register("act", title, ideas, note, folded=True, drawer="rules")


def _badges(state: State, circle: Circle) -> Iterator[Badge]:
    roles = casting.on_stage(state, circle) if state.all_laid else ()
    for seat in circle.seats:
        parts = word_list(at_a_seat(role.person, circle) for role in roles if role.actor == seat)
        yield Badge(
            seat,
            _badge_text(state, seat),
            standing=bool(parts) and isinstance(state.phase, Playing),
            character=capitalised(parts) if parts else "",
            directing=seat == state.director,
        )


def _badge_text(state: State, seat: Seat) -> str:
    """There is room for one thing, and a director is known by the chip as well."""
    if seat == state.holder and state.holder_known:
        return _("has the Joker") if state.joker_unspent else _("had the Joker")
    if seat == state.director:
        return _("director")
    return "" if state.hand(seat) else _("not dealt in")


def _hand(state: State, viewer: Seat, circle: Circle) -> Iterator[Zone]:
    hand = state.hand(viewer)
    if hand is None:
        later = "" if state.act == LAST_ACT else _("You will be dealt in at the next act.")
        note = joined((_("You can be given a part now."), later))
        yield Zone("hand", _YOUR_HAND, (), note, role="hand")
    elif hand.cards:
        cards = (in_hand(state, card, circle) for card in hand.cards)
        yield Zone("hand", _YOUR_HAND, tuple(cards), _hand_note(state, hand), role="hand")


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
    """In a scene the guidance says what the Joker allows."""
    if JOKER not in hand.cards or isinstance(state.phase, Playing):
        return ""
    if state.act > 1:
        return _(
            "You play the Main Character. Lay the Joker, and that scene is their last this act."
        )
    return "" if state.note_read else _("You hold the Joker. In a scene, you may read out a note.")
