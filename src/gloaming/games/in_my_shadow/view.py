"""What one viewer sees: the table, the cast, and no hand but their own."""

from collections.abc import Iterator

from gloaming.games.in_my_shadow import casting, register
from gloaming.games.in_my_shadow.brief import brief
from gloaming.games.in_my_shadow.hands import in_hand
from gloaming.games.in_my_shadow.pack import JOKER, called, face
from gloaming.games.in_my_shadow.script import ACTS, LAST_ACT, act_name
from gloaming.games.in_my_shadow.state import (
    MAIN,
    Choosing,
    Hand,
    Interval,
    Laying,
    Passing,
    Playing,
    State,
    Voting,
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
    counted,
    listed,
)

_CARD_RULES = (
    "Hearts are dialogue, spades are private thought, diamonds are description from outside, and "
    "clubs bring out a secret, as ugly as you like, by way of the other suits on the table.",
    "A number is a rough weight, and nobody counts. An ace is either a long turn or a few words "
    "that matter. A picture card is someone close to the Main Character, the same person all game.",
    "Whoever holds the Joker plays the Main Character, and may walk into any scene from the second "
    "act on, up to the one for which they lay it.",
)
_SCENE_RULES = (
    "Take what others offer and build on it. Description from outside is true for good. What a "
    "character says or thinks is only their view, but do not contradict it lightly.",
    "Act out what feels comfortable and describe the rest. A scene may carry on from the last.",
    "The director decides who is in the scene and who plays them, except for the Main Character, "
    "and ends it when nobody has more to add.",
)
_TRADE_RULES = (
    "An act may open with one trade. If the table agrees, everyone passes the same number of "
    "cards to the left, unseen, and nobody receives until all have chosen.",
)


def view(state: State, viewer: Seat | None, circle: Circle) -> View:
    if isinstance(state.phase, Choosing):
        text = "Agree on the cards that interest you least. The Joker always stays in."
        return View("Building the deck", "to set some cards aside", text, _CARD_RULES)
    if isinstance(state.phase, Interval):
        heading = "The end" if state.act == LAST_ACT else "Before the last act"
        return View(heading, blocks=tuple(_reference(state, circle)))

    act = ACTS[state.act - 1]
    unread = state.yet_to_lay if viewer is None else viewer in state.yet_to_lay
    opening = state.scene == 1 and isinstance(state.phase, Laying) and bool(unread)
    waiting, guidance, rules = _moment(state, viewer, circle)
    return View(
        f"{act_name(state.act)}, scene {state.scene} of {state.scenes}",
        waiting,
        guidance,
        (f"{act.title}. {act.setting}", *rules),
        TitleCard(act_name(state.act), act.title, act.setting) if opening else None,
        (*_table(state, viewer, circle, opening), *_reference(state, circle)),
        tuple(_badges(state, circle)),
    )


def _moment(state: State, viewer: Seat | None, circle: Circle) -> tuple[str, str, tuple[str, ...]]:
    director = circle.name(state.director)
    match state.phase:
        case Voting(count, yes):
            agree = "Everyone" if state.trading == "unanimous" else "More than half"
            asked = f"{circle.name(yes[0])} asks to trade {counted(count, 'card')} each."
            return "to vote on a trade", f"{asked} {agree} must agree.", _TRADE_RULES
        case Passing(count):
            text = f"Everyone passes {counted(count, 'card')} to the left, unseen."
            return "to choose what to pass", text, _TRADE_RULES
        case Laying() if waiting := state.yet_to_lay:
            lead = "Lay a card for this scene." if viewer in waiting else ""
            if lead and state.may_trade:
                lead = "Lay a card, or ask to trade first."
            who = "You direct" if viewer == state.director else f"{director} directs"
            return "to lay a card", f"{lead} {who} when all are down.".strip(), _CARD_RULES
        case Laying():
            text = f"{director} is making a scene from these cards."
            if viewer == state.director:
                text = "Make one scene from these cards. Say where we are and who is there."
                if circle.mode != "spoken":
                    text += " Give out parts, since only those who have one can speak or think."
            return "to frame the scene", text, _CARD_RULES + _SCENE_RULES[-1:]
    text = _playing(state, viewer, circle)
    return "to direct the scene", text, _SCENE_RULES + _CARD_RULES


def _playing(state: State, viewer: Seat | None, circle: Circle) -> str:
    if viewer is None:
        return f"{circle.name(state.director)} ends the scene when nobody has more to add."
    sentences = []
    if parts := _parts(state, circle).get(viewer):
        sentences.append(f"You have the part of {listed(parts)}. Keep to what we know of them.")
    if viewer == state.director:
        sentences.append("End the scene when nobody has more to add.")
    if not sentences and circle.mode != "spoken":
        sentences.append(
            f"You can narrate. To speak, ask {circle.name(state.director)} for a part."
        )
    if viewer == state.holder and state.act == 1 and state.joker_unspent and not state.note_read:
        sentences.append("With the Joker, you may read a note, below.")
    return " ".join(sentences) or "Listen, and add what the cards call for."


def _parts(state: State, circle: Circle) -> dict[Seat | None, list[str]]:
    """Name the parts that each seat has."""
    parts: dict[Seat | None, list[str]] = {}
    if isinstance(state.phase, Playing) and state.phase.entered:
        parts[state.holder] = [circle.character(MAIN)]
    for role in casting.roles(state, circle):
        parts.setdefault(role.actor, []).append(circle.character(role.person))
    return parts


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
    note = "What has been told from outside is true, and stays true."
    yield Digest("facts", "Facts and secrets", ("narration", "secret"), note)


def _badges(state: State, circle: Circle) -> Iterator[Badge]:
    parts, players = _parts(state, circle), state.players
    for seat in circle.seats:
        words = ["director"] if seat == state.director else []
        if seat in parts:
            words.append(f"as {listed(parts[seat])}")
        if seat == state.holder and state.holder_known:
            words.append("has the Joker" if state.joker_unspent else "had the Joker")
        if seat not in players:
            words.append("not yet dealt in")
        yield Badge(seat, ", ".join(words), seat in parts and isinstance(state.phase, Playing))
