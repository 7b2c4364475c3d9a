"""What each player sees: the same card, and a sentence about their part in it."""

from gloaming.games.prompt_deck import faces
from gloaming.games.prompt_deck.about import RULES
from gloaming.games.prompt_deck.state import State
from gloaming.kit import Badge, Circle, PrivateView, Seat, View, Zone, _

_RULES = tuple(rule.text for rule in RULES)
_THE_CARD, _HAS_IT = _("The card"), _("has the card")
_TO_ANSWER = _("Waiting for {who} to answer the card.")
_TO_READ = _("Waiting for {who} to read the card.")
_READ_ALOUD = _("Read this card aloud, and move on when everyone is ready.")
_READ = _("Read this card, and move on when everyone is ready.")
_ANSWER_ALOUD = _(
    "Read the card aloud and answer it, in as few words as you like. You may pass it on instead."
)
_ANSWER = _(
    "Write your answer to the card, in as few words as you like. You may pass it on instead."
)


def public(state: State, circle: Circle) -> View:
    """Its guidance is for those who do not hold the card."""
    if state.over:
        return View(
            _("The end"), guidance=_("The last card has been played. Your story is in the book.")
        )
    cards = [faces.front(circle.deck, state.card)]
    if state.turned:
        cards.append(faces.back(circle.deck, state.card))
    return View(
        heading=_heading(state, circle),
        waiting_line=_TO_ANSWER if state.is_prompt(circle) else _TO_READ,
        guidance=_attending(state, circle),
        rules=_RULES,
        blocks=(Zone("card", _THE_CARD, tuple(cards), titled=False),),
        badges=(Badge(state.holder, _HAS_IT, directing=True),),
    )


def private(state: State, viewer: Seat | None, circle: Circle) -> PrivateView:
    if state.over:
        return PrivateView()
    prompt, aloud = state.is_prompt(circle), circle.mode == "spoken"
    if viewer == state.holder and prompt:
        return PrivateView(_ANSWER_ALOUD if aloud else _ANSWER)
    if viewer == state.holder:
        return PrivateView(_READ_ALOUD if aloud else _READ)
    if viewer is None and prompt:  # A spectator cannot ask questions.
        return PrivateView(_("{player} is answering this card.", player=circle.name(state.holder)))
    return PrivateView()


def _heading(state: State, circle: Circle) -> str:
    # No "of twelve": a deck may hide where its last card lies.
    if state.is_last(circle):
        return _("The last card")
    if state.is_prompt(circle):
        return _("Prompt {number}", number=str(state.prompts))
    return _("Before we begin")


def _attending(state: State, circle: Circle) -> str:
    name = circle.name(state.holder)
    if state.is_prompt(circle):
        return _(
            "{player} is answering this card. You may ask a question about the answer.", player=name
        )
    return _(
        "This card sets up the game. {player} will move on when everyone is ready.", player=name
    )
