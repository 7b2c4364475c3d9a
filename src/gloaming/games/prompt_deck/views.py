"""What each player sees: the cards on the table, their own secrets, and their part in the turn."""

from collections.abc import Iterator

from gloaming.games.prompt_deck import faces, secrets
from gloaming.games.prompt_deck.about import RULES
from gloaming.games.prompt_deck.state import Secret, State
from gloaming.kit import Badge, Card, Circle, PrivateView, Seat, View, Zone, _, ngettext

_RULES = tuple(rule.text for rule in RULES)
_THE_CARD, _HAS_IT, _REVEALED = _("The card"), _("has the card"), _("secret shown")
_TO_ANSWER = _("Waiting for {who} to answer the card.")
_TO_READ = _("Waiting for {who} to read the card.")
_TO_CHOOSE = _("Waiting for {who} to choose a card.")
_TO_LOOK = _("Waiting for {who} to look at the secrets dealt.")
_READ_ALOUD = _("Read this card aloud, and move on when everyone is ready.")
_READ = _("Read this card, and move on when everyone is ready.")
_ANSWER_ALOUD = _(
    "Read the card aloud and answer it, in as few words as you like. You may pass it on instead."
)
_ANSWER = _(
    "Write your answer to the card, in as few words as you like. You may pass it on instead."
)
_ANSWER_TOO = _("This card is for everyone, and it is your turn. You need not answer it.")
_CHOOSE = _("Choose one of these cards to answer. You may pass the choice on instead.")
_LOOK = _("Do not read this out. If you would rather not play it, strike it under Safety.")
_FACE_DOWN = _("Secret cards have been dealt. Look at yours where nobody else can see.")
_NOTHING = _("There is no card for you this time. Nobody else is told that.")


def public(state: State, circle: Circle) -> View:
    """Its guidance is for those who do not hold the card."""
    revealed = tuple(_revealed(state, circle))
    if state.over:
        ending = _("The last card has been played. Your story is in the book.")
        return View(_("The end"), guidance=ending, blocks=revealed)
    if state.step(circle).is_secret:
        looking = _("Each player is looking at what they were dealt.")
        heading = _("Secret cards")
        return View(heading, waiting_line=_TO_LOOK, guidance=looking, rules=_RULES, blocks=revealed)
    waiting_line, guidance = _attending(state, circle)
    return View(
        heading=_heading(state, circle),
        caption=_("for everyone in turn") if state.step(circle).kind == "everyone" else "",
        waiting_line=waiting_line,
        guidance=guidance,
        rules=_RULES,
        blocks=(Zone("card", _THE_CARD, _on_table(state, circle), titled=False), *revealed),
        badges=(
            Badge(state.holder, _HAS_IT, directing=True),
            *(Badge(z.seat, _REVEALED) for z in revealed if z.seat and z.seat != state.holder),
        ),
    )


def _on_table(state: State, circle: Circle) -> tuple[Card, ...]:
    deck, cards = circle.deck, state.on_table(circle)
    face = faces.part if state.step(circle).kind == "assemble" else faces.front
    backs = (faces.back(deck, card) for card in cards if state.turned and deck.cards[card].back)
    return *(face(deck, card) for card in cards), *backs


def _revealed(state: State, circle: Circle) -> Iterator[Zone]:
    for seat in circle.seats if state.secrets else ():
        if shown := [each for each in secrets.held_by(state, seat) if each.revealed]:
            title = _("Revealed by {player}", player=circle.name(seat))
            cards = tuple(faces.front(circle.deck, each.card) for each in shown)
            yield Zone(f"revealed-{seat}", title, cards, role="open-hand", seat=seat)


def private(state: State, viewer: Seat | None, circle: Circle) -> PrivateView:
    held = secrets.held_by(state, viewer)
    hand = _hand(held, circle)
    if state.over:
        return PrivateView(blocks=hand)
    if not state.step(circle).is_secret:
        return PrivateView(_guidance(state, viewer, circle), hand)
    if viewer is None or viewer in state.heard:
        return PrivateView(blocks=hand)
    if viewer not in state.looking:  # It comes face down, since the screen may be overlooked.
        face_down = Zone("card", _("Dealt to you"), (Card(),), titled=False)
        return PrivateView(_FACE_DOWN, (face_down, *hand))
    if new := [each for each in held if each.dealt_at == state.position]:
        dealt = Zone("card", _("Dealt to you"), _sides(new, circle), titled=False)
        return PrivateView(_LOOK, (dealt, *hand))
    return PrivateView(_NOTHING, hand)


def _hand(held: list[Secret], circle: Circle) -> tuple[Zone, ...]:
    """It is folded, since a phone on a table is easily overlooked."""
    title = ngettext("Your secret card", "Your secret cards", len(held))
    return (Zone("hand", title, _sides(held, circle), role="hand", folded=True),) if held else ()


def _sides(held: list[Secret], circle: Circle) -> tuple[Card, ...]:
    return tuple(side for each in held for side in faces.sides(circle.deck, each.card))


def _guidance(state: State, viewer: Seat | None, circle: Circle) -> str:
    prompt, aloud = state.is_prompt(circle), circle.mode == "spoken"
    if viewer is None and prompt:  # A spectator cannot ask questions.
        return _("{player} is answering this card.", player=circle.name(state.holder))
    if viewer != state.holder:
        return ""
    if state.is_choosing(circle):
        return _CHOOSE
    if state.step(circle).kind == "everyone":
        return _ANSWER_TOO
    if prompt:
        return _ANSWER_ALOUD if aloud else _ANSWER
    return _READ_ALOUD if aloud else _READ


def _heading(state: State, circle: Circle) -> str:
    # No "of twelve": a deck may hide where its last card lies.
    if state.is_choosing(circle):
        return _("A choice")
    if state.is_last(circle):
        return _("The last card")
    if state.is_prompt(circle):
        return _("Prompt {number}", number=str(state.prompts))
    return _("A card to read") if state.prompts else _("Before we begin")


def _attending(state: State, circle: Circle) -> tuple[str, str]:
    """Give the waiting line, and the guidance for those who are not awaited."""
    name = circle.name(state.holder)
    if state.is_choosing(circle):
        return _TO_CHOOSE, _("{player} is choosing one of these cards.", player=name)
    if state.is_prompt(circle):
        return _TO_ANSWER, _(
            "{player} is answering this card. You may ask a question about the answer.", player=name
        )
    if state.prompts:
        return _TO_READ, _("{player} will move on when everyone has read this.", player=name)
    return _TO_READ, _(
        "This card sets up the game. {player} will move on when everyone is ready.", player=name
    )
