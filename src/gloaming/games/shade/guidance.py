"""What Shade asks of each player as it goes, and the rules behind it."""

from collections.abc import Iterator

from gloaming.games.shade import draws
from gloaming.games.shade.cards import having
from gloaming.games.shade.ghosts import may_haunt, unattached
from gloaming.games.shade.script import mortal, scene_heading, stage_name
from gloaming.games.shade.state import Draw, Imagining, Scene, State
from gloaming.kit import Circle, Seat, View, _, capitalised, joined, ngettext, number_word

_SCENE_RULES = {
    "life": (
        _(
            "The director says quickly where and when we are, then narrates or acts, showing the "
            "traits still in their hand. Read a trait however you like. The first scene’s time "
            "and place are there for the others to build on."
        ),
        _(
            "The director may ask anyone to stand, as their own character or as somebody else, and "
            "may ask them to sit again. Nobody has to get up. A living guest, if there is one, "
            "will draw the director’s card. A ghost’s player is asked in only as someone living."
        ),
        _(
            "A ghost needs no invitation when the one it haunts is directing. It keeps to the "
            "letter of its own abilities, and may mean harm or mean well. Its player may also "
            "bring in a living person, whom the director cannot send away."
        ),
    ),
    "death": (
        _("The one who has died directs how it happened, as plainly or as gently as they like."),
        _(
            "Whoever drew the card must come in as their own character and show how they had a "
            "part in it, however indirect. If they are living, the new ghost then haunts them, and "
            "so do its ghosts."
        ),
    ),
    "fading": (
        _(
            "This character outlived every trait. Why they are no longer themselves is open: "
            "illness, forgetting, or simply weariness."
        ),
        _(
            "They stay seated and narrate only small things. If they have ghosts, those run the "
            "scene, and it ends when the last of them sits."
        ),
    ),
    "epilogue": (
        _(
            "An epilogue is a moment from within the life, when the character was happy, at peace, "
            "or at their best. It does not change how things ended."
        ),
        _("Nobody else comes in, living or dead. The director gives voice to everyone."),
    ),
}
_DRAW_RULES = (
    _(
        "After each stage everyone living loses one card, drawn blind by a guest from their scene. "
        "With no living guest, anyone alive may offer. If nobody else is alive, a ghost draws."
    ),
    _(
        "A trait that is drawn is gone for good. If Death is drawn, the character dies, and the "
        "drawer’s character is somehow responsible."
    ),
)
_CAPS = _(
    "One may die after childhood, two after adolescence, then three, then four, and after old age "
    "anyone. Once that many have died, Death leaves the other hands until the next round."
)
_GENTLER_CAPS = _(
    "Nobody may die after childhood, two after adolescence, then three, then four, and after old "
    "age anyone. Once that many have died, Death leaves the other hands until the next round."
)
_DEAL_RULES = (
    _(
        "The top of each card is a trait that your character has for as long as you hold it. The "
        "bottom is something that you can do only as a ghost."
    ),
    _("Hands are open. Each also holds one Death card, which matters only in the draw."),
)


def for_everyone(state: State, circle: Circle) -> View:
    """Give the words that everyone reads, to which the cards are then added."""
    if unattached(state):
        text = _("Someone has left the story. Their ghosts choose whom to haunt now.")
        waiting = _("Waiting for {who} to choose whom to haunt.")
        return View(_("A haunting moves"), guidance=text, waiting_line=waiting)
    match state.phase:
        case Imagining():
            waiting = _("Waiting for {who} to begin.")
            return View(_("Before childhood"), rules=_DEAL_RULES, waiting_line=waiting)
        case Scene() as scene:
            heading = scene_heading(scene.type, scene.seat, state.stage, circle)
            return View(heading, rules=_SCENE_RULES[scene.type], waiting_line=_waiting(scene))
        case Draw() as draw:
            stage, who = stage_name(state.stage), circle.character(draw.seat)
            caps = _CAPS if state.childhood_deaths else _GENTLER_CAPS
            return View(
                _("After {stage}: {character}", stage=stage, character=who),
                rules=(_tally(state.deaths, state.cap), *_DRAW_RULES, caps),
                waiting_line=_waiting(draw),
            )
    return View(_("The end"))


def task(state: State, viewer: Seat | None, circle: Circle) -> str:
    """Say what is asked of one viewer, unless the same is asked of all."""
    if choosing := unattached(state):
        mine = viewer in choosing
        return _("The one you haunted has left. Tap someone living to haunt them.") if mine else ""
    match state.phase:
        case Imagining():
            return joined(_imagining(state, viewer, circle))
        case Scene() as scene if viewer == scene.seat:
            return _directing(scene, state.stage)
        case Scene() as scene:
            return _attending(state, scene, viewer, circle)
        case Draw() as draw:
            return _draw(state, draw, viewer, circle)
    return ""


def _tally(deaths: int, cap: int | None) -> str:
    match deaths, cap:
        case _, 0:
            return _("No child dies at this table.")
        case 0, None:
            return _("No deaths at this stage so far, and there is no limit.")
        case 0, int(limit):
            return _(
                "No deaths at this stage so far, and the limit is {limit}.",
                limit=number_word(limit),
            )
        case _, int(limit):
            tally = ngettext(
                "{count} death at this stage so far, and the limit is {limit}.",
                "{count} deaths at this stage so far, and the limit is {limit}.",
                deaths,
                count=number_word(deaths),
                limit=number_word(limit),
            )
        case _:
            tally = ngettext(
                "{count} death at this stage so far, and there is no limit.",
                "{count} deaths at this stage so far, and there is no limit.",
                deaths,
                count=number_word(deaths),
            )
    return capitalised(tally)


