"""The scene that the front page shows, drawn by the parts that draw a real one."""

from gloaming.kit import Badge, Card, Tie, _
from gloaming.web.screens.circle import Avatar, SeatPart, Threads, thread_paths


def _seat(name: str, colour: int, badge: Badge) -> SeatPart:
    return SeatPart(name, Avatar(name[0], colour), badge, False, False, (), None)


SEATS = (
    _seat("Ana", 0, Badge("s1", "", True, character="Mara", directing=True, lights=(3, 5))),
    _seat("Ben", 1, Badge("s2", "", True, character="Tom", lights=(3, 5))),
    _seat("Cy", 2, Badge("s3", "", character="Ines", lights=(3, 5))),
    _seat("Dee", 3, Badge("s4", "", character="Odd", lights=(3, 5))),
    _seat("Eli", 4, Badge("s5", _("haunts Mara"), character="Wren", ghost=True)),
)
THREADS = Threads(thread_paths((Tie("s5", "s1"),), tuple(each.badge.seat for each in SEATS)))
HAND = (
    Card(top=_("Patient"), bottom=_("Stop every clock"), look="top"),
    Card(top=_("Brave"), bottom=_("Keep one flame alight"), look="top"),
    Card(top=_("Sly"), bottom=_("Move the keys about"), look="top"),
    Card(top=_("Death"), look="dark"),
)
