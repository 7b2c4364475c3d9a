"""Games brought to a telling moment, to be staged. The story in them is model-written."""

import time
from itertools import cycle

from gloaming.sheets import in_language, read_deck
from gloaming.table.actions import lobby
from gloaming.testing.rehearsal import Rehearsal
from tests.games.prompt_deck.sheets import SHEET, TEMPLATES
from tests.support.staging import reach
from tests.table.helpers import go_on_with_lesson, practising

ALL = ("s1", "s2", "s3")
LONG_NAMES = (
    "Bartholomew Featherstonehaugh-Cholmondel",
    "María del Carmen Fernández",
    "Wolfeschlegelsteinhausenbergerdorff",
    "عبد الرحمن بن خالد",
    "Nguyễn Thị Minh Khai",
    "Oluwadamilare Adebayo",
    "שרה לוי",
    "Siobhán Ní Shúilleabháin",
)
PEOPLE = (
    ("Marit", "her sister", "Keeps bees, and has paid the rent since March."),
    ("Olav", "her father", "Has not rung since the sale."),
    ("Aurelio Santangelo", "the night porter at the ferry office", "Lends her novels."),
    ("Kit", "an old friend", "Never on time."),
)
CHARACTERS = ("Mara", "Tom", "Ines", "Odd", "Wren", "Aurelio Santangelo", "Kit", "Noor")


def offered(action, seat="s1"):
    return lambda game: any(offer.action == action for offer in game.offers(seat))


def scene_of(kind):
    return lambda game: getattr(game.state.phase, "type", None) == kind


def renamed(game):
    for seat, name in zip(game.table.circle.seats, LONG_NAMES, strict=False):
        game.play(seat, "rename", name=name)
    return game


def with_characters(game):
    """Give everyone in a game of Shade a character's name."""
    for seat, name in zip(game.table.circle.seats, CHARACTERS, strict=False):
        if offered("name", seat)(game):
            game.play(seat, "name", name=name)
    return game


def example_scene(mode="spoken"):
    """Act two, with a card of each suit down, one of them a picture, and Ana to direct."""

    wanted = {"s1": "D", "s2": "QH", "s3": "C", "s4": "S"}

    def laying(game):
        """Each seat's card, if the hands allow it."""
        found = {
            hand.seat: card
            for hand in game.state.hands
            for card in hand.cards
            if card.endswith(wanted[hand.seat]) and (card == "QH" or card[0] not in "JQK")
        }
        return (
            found if len(found) == 4 and game.state.act == 2 and game.state.director == "s1" else {}
        )

    game = reach("in-my-shadow", 4, laying, mode=mode)
    for seat, card in laying(game).items():
        game.play(seat, "lay", card=card)
    game.play("s1", "main-character", name="Ingrid", age="34", pronouns="she")
    game.play("s1", "time-frame", when="the six years at the ferry office")
    game.play("s1", "name", person="QH", name="Marit", relationship="her sister")
    for note in ("Keeps bees.", "Has paid the rent since March."):
        game.play("s2", "note", person="QH", note=note)
    return game


def with_people(game):
    """Give a name, a relationship and a note to every picture card that has been played."""
    keys = [person.key for person in game.state.people if person.has_card]
    for key, (name, relationship, note) in zip(keys, cycle(PEOPLE)):
        game.play("s1", "name", person=key, name=name, relationship=relationship)
        game.play("s1", "note", person=key, note=note)
    game.play("s1", "main-character", name="Ingrid", age="34")
    return game


def people_return(players=4):
    """In act three, a known person's card is down, and Ana has another in her hand."""

    def moment(game):
        state = game.state
        laying = state.act == 3 and state.pictures and "s1" in state.yet_to_lay
        return laying and any(
            card[0] in "JQK" and card != "JOKER" for card in state.hand("s1").cards
        )

    game = with_people(reach("in-my-shadow", players, moment, options={"scenes_per_act": 5}))
    game.play(
        "s2", "say", voice="narration", text="Ingrid worked at the ferry office for six years."
    )
    game.play("s3", "say", voice="secret", text="Olav sold the boat, and told nobody.")
    return game


def short_of_time(game):
    """The table has just said that it has half an hour."""
    game.time = time.time()
    game.play("s1", "finish", minutes="30")
    for seat in game.table.circle.seats:
        for _ in game.offers(seat, "catch-up"):
            game.play(seat, "catch-up")
    return game


def in_a_lesson(name, step):
    game = practising(name)
    while (now := game.table.lesson_step) is None or now.name != step:
        go_on_with_lesson(game)
    return game


def written_scene():
    game = example_scene("written")
    game.play("s1", "begin-scene")
    lines = (
        (
            "s1",
            "narration",
            "The last ferry has gone. Marit waits by the ticket window with two cold coffees.",
        ),
        ("s2", "speech:QH", "You said six. I *know* you said six, because I wrote it on my hand."),
        ("s2", "thought:QH", "If I keep talking about the time, I will not have to ask her."),
        ("s3", "secret", "Marit has been paying the rent on the flat since March."),
        ("s4", "talk", "Back in a minute."),
    )
    for seat, voice, text in lines:
        game.play(seat, "say", voice=voice, text=text)
    return game


def at_step(name, kind, **how):
    """Stop at the first step of a kind, in a template that is in the table's language."""
    game = Rehearsal("prompt-deck", 4, start=False, **how)
    deck = read_deck(in_language(TEMPLATES[name], game.table.language), SHEET)
    game.amend(lambda draft: lobby.use_deck(draft, "s1", deck))
    game.play("s1", "start")
    while game.state.step(game.table.circle).kind != kind:
        seat = game.awaited[0]
        [offer] = (each for each in game.offers(seat) if each.required)
        game.play(seat, offer.action)
    return game