def _waiting(phase: Scene | Draw) -> str:
    match phase:
        case Draw(drawer=None):
            return _("Waiting for {who} to settle who draws.")
        case Draw():
            return _("Waiting for {who} to draw.")
        case Scene("life"):
            return _("Waiting for {who} to direct the scene.")
        case Scene("death"):
            return _("Waiting for {who} to show how it happened.")
        case Scene("fading") if phase.hauntings:
            return _("Waiting for {who} to haunt, and then sit.")
        case Scene("fading"):
            return _("Waiting for {who} to narrate.")
    return _("Waiting for {who} to tell the epilogue.")


def _imagining(state: State, viewer: Seat | None, circle: Circle) -> Iterator[str]:
    if state.find(viewer):
        yield _("Imagine the child who has your five traits.")
    if viewer == state.first:
        yield _("You begin, when all are ready.")
    else:
        yield _("{player} begins, when all are ready.", player=circle.name(state.first))


def _directing(scene: Scene, stage: int) -> str:
    match scene.type:
        case "life" if scene.guests:
            return _("Let your traits show. Tap anyone to ask them in, or to sit.")
        case "life" if stage == 1:
            return _("Set the scene, and try to show all five traits. Tap anyone to ask them in.")
        case "life":
            return _("Set the scene, and let your traits show. Tap anyone to ask them in.")
        case "death" if scene.owed:
            return _("Show how your character died, and bring in the one who was responsible.")
        case "death":
            return _("Show how your character died, as plainly or as gently as you like.")
        case "fading" if scene.hauntings:
            return _("Your last trait is gone. Narrate only small things; your ghosts do the rest.")
        case "fading":
            return _("Your last trait is gone, and no ghost comes. Narrate a few small things.")
    return _("Show a moment when your character was happy, or at their best. You play everyone.")


def _attending(state: State, scene: Scene, viewer: Seat | None, circle: Circle) -> str:
    director = circle.name(scene.seat)
    if scene.type == "epilogue":
        return joined((_listen(circle), _("This moment is theirs alone.")))
    if viewer and scene.type == "death" and viewer == state.life(scene.seat).killer:
        return _responsible(state, scene, viewer)
    if scene.type == "fading":
        if viewer and may_haunt(state, scene, viewer):
            return _("The scene belongs to the ghosts. Do as you like, and sit when it is enough.")
        outlived = _("{character} has outlived every trait.", character=mortal(scene.seat, circle))
        return joined((_listen(circle), capitalised(outlived)))
    if viewer is None and scene.owed:
        return _(
            "{director} shows how it happened, and must bring in {player}.",
            director=director,
            player=circle.name(scene.owed),
        )
    # A phone shows another's hand only on a tap. In writing, the traits head the scene.
    who, hand = circle.character(scene.seat), state.life(scene.seat).hand
    traits = having(who, hand, circle) if circle.mode == "spoken" else ""
    if viewer is None:
        return joined((traits, _("{director} sets the scene.", director=director)))
    return joined((traits, _part(state, scene, viewer, circle)))


def _listen(circle: Circle) -> str:
    return _("Listen.") if circle.mode == "spoken" else _("Read along.")


def _responsible(state: State, scene: Scene, viewer: Seat) -> str:
    if scene.owed:
        return _("You had a part in this death. When you are brought in, show what it was.")
    if viewer in state.living:
        return _("You had a part in this death. As your own character, show what it was.")
    return _("You had a part in this death. As a ghost, show what it was.")


def _part(state: State, scene: Scene, viewer: Seat, circle: Circle) -> str:
    guest, haunting = scene.guest(viewer), scene.haunting(viewer)
    if guest and guest.extra:
        director = circle.name(scene.seat)
        return _("Play the part that {director} gives you.", director=director)
    if guest:
        return _("You are in the scene, as your character. Let your own traits show.")
    if haunting and haunting.extra:
        return _("You are playing a living person.")
    if may_haunt(state, scene, viewer):
        return _("You may haunt them, or bring in a living person.")
    if circle.mode == "spoken":
        return _("Listen, and be ready to be asked in.")
    return _("Read along, and be ready to be asked in.")


def _draw(state: State, draw: Draw, viewer: Seat | None, circle: Circle) -> str:
    if draw.drawer is None:
        return _finding_a_drawer(state, draw, viewer, circle)
    drawer, owner = circle.name(draw.drawer), circle.name(draw.seat)
    if viewer == draw.drawer:
        risk = _("If it is Death, your character is responsible.") if state.death_in_hand else ""
        return joined((_("Take one of {player}’s cards.", player=owner), risk))
    if viewer == draw.seat:
        return _("{drawer} is about to take a card from your hand.", drawer=drawer)
    return _("{drawer} is about to take a card from {player}’s hand.", drawer=drawer, player=owner)


def _finding_a_drawer(state: State, draw: Draw, viewer: Seat | None, circle: Circle) -> str:
    owner, mine = circle.name(draw.seat), viewer == draw.seat
    if draws.invited(state, draw.seat):
        if mine:
            return _("Life takes something now. Tap one of your guests to draw it.")
        return _("{player} is choosing a guest to draw their card.", player=owner)
    if len(state.living) == 1:
        if mine:
            return _("You have outlived everyone, so a ghost will draw. Any of them may offer.")
        return _(
            "{player} has outlived everyone, so a ghost will draw. Any of them may offer.",
            player=owner,
        )
    if mine:
        return _("You have no living guest to choose, so anyone alive may offer to draw.")
    return _(
        "{player} has no living guest to choose, so anyone alive may offer to draw.", player=owner
    )
