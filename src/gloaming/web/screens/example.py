"""The scene that the front page shows, drawn by the parts that draw a real one."""

from gloaming.kit import Badge, Card, Tie, _
from gloaming.web.screens.circle import Avatar, SeatPart, Threads, thread_paths


def _seat(name: str, initial: str, badge: Badge) -> SeatPart:
    avatar = Avatar(initial, int(badge.seat[1:]) - 1)
    return SeatPart(name, avatar, badge, False, False, (), None)


def _living(seat: str, character: str) -> Badge:
    return Badge(seat, "", character=character, lights=(3, 5))


SEATS = (
    # Translators: Players and characters in a picture, with each player's initial. Any names do.
    _seat(_("Ana"), _("A"), _living("s1", _("Mara")).but(standing=True, directing=True)),
    _seat(_("Ben"), _("B"), _living("s2", _("Tom")).but(standing=True)),
    _seat(_("Cy"), _("C"), _living("s3", _("Ines"))),
    _seat(_("Dee"), _("D"), _living("s4", _("Odd"))),
    _seat(_("Eli"), _("E"), Badge("s5", _("haunts Mara"), character=_("Wren"), ghost=True)),
)
THREADS = Threads(thread_paths((Tie("s5", "s1"),), tuple(each.badge.seat for each in SEATS)))
HAND = (
    Card(top=_("Patient"), bottom=_("Stop every clock"), look="top"),
    Card(top=_("Brave"), bottom=_("Keep one flame alight"), look="top"),
    Card(top=_("Sly"), bottom=_("Move the keys about"), look="top"),
    Card(top=_("Death"), look="dark"),
)
