"""What each moment of In My Shadow asks of each player, and the rules behind it."""

from collections.abc import Iterator

from gloaming.games.in_my_shadow import casting, joker, telling
from gloaming.games.in_my_shadow.script import ACTS, LAST_ACT, act_name
from gloaming.games.in_my_shadow.state import (
    MAIN,
    Choosing,
    Laying,
    Passing,
    Playing,
    State,
    Voting,
)
from gloaming.kit import Circle, Seat, View, counted, listed

_CARD_RULES = (
    "Hearts are dialogue, spades are private thought, diamonds are description from outside, and "
    "clubs bring out a secret, as ugly as you like, by way of the other suits on the table.",
    "A number is a rough weight, and nobody counts. An ace is either a long turn or a few words "
    "that matter. A picture card is someone close to the Main Character, the same person all game.",
    "Whoever holds the Joker plays the Main Character, and may walk into any scene from the second "
    "act on, up to and including the one for which they lay it.",
)
_DIRECTING = (
    "The director decides who is in the scene and who plays them, except for the Main Character, "
    "and ends it when nobody has more to add. People without a card can be invented, used again "
    "or dropped."
)
_SCENE_RULES = (
    "Take what others offer and build on it. Description from outside is true for good. What a "
    "character says or thinks is only their view, but do not contradict it lightly.",
    "Act out what feels comfortable and describe the rest. A scene may carry on from the last.",
    _DIRECTING,
)
_TRADE_RULES = (
    "An act may open with one trade. If the table agrees, everyone passes the same number of "
    "cards to the left, unseen, and nobody receives until all have chosen.",
)


def moment(state: State, viewer: Seat | None, circle: Circle) -> View:
    """Give the words of a view, to which the cards are then added."""

    def in_an_act(waiting: str, text: str, *rules: str) -> View:
        act = ACTS[state.act - 1]
        heading = f"{act_name(state.act)}, scene {state.scene} of {state.scenes}"
        return View(heading, waiting, text, (f"{act.title}. {act.setting}", *rules))

    match state.phase:
        case Choosing():
            text = "Agree on the cards that interest you least. The Joker always stays in."
            return View("Building the deck", "to set some cards aside", text, _CARD_RULES)
        case Voting(count, yes):
            agree = "Everyone" if state.trading == "unanimous" else "More than half"
            asked = f"{circle.name(yes[0])} asks to trade {counted(count, 'card')} each."
            return in_an_act("to vote on a trade", f"{asked} {agree} must agree.", *_TRADE_RULES)
        case Passing(count):
            text = f"Everyone passes {counted(count, 'card')} to the left, unseen."
            return in_an_act("to choose what to pass", text, *_TRADE_RULES)
        case Laying() if state.yet_to_lay:
            rules = _CARD_RULES + (_TRADE_RULES if state.may_trade else ())
            return in_an_act("to lay a card", _laying(state, viewer, circle), *rules)
        case Laying():
            text = _framing(state, viewer, circle)
            return in_an_act("to frame the scene", text, _DIRECTING, *_CARD_RULES)
        case Playing() as scene:
            text = " ".join(_playing(state, scene, viewer, circle))
            return in_an_act("to direct the scene", text, *_SCENE_RULES, *_CARD_RULES)
    return View("The end" if state.act == LAST_ACT else "Before the last act")


def _laying(state: State, viewer: Seat | None, circle: Circle) -> str:
    who = "You direct" if viewer == state.director else f"{circle.name(state.director)} directs"
    if viewer not in state.yet_to_lay:
        return f"{who} when every card is down."
    lay = "Lay a card, or ask to trade first." if state.may_trade else "Lay a card for this scene."
    return f"{lay} {who} when all are down."


def _framing(state: State, viewer: Seat | None, circle: Circle) -> str:
    if viewer != state.director:
        return f"{circle.name(state.director)} is making a scene from these cards."
    if circle.mode == "spoken":
        return "Set one scene from these cards, and give out any parts below."
    return "Give out parts below: only those who have one can speak. Then begin the scene."


def _playing(state: State, scene: Playing, viewer: Seat | None, circle: Circle) -> Iterator[str]:
    director = circle.name(state.director)
    if viewer is None:
        yield f"{director} ends the scene when nobody has more to add."
        return
    parts = casting.parts(state, viewer, circle)
    tells = viewer == telling.tellers_seat(state, scene, circle)
    if parts:
        yield f"You have the part of {listed(map(circle.character, parts))}."
    if any(part == MAIN or ((person := state.person(part)) and person.notes) for part in parts):
        yield "Keep to what we know of them."
    if tells:
        yield "You tell the secrets."
    if viewer == state.director:
        yield "End the scene when nobody has more to add."
    elif not (parts or tells):
        spoken = "Listen, and add what the cards call for."
        written = f"You can narrate, or ask {director} for a part."
        yield spoken if circle.mode == "spoken" else written
    if joker.may_enter(state, scene, viewer):
        yield "With the Joker, you may enter when you like."
    if joker.may_read_note(state, viewer):
        yield "With the Joker, you may read a note."
