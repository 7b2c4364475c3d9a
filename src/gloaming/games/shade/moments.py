"""How the events that matter most are presented, as they happen."""

from gloaming.games.shade.cards import DEATH, ability, losing, shown
from gloaming.games.shade.script import STAGE_TEXTS, STAGE_TITLES, mortal, stage_name
from gloaming.games.shade.state import OLD_AGE, SceneType
from gloaming.kit import Circle, Moment, Seat, _, capitalised, number_word


def stage_opens(stage: int) -> Moment:
    lead = _("Stage {number} of {last}", number=number_word(stage), last=number_word(OLD_AGE))
    return Moment(STAGE_TITLES[stage - 1], STAGE_TEXTS[stage - 1], lead)


def scene_opens(kind: SceneType, heading: str) -> Moment | None:
    """A death scene has none, since it follows at once on the card."""
    if kind == "fading":
        return Moment(heading, _("The last trait is gone."))
    return Moment(heading, _("One moment, when life was good.")) if kind == "epilogue" else None


def drawn(who: str, drawer: str, card: int, circle: Circle) -> Moment:
    [lost] = shown([card], circle, "lost")
    return Moment(losing(who, card, circle), lead=_drawing(who, drawer), card=lost)


def death_drawn(seat: Seat, drawer: Seat, stage: int, circle: Circle) -> Moment:
    title = _dying(mortal(seat, circle), stage)
    text = _("{drawer} had a part in it.", drawer=mortal(drawer, circle))
    lead = _drawing(circle.character(seat), circle.character(drawer))
    return Moment(capitalised(title), capitalised(text), lead, DEATH)


def _drawing(who: str, drawer: str) -> str:
    """This is read before the card turns, so it is the same for every card."""
    return _("{drawer} draws from {character}’s hand", drawer=drawer, character=who)


def _dying(who: str, stage: int) -> str:
    match stage:
        case 0:
            return _("{character} dies", character=who)
        case 2 | 3:
            return _("{character} dies young", character=who)
    return _("{character} dies in {stage}", character=who, stage=stage_name(stage))


def haunting(ghost: str, hauntee: str, first: bool) -> Moment:
    title = capitalised(_("{ghost} now haunts {character}", ghost=ghost, character=hauntee))
    if not first:
        return Moment(title, large=False)
    return Moment(title, _("The ghost may come unasked into any scene of the one it haunts."))


def faded(who: str, ghosts: str) -> Moment:
    text = _("They were haunted to the end by {ghosts}.", ghosts=ghosts) if ghosts else ""
    return Moment(capitalised(_("{character} dies", character=who)), text, _("Some time later"))


def manifested(ghost: str, card: int, circle: Circle) -> Moment:
    lead = _("The ghost of {character}", character=ghost)
    return Moment(ability(card, circle), lead=lead, large=False)


def brought_in(ghost: str) -> Moment:
    title = _("The ghost of {character} brings in a living person", character=ghost)
    return Moment(title, large=False)


def put_off(who: str, skipped: bool) -> Moment:
    if skipped:
        return Moment(_("{character}’s scene goes untold", character=who), large=False)
    return Moment(_("{character}’s scene will be told later", character=who), large=False)
