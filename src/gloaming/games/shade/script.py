"""The words that open a stage and a scene, on the screen and in the book alike."""

from gloaming.games.shade.state import SceneType
from gloaming.kit import Circle, Seat, _, capitalised

_STAGE_NAMES = (
    # Translators: The five stages in lower case go inside sentences, after "in" or "after".
    _("childhood"),
    _("adolescence"),
    _("young adulthood"),
    _("middle age"),
    _("old age"),
)
STAGE_TITLES = (
    _("Childhood"),
    _("Adolescence"),
    _("Young adulthood"),
    _("Middle age"),
    _("Old age"),
)
STAGE_TEXTS = (
    _("Everything is still there, all five traits at once, and none of it fits together yet."),
    _("Something has already gone. What is left begins to look like a person."),
    _("Three traits remain, and the choices made with them start to last."),
    _("Two traits remain. Life has worn a groove, and others live in it too."),
    _("One trait remains. It is what people will remember."),
)


def stage_name(stage: int) -> str:
    return _STAGE_NAMES[stage - 1]


def mortal(seat: Seat, circle: Circle) -> str:
    """Name a character in a death or a haunting. It must never read as the player."""
    return circle.characters.get(seat) or _("{player}’s character", player=circle.name(seat))


def scene_heading(kind: SceneType, seat: Seat, stage: int, circle: Circle) -> str:
    match kind:
        case "life":
            who = circle.character(seat)
            return _("{character} in {stage}", character=who, stage=stage_name(stage))
        case "death":
            return _("The death of {character}", character=mortal(seat, circle))
        case "fading":
            return capitalised(_("{character} fades", character=mortal(seat, circle)))
        case "epilogue":
            return _("An epilogue for {character}", character=mortal(seat, circle))
