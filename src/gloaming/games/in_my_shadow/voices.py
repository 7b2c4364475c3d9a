"""Who may write what. The cards suggest voices; only casting and the Joker restrict them."""

from collections.abc import Iterator

from gloaming.games.in_my_shadow import casting, telling
from gloaming.games.in_my_shadow.pack import CLUBS, DIAMONDS, HEARTS, JOKER, SPADES, suit
from gloaming.games.in_my_shadow.state import Playing, State
from gloaming.kit import Circle, Seat, Voice, _


def voices(state: State, seat: Seat, circle: Circle) -> Iterator[Voice]:
    if circle.mode == "spoken":
        yield Voice("narration", _("An established fact"))
        yield Voice("secret", _("A secret that came out"))
        return
    if not isinstance(scene := state.phase, Playing):
        return

    showing = state.suits
    parts = casting.parts(state, seat, circle)
    for part in parts:
        name = circle.character(part)
        think = _("Think as {character}", character=name) if len(parts) > 1 else _("Think")
        yield Voice(
            "speech", _("Speak as {character}", character=name), part, called_for=HEARTS in showing
        )
        yield Voice("thought", think, part, called_for=SPADES in showing)
    yield Voice("narration", _("Narrate"), called_for=DIAMONDS in showing)
    if scene.teller is None or seat == telling.tellers_seat(state, scene, circle):
        speaker = None if scene.teller == JOKER else scene.teller
        mine = any(laid.seat == seat and suit(laid.card) == CLUBS for laid in scene.cards)
        yield Voice("secret", _("Reveal a secret"), speaker, called_for=mine or bool(scene.teller))
