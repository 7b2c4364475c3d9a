"""What each moment of Shade asks of each player, and the rules behind it."""

from gloaming.games.shade import draws
from gloaming.games.shade.cards import having
from gloaming.games.shade.ghosts import may_haunt, unattached
from gloaming.games.shade.script import scene_heading
from gloaming.games.shade.state import Draw, Imagining, Scene, State, stage_name
from gloaming.kit import Circle, Seat, View

_SCENE_RULES = {
    "life": (
        "The director says quickly where and when we are, then narrates or acts, showing the "
        "traits still in their hand. Read a trait however you like.",
        "The director may ask anyone to stand, as their own character or as somebody else, and "
        "may ask them to sit again. Nobody has to get up. A living guest, if there is one, will "
        "draw the director’s card.",
        "A ghost needs no invitation when the one it haunts is directing. It keeps to the "
        "letter of its own abilities, and may mean harm or mean well.",
    ),
    "death": (
        "The one who has died directs how it happened, as plainly or as gently as they like.",
        "Whoever drew the card must come in as their own character and show how they had a part "
        "in it, however indirect. If they are living, the new ghost then haunts them, and so do "
        "its ghosts.",
    ),
    "fading": (
        "This character outlived every trait. Why they are no longer themselves is open: "
        "illness, forgetting, or simply weariness.",
        "They stay seated and narrate only small things. If they have ghosts, those run the "
        "scene, and it ends when the last of them sits.",
    ),
    "epilogue": (
        "An epilogue is a moment from within the life, when the character was happy, at peace, "
        "or at their best. It does not change how things ended.",
        "Nobody else comes in, living or dead. The director gives voice to everyone.",
    ),
}
_DRAW_RULES = (
    "After each stage everyone living loses one card, drawn blind by a guest from their scene. "
    "With no living guest, anyone alive may offer. If nobody else is alive, a ghost draws.",
    "A trait that is drawn is gone for good. If Death is drawn, the character dies, and the "
    "drawer’s character is somehow responsible.",
)
_CAPS = (
    "{} may die after childhood, two after adolescence, then three, then four, and after old age "
    "anyone. Once that many have died, Death leaves the other hands until the next round."
)
_DEAL_RULES = (
    "The top of each card is a trait that your character has for as long as you hold it. The "
    "bottom is something that you can do only as a ghost.",
    "Hands are open. Each also holds one Death card, which matters only in the draw.",
)


def moment(state: State, viewer: Seat | None, circle: Circle) -> View:
    """Give the words of a view, to which the cards are then added."""
    if unattached(state):
        text = "Someone has left the story. Their ghosts each choose a living person to haunt."
        return View("A haunting moves", "to choose whom to haunt", text)
    match state.phase:
        case Imagining():
            first = "You have" if viewer == state.first else f"{circle.name(state.first)} has"
            text = f"{first} the first scene, when all are ready."
            if state.find(viewer):
                text = f"Read your five traits, and imagine the child who has them all. {text}"
            return View("Before childhood", "to begin", text, _DEAL_RULES)
        case Scene() as scene:
            return _scene(state, scene, viewer, circle)
        case Draw() as draw:
            heading = f"After {stage_name(state.stage)}: {circle.character(draw.seat)}"
            waiting = "to draw" if draw.drawer else "to settle who draws"
            rules = (*_DRAW_RULES, _CAPS.format("One" if state.childhood_deaths else "Nobody"))
            return View(heading, waiting, _draw(state, draw, viewer, circle), rules)
    return View("The end")


def _scene(state: State, scene: Scene, viewer: Seat | None, circle: Circle) -> View:
    heading = scene_heading(scene.type, circle.character(scene.seat), state.stage)
    waiting = {
        "life": "to direct the scene",
        "death": "to show how it happened",
        "fading": "to haunt, and then sit" if scene.hauntings else "to narrate",
        "epilogue": "to tell the epilogue",
    }[scene.type]
    if viewer == scene.seat:
        text = _directing(state, scene)
    else:
        text = _attending(state, scene, viewer, circle)
    return View(heading, waiting, text, _SCENE_RULES[scene.type])


def _directing(state: State, scene: Scene) -> str:
    match scene.type:
        case "life":
            show = "try to show all five" if state.stage == 1 else "show what is left of your"
            return f"Say where and when we are, ask others in, and {show} traits."
        case "death" if scene.owed:
            return "Show how you died, and bring in the one who was responsible."
        case "death":
            return "Show how you died, as plainly or as gently as you like."
        case "fading" if scene.hauntings:
            return "Your last trait is gone. Narrate only small things; your ghosts do the rest."
        case "fading":
            return "Your last trait is gone, and no ghost comes. Narrate a few small things."
    return "Show a moment of your life when you were happy, or at your best. You play everyone."


def _attending(state: State, scene: Scene, viewer: Seat | None, circle: Circle) -> str:
    director, guest = circle.name(scene.seat), scene.guest(viewer or "")
    listen = "Listen" if circle.mode == "spoken" else "Read along"
    if scene.type == "epilogue":
        return f"{listen}. This moment is theirs alone."
    if viewer and scene.type == "death" and viewer == state.life(scene.seat).killer:
        who = "your own character" if viewer in state.living else "a ghost"
        when = "When you are brought in, show" if scene.owed else f"As {who}, show"
        return f"You had a part in this death. {when} what it was."
    if scene.type == "fading":
        if viewer and may_haunt(state, scene, viewer):
            return "The scene belongs to the ghosts. Do as you like, and sit when it is enough."
        return f"{listen}. {circle.character(scene.seat)} has outlived every trait."
    if viewer is None and scene.owed:
        return f"{director} shows how it happened, and must bring in {circle.name(scene.owed)}."
    if viewer is None:
        return f"{director} sets the scene, and may ask anyone to stand."

    if guest and guest.extra:
        task = f"You are standing. Play the part that {director} gives you."
    elif guest:
        task = "You are standing as your own character. Let your traits show."
    elif (haunting := scene.haunting(viewer)) and haunting.extra:
        task = "You haunt them, and are playing a living person."
    elif may_haunt(state, scene, viewer):
        task = "You haunt them: use an ability, or bring someone in."
    else:
        task = f"{listen}, and be ready to be asked in."
    return f"{circle.character(scene.seat)} {having(state.life(scene.seat).hand, circle)}. {task}"


def _draw(state: State, draw: Draw, viewer: Seat | None, circle: Circle) -> str:
    owner = circle.name(draw.seat)
    if draw.drawer and viewer == draw.drawer:
        risk = " If it is Death, your character is responsible." if state.death_in_hand else ""
        return f"Take one of {owner}’s cards.{risk}"
    if draw.drawer:
        hand = "your" if viewer == draw.seat else f"{owner}’s"
        return f"{circle.name(draw.drawer)} is about to take a card from {hand} hand."
    if draws.invited(state, draw.seat):
        if viewer == draw.seat:
            return "Life takes something now. Choose one of your guests to draw it."
        return f"{owner} is choosing a guest to draw their card."
    you = "You have" if viewer == draw.seat else f"{owner} has"
    if len(state.living) == 1:
        return f"{you} outlived everyone, so a ghost will draw. Any of them may offer."
    return f"{you} no living guest to choose, so anyone alive may offer to draw."
