"""Lists, hand-typed rows, and sheets with piles and steps of their own."""

import pytest

from gloaming.kit import BadSheet
from gloaming.sheets import read_deck
from gloaming.sheets.files import read_worksheets
from tests.games.prompt_deck.sheets import SHEET, TEMPLATES, piles_of, read, read_back, template
from tests.sheets.saving import WAYS

QUESTIONS = ["What did you pack, and why?", "Tonight, who stays; who goes?", "1,000 miles on?"]
LISTS = {
    "bare": "\n".join(QUESTIONS),
    "spaced out": "\r\n\r\n".join(QUESTIONS),
    "numbered": "\n".join(f"{n}. {each}" for n, each in enumerate(QUESTIONS, 1)),
    "dashes": "\n".join(f"- {each}" for each in QUESTIONS),
    "Word's bullets": "\n".join(f"•\t{each}" for each in QUESTIONS),
    "Word's numbers": "\n".join(f"{n})\t{each}" for n, each in enumerate(QUESTIONS, 1)),
    "a saved column": "\n".join(f'"{each}"' for each in QUESTIONS),
    "a saved column beside a blank one": "\n".join(f'"{each}",' for each in QUESTIONS),
    "a heading": "\n".join(["Questions", *QUESTIONS]),
    "notes beside it": "\n".join(["Question,Notes", *(f'"{each}",mine' for each in QUESTIONS)]),
}


@pytest.mark.parametrize("way", LISTS)
def test_a_list_is_one_card_a_line(way):
    assert piles_of(read(LISTS[way])) == {"Pile 1": [f"|{each}" for each in QUESTIONS]}


@pytest.mark.parametrize(
    "line", ["Name, title, and rank: what are yours?", "Option, or duty?", "Step, then stop."]
)
def test_one_line_that_looks_like_a_row_does_not_split_a_list(line):
    assert [card.bottom for card in read(f"{LISTS['bare']}\n{line}").cards] == [*QUESTIONS, line]


def test_a_list_may_have_options_above_it():
    deck = read(f"option,title,Salt\nWho?\n{QUESTIONS[0]}")
    assert (deck.title, [card.bottom for card in deck.cards]) == ("Salt", ["Who?", QUESTIONS[0]])


@pytest.mark.parametrize("word", ["Step 1", "Steps"])
def test_a_step_may_be_numbered(word):
    assert SHEET.piles(read(f"{word},deal,role\nrole,A,a\nrole,B,b"))[0].secret


@pytest.mark.parametrize("line", QUESTIONS)
def test_a_list_may_have_one_line(line):
    assert [card.bottom for card in read(line).cards] == [line]


@pytest.mark.parametrize(
    ("sheet", "piles"),
    [
        ("Title,Text\nBag,What?\nDoor,Who?", {"Pile 1": ["Bag|What?", "Door|Who?"]}),
        ("Title, Text\nBag, What, and why?", {"Pile 1": ["Bag|What, and why?"]}),
        ("Bag,What?\nDoor,Who?", {"Pile 1": ["Bag|What?", "Door|Who?"]}),
        ("Deck,Title,Text\n,Bag,What?", {"Pile 1": ["Bag|What?"]}),
        ("Name,Text,Type\nBag,What?,thing", {"thing": ["Bag|What?"]}),
        ("role,A,a\nplace,B,b\nRole ,C,c", {"role": ["A|a", "C|c"], "place": ["B|b"]}),
        ("role,a\nrole,b", {"role": ["|a", "|b"]}),
        ("Text,Count\na,2\nb,\nc,0\nd,x2", {"Pile 1": ["|a", "|a", "|b", "|d", "|d"]}),
        ("Deck,Header,Body,Qty\n1,A,a,2.0", {"Pile 1": ["A|a", "A|a"]}),
        ("1, Bag, What did you pack, and why?", {"Pile 1": ["Bag|What did you pack, and why?"]}),
        ("1,Bag,Who, what, and why?", {"Pile 1": ["Bag|Who, what, and why?"]}),
        ("1, Bag, You have 1,000 coins. Why?", {"Pile 1": ["Bag|You have 1,000 coins. Why?"]}),
        ("Title,Content\nOption,What?\nStep,Who?", {"Pile 1": ["Option|What?", "Step|Who?"]}),
        ("Pile,Text\nrole,a\n,b\nplace,c", {"role": ["|a", "|b"], "place": ["|c"]}),
        ("Deck,Header,Body,Count\n1,A,a,42 words", {"Pile 1": ["A|a"]}),
        ("Deck,Public note,Body\n1,A,a", {"Pile 1": ["A|a"]}),
        ("1; Bag; Go; or stay?", {"Pile 1": ["Bag|Go; or stay?"]}),
    ],
)
def test_columns_are_understood(sheet, piles):
    assert piles_of(read(sheet)) == piles


def test_named_piles_are_played_as_they_come_with_any_instructions_first():
    deck = read("Pile,Text\nrole,a\nplace,b\nIntro,c")
    assert SHEET.running_order(deck) == [
        "Read “Intro” in order.",
        "Take turns to answer a card from “role”.",
        "Take turns to answer a card from “place”.",
    ]


