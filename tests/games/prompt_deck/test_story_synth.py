"""Sheets that we wrote in the layouts that Story Synth's formats read."""

import csv

import pytest

from gloaming.kit import BadSheet
from gloaming.sheets import read_deck
from gloaming.testing import Rehearsal
from tests.games.prompt_deck.sheets import SHEET, piles_of, read, read_back
from tests.sheets.saving import WAYS

SHEETS = {
    "phases": """Deck,Header,Body,Setting out,On the road
option,gameTitle,Miles,,
0,Welcome,We walk.,,
1,-,-,Who is late?,What breaks?
1,-,-,What do you forget?,Who helps?
1,-,-,,Where do we stop?
2,Home,Who is there?,,""",
    "slot-machine": """Deck,Header,Body,Who,Background
0,Welcome,Someone knocks.,,
1,-,-,A baker,wants a bed.
1,-,-,A judge,wants a song.
2,Dawn,Who stays?,,""",
    "generator": """Deck,Header,Body,Weather,Cargo
1,,,Fog,Salt
1,,,Hail,Bees
1,,,,Clocks""",
    "monster": """Round,Name,Role,First,Ideas,Second,More ideas
0,Welcome,,,The river is rising.,,
1,The mayor,In charge,Who are you?,Tired or vain,What is the plan?,Sandbags
1,The child,Not in charge,Who are you?,Bold or shy,What did you see?,An otter
2,The end,After,Who is left?,Anyone,What is rebuilt?,The school""",
    "secrets": """Order,Public text,Pilot,Cook
0,We are adrift.,,
1,The lights fail.,You cut the wire.,You saw a hand.
2,Land is sighted.,,You know this coast.""",
}


@pytest.mark.parametrize("name", SHEETS)
def test_the_format_is_suggested_and_no_prompt_is_dropped(name):
    deck = read(SHEETS[name])
    assert deck.read_as == name
    assert deck.remarks == (
        f"The sheet looks like this format, so it was read as one: {SHEET.formats[name]}.",
    )
    kept = " ".join(f"{card.top} {card.bottom} {card.back}" for card in deck.cards)
    for number, *texts in csv.reader(SHEETS[name].splitlines()):
        assert not number.isdecimal() or all(text.strip("-") in kept for text in texts)
    assert read_back(deck) == deck.but(read_as="", remarks=())


@pytest.mark.parametrize("name", SHEETS)
def test_it_plays_to_its_end(name):
    game = Rehearsal("prompt-deck", 2, deck=read(SHEETS[name]))
    game.run()
    assert game.finished
    assert game.entries("scene-began")


@pytest.mark.parametrize("name", SHEETS)
@pytest.mark.parametrize(
    "way", ["semicolons", "Excel's Unicode text", "a title", "a margin", "padded cells", "xlsx"]
)
def test_the_way_of_saving_makes_no_difference(name, way):
    data = WAYS[way]([*csv.reader(SHEETS[name].splitlines())])
    deck = read_deck(data, SHEET, in_worker=True)
    assert deck.but(remarks=()) == read(SHEETS[name]).but(remarks=())


def test_phases_rotate_through_their_columns():
    deck = read(SHEETS["phases"])
    assert piles_of(deck)["Setting out"] == [
        "Setting out|Who is late?",
        "Setting out|What do you forget?",
    ]
    assert SHEET.running_order(deck) == [
        "Read “Instructions” in order.",
        "Answer a card from each of “Setting out” and “On the road”, one after another.",
        "Take turns to answer a card from “Ending”. The cards are not shuffled.",
    ]


def test_each_role_keeps_to_its_own_column_of_secrets():
    game = Rehearsal("prompt-deck", 2, deck=read(SHEETS["secrets"]))
    game.run(until=lambda: game.state.is_last(game.table.circle))
    hands = {tuple(c.bottom for c in game.view(s).blocks[-1].cards) for s in ("s1", "s2")}
    assert hands == {("You cut the wire.", ""), ("You know this coast.", "You saw a hand.", "")}
    assert (game.table.about.fewest, game.table.about.most) == (2, 2)


def test_the_suggestion_can_be_overruled():
    deck = read(SHEETS["phases"], read_as="slot-machine")
    assert "put together" in SHEET.running_order(deck)[1]
    assert not deck.remarks


@pytest.mark.parametrize(
    ("name", "read_as", "remark"),
    [
        ("phases", "shuffled", "Ignored rows with no title or text: 4, 5 and 6."),
        ("monster", "shuffled", "Ignored text in other columns, by row: 2, 3, 4 and 5."),
        ("monster", "phases", "Ignored text in other columns, by row: 2, 5, 3 and 4."),
    ],
)
def test_a_wrong_choice_drops_nothing_silently(name, read_as, remark):
    assert remark in read(SHEETS[name], read_as=read_as).remarks


@pytest.mark.parametrize(
    ("sheet", "how", "cause"),
    [
        ("Time,Text,Pilot,Cook\n0,Go,1,1\n90,Run,1,0", "", "Timed format is not supported"),
        ("Hex,A,B,Summary,Full,Probability\n0,,,Bog,Wet,1\n1,,,Tor,Dry,2", "", "Hexflower"),
        ("Deck,Header,Body\noption,gameTitle,Dice\nextension,diceRoller,TRUE", "", "Sandbox"),
        ("1,a,b", "timed", "Timed format is not supported"),
        ("1,a,b", "phases", "prompts from the fourth column on"),
        ("1,a,b", "secrets", "names 2 to 8 roles"),
        ("1,a,b", "tarot", "The format must be shuffled, phases"),
    ],
)
def test_what_cannot_be_translated_says_so(sheet, how, cause):
    with pytest.raises(BadSheet, match=cause):
        read(sheet, read_as=how)
