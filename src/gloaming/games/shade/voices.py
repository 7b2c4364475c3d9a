"""Who may write what, when Shade is played in writing."""

from collections.abc import Iterator

from gloaming.games.shade.state import Guest, Haunting, Scene, State
from gloaming.kit import Circle, Seat, Voice, _


def voices(state: State, scene: Scene, seat: Seat, circle: Circle) -> Iterator[Voice]:
    guest, haunting = scene.guest(seat), scene.haunting(seat)
    if seat == scene.seat:
        yield Voice("narration", _("Narrate"), called_for=True)
        if scene.type != "fading":
            yield from _own(seat, circle)
        if scene.type == "epilogue":
            yield Voice("speech", _("Speak as someone else"), "someone")
        return
    for part in (haunting, guest):
        if part and part.extra:
            yield _extra(part, circle)
    if haunting or (guest and not guest.extra and seat in state.ghosts):
        yield Voice("manifestation", _("Manifest"), seat, called_for=True)
    if guest and not guest.extra and seat in state.living:
        yield from _own(seat, circle)
    if guest:
        yield Voice("narration", _("Narrate"))


def _own(seat: Seat, circle: Circle) -> Iterator[Voice]:
    yield Voice("speech", _("Speak as {character}", character=circle.character(seat)), seat)
    yield Voice("thought", _("Think"), seat)


def _extra(part: Guest | Haunting, circle: Circle) -> Voice:
    role = circle.words(part.role)
    label = _("Speak as {character}", character=role) if role else _("Speak as someone else")
    return Voice("speech", label, part.role or "someone", called_for=True)