@pytest.mark.parametrize("cards", ["Pile,Text\ntalk,Who?", "Pile,Text,Title\ntalk,Who?,A"])
def test_options_and_steps_need_not_fit_the_columns(cards):
    deck = read(f"{cards}\noption,title,Salt\nstep,everyone,talk")
    assert (deck.title, deck.remarks) == ("Salt", ())
    assert SHEET.running_order(deck) == ["Everyone answers the same card from “talk”."]


def test_a_game_says_what_it_is():
    deck = read(
        "Title, Text\noption, Title, Salt\noption, content warning, Storms, loss, and the sea\n"
        "option, color, #F80\noption, players, 3-5\noption, credit, By Ida\nBag, What?"
    )
    assert (deck.title, deck.byline, deck.colour) == ("Salt", "By Ida", "#ff8800")
    assert deck.content_note == "Storms, loss, and the sea"
    assert deck.settings == (("players", "3 to 5"),)


@pytest.mark.parametrize(
    ("row", "remark"),
    [
        ("option,players,2026-03-06", "Row 3: players needs a number or a range"),
        ("option,colour,dusk", "Row 3: The colour was left out."),
        ("b,B,b", "No step plays these piles: “b”."),
        ("option,cardsDrawnPerDeck,1", "Ignored options: cardsDrawnPerDeck."),
    ],
)
def test_what_will_not_count_is_pointed_out(row, remark):
    [found] = read(f"step,draw,a\na,A,a\n{row}").remarks
    assert found.startswith(remark)


def test_too_few_secret_cards_for_a_full_table_are_pointed_out():
    assert read("step,deal,a\na,A,a\na,B,b").remarks == (
        "There are secret cards for only two players.",
    )


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("step,juggle,a", "Row 2: “juggle” is not a step"),
        ("step,draw 0,a", "Row 2: “draw 0” is not a step"),
        ("step,draw,roles", "Row 2: No card is in a pile called “roles”"),
        ("step,draw,", "Row 2: This step names no pile"),
        ('step,assemble,"a, a"', "Row 2: This step names the same pile twice"),
        ("step,choose 13,a", "Row 2: A choice is of at most 12 cards"),
        ("step,draw,a\nstep,deal,a", "Row 2: This step plays a pile face up"),
        ("step,deal,b", "Row 2: There are too few cards"),
        ("step,deal,a\nstep,whisper,b", "Row 6: A whispered card needs the title"),
        ("stpe,deal,a", "Row 2: This looks like a step"),
        ("step,deal,a\nstep,whisper,w\nw,A,1\nw,A,2", "Row 5: A whisper gives a player one card"),
        ("step,deal 61,a", "Row 2: A player can hold at most 60"),
        ("step,draw,a\n" * 201, "Row 202: A game has at most 200 steps"),
        ("a,A,a,,many", "Row 2: The count must be a whole number"),
        ("a, Bag, What did you pack, and why?", "Row 2: The text seems to run on"),
        (f"step,choose,a\na,A,{'x' * 30_000},,2", "Row 2: The cards that would be shown together"),
        (f"a,A,{'x' * 50_000},,100\n" * 2, "With all their copies"),
    ],
    ids=lambda each: each[:30],
)
def test_what_cannot_be_played_is_refused_with_its_row(rows, cause):
    with pytest.raises(BadSheet, match=cause):
        read(f"Pile,Title,Text,Back,Count\n{rows.strip()}\na,A,a\na,B,b\nb,C,c")


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("Draw 2 cards", "draw 2"),
        ("choose 1 of 3", "choose 3"),
        ("choose from 3, 2 times", "choose 3 x 2"),
        ("deal 2 each, in order", "deal 2 in order"),
        ("everyone answers", "everyone 1"),
    ],
)
def test_a_step_may_be_written_out(written, plain):
    loose, exact = (read(f'step,"{each}",a' + "\na,A,a" * 4) for each in (written, plain))
    assert loose == exact


def test_a_steps_piles_need_no_quotation_marks():
    cards = "\na,A,a\nb,B,b"
    quoted = read(f'step,rotate,"a, b"{cards}')
    assert read(f"step,rotate,a,b{cards}") == quoted
    assert read(f"step, rotate, a, b{cards.replace(',', ', ')}") == quoted


@pytest.mark.parametrize("name", TEMPLATES)
def test_each_template_reads_without_remark_and_downloads_whole(name):
    deck = template(name)
    assert deck.title
    assert deck.content_note
    assert not deck.remarks
    assert read_back(deck) == deck


@pytest.mark.parametrize("way", [way for way in WAYS if way != "no header"])
@pytest.mark.parametrize("name", ["choices", "secret-roles"])
def test_every_way_of_saving_a_game_gives_the_same_one(name, way):
    [sheet] = read_worksheets(TEMPLATES[name].read_bytes())
    width = len(sheet.rows[0].cells)
    rows = [[*row.cells, *[""] * width][:width] for row in sheet.rows]
    assert read_deck(WAYS[way](rows), SHEET, in_worker=True).but(remarks=()) == template(name)
