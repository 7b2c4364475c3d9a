"""What In My Shadow asks of each player as it goes, and the rules behind it."""

from collections.abc import Iterator
from itertools import islice

from gloaming.games.in_my_shadow import casting, joker, telling
from gloaming.games.in_my_shadow.names import in_full, notes_on
from gloaming.games.in_my_shadow.script import ACTS, LAST_ACT
from gloaming.games.in_my_shadow.state import (
    MAIN,
    Choosing,
    Laying,
    Passing,
    Playing,
    State,
    Voting,
)
from gloaming.kit import Circle, Seat, View, _, joined, ngettext, number_word, word_list

_CARD_RULES = (
    _(
        "Hearts are dialogue, spades are private thought, diamonds are description from outside, "
        "and clubs bring out a secret, as ugly as you like, by way of the other suits on the "
        "table. No one secret explains the death."
    ),
    _(
        "A number is a rough weight, and nobody counts. An ace is either a long turn or a few "
        "words that matter. A picture card is someone close to the Main Character, such as kin, a "
        "friend, a partner or a neighbour, and is the same person all game."
    ),
    _(
        "From the second act on, whoever holds the Joker plays the Main Character, and may walk "
        "into any scene, up to and including the one for which they lay it."
    ),
)
_DIRECTING = _(
    "The director decides who is in the scene and who plays them, except for the Main Character, "
    "and ends it when nobody has more to add. People without a card can be invented, used again "
    "or dropped."
)
_SCENE_RULES = (
    _(
        "Take what others offer and build on it. Description from outside is true for good. What a "
        "character says or thinks is only their view, but do not contradict it lightly."
    ),
    _("Act out what feels comfortable and describe the rest. A scene may carry on from the last."),
    _DIRECTING,
)
_TRADE_RULES = (
    _(
        "An act may open with one trade. If the table agrees, everyone passes the same number of "
        "cards to the left, unseen, and nobody receives until all have chosen."
    ),
)
_LAY, _LAY_OR_TRADE = _("Lay a card for this scene."), _("Lay a card, or ask to trade first.")


def for_everyone(state: State, circle: Circle) -> View:
    """Give the words that everyone reads, to which the cards are then added."""

    def in_an_act(waiting: str, *rules: str, guidance: str = "") -> View:
        act = ACTS[state.act - 1]
        heading = _(
            "Act {act}, scene {scene} of {scenes}",
            act=number_word(state.act),
            scene=state.scene,
            scenes=state.scenes,
        )
        setting = joined((act.title, act.setting), ". ")
        return View(heading, guidance=guidance, rules=(setting, *rules), waiting_line=waiting)

    match state.phase:
        case Choosing():
            return View(
                _("Building the deck"),
                guidance=_(
                    "Agree on the cards that interest you least. The Joker always stays in."
                ),
                rules=_CARD_RULES,
                waiting_line=_("Waiting for {who} to set some cards aside."),
            )
        case Voting() as voting:
            waiting = _("Waiting for {who} to vote on a trade.")
            return in_an_act(waiting, *_TRADE_RULES, guidance=_voting(state, voting, circle))
        case Passing(count):
            waiting = _("Waiting for {who} to choose what to pass.")
            text = ngettext(
                "Everyone passes {count} card to the left, unseen.",
                "Everyone passes {count} cards to the left, unseen.",
                count,
                count=number_word(count),
            )
            return in_an_act(waiting, *_TRADE_RULES, guidance=text)
        case Laying() if state.yet_to_lay:
            rules = _CARD_RULES + (_TRADE_RULES if state.may_trade else ())
            return in_an_act(_("Waiting for {who} to lay a card."), *rules)
        case Laying():
            return in_an_act(_("Waiting for {who} to frame the scene."), _DIRECTING, *_CARD_RULES)
        case Playing():
            waiting = _("Waiting for {who} to direct the scene.")
            return in_an_act(waiting, *_SCENE_RULES, *_CARD_RULES)
    return View(_("The end") if state.act == LAST_ACT else _("Before the last act"))


def task(state: State, viewer: Seat | None, circle: Circle) -> str:
    """Say what is asked of one viewer, unless the same is asked of all."""
    match state.phase:
        case Laying() if state.yet_to_lay:
            return _laying(state, viewer, circle)
        case Laying():
            return _framing(state, viewer, circle)
        case Playing() as scene:
            return joined(islice(_playing(state, scene, viewer, circle), 2))
    return ""


def _voting(state: State, voting: Voting, circle: Circle) -> str:
    asked = ngettext(
        "{player} asks to trade {count} card each.",
        "{player} asks to trade {count} cards each.",
        voting.count,
        count=number_word(voting.count),
        player=circle.name(voting.yes[0]),
    )
    if state.trading == "unanimous":
        return joined((asked, _("Everyone must agree.")))
    return joined((asked, _("More than half must agree.")))


def _laying(state: State, viewer: Seat | None, circle: Circle) -> str:
    director = circle.name(state.director)
    if viewer not in state.yet_to_lay:
        if viewer == state.director:
            return _("You direct when every card is down.")
        return _("{director} directs when every card is down.", director=director)
    lay = _LAY_OR_TRADE if state.may_trade else _LAY
    if viewer == state.director:
        return joined((lay, _("You direct when all are down.")))
    return joined((lay, _("{director} directs when all are down.", director=director)))


def _framing(state: State, viewer: Seat | None, circle: Circle) -> str:
    if viewer != state.director:
        director = circle.name(state.director)
        return _("{director} is making a scene from these cards.", director=director)
    if circle.mode != "spoken":
        return _("Give out parts, since only those who have one can speak. Then begin the scene.")
    if casting.has_parts(state, circle):
        return _("Make one scene of these. Tap an underlined part to recast it, or add a note.")
    return _("Make one scene of these.")


def _playing(state: State, scene: Playing, viewer: Seat | None, circle: Circle) -> Iterator[str]:
    """Give the sentences that apply, with the most needed first."""
    director = circle.name(state.director)
    if viewer is None:
        yield _("{director} ends the scene when nobody has more to add.", director=director)
        return
    parts = casting.parts(state, viewer, circle)
    people = (
        in_full(parts[0], circle) if len(parts) == 1 else word_list(map(circle.character, parts))
    )
    tells = viewer == telling.tellers_seat(state, scene, circle)
    if parts and tells:
        yield _("You have the part of {people}, and tell the secrets.", people=people)
    elif parts:
        yield _("You have the part of {people}.", people=people)
    elif tells:
        yield _("You tell the secrets.")
    elif viewer != state.director and circle.mode == "spoken":
        yield _("Listen, and add what the cards call for.")
    elif viewer != state.director:
        yield _("You can narrate, or ask {director} for a part.", director=director)
    if joker.may_enter(state, scene, viewer):
        yield _("With the Joker, you may enter when you like.")
    if joker.may_read_note(state, viewer):
        yield _("With the Joker, you may read a note.")
    if any(notes_on(state.person(part), circle) for part in parts):
        yield _("Keep to the notes under their name.")
    elif MAIN in parts:
        yield _("Keep to what we know of them.")
    if viewer == state.director:
        yield _("End the scene when nobody has more to add.")
