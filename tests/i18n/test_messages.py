import pickle

import pytest

from gloaming.i18n import (
    ENGLISH,
    _,
    fill_place,
    joined,
    ngettext,
    number_word,
    translate,
    word_list,
)
from gloaming.i18n.language import load_language
from gloaming.installed import installed_languages

CATALOGUE = """
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Language: pl\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"

msgid "{giver} passes to {taker}."
msgstr "{taker} dostaje od {giver}."

msgid "two"
msgstr "dwie"
"""  # noqa: E501


@pytest.fixture(scope="module")
def polish(tmp_path_factory):
    (path := tmp_path_factory.mktemp("locale") / "pl.po").write_text(CATALOGUE, "utf-8")
    return load_language("pl", (path,))


def cards(number, **places):
    return ngettext("{count} card", "{count} cards", number, **places)


def passes(giver, taker):
    return _("{giver} passes to {taker}.", giver=giver, taker=taker)


@pytest.mark.parametrize(
    ("message", "ours", "theirs"),
    [
        (cards(1), "1 card", "1 karta"),
        (cards(22), "22 cards", "22 karty"),
        (cards(5), "5 cards", "5 kart"),
        (cards(2, count=number_word(2)), "two cards", "dwie karty"),
        (cards(20_000), "20,000 cards", "20\N{NO-BREAK SPACE}000 kart"),
        (number_word(11), "11", "11"),
        (word_list([]), "", ""),
        (word_list(["Ana", "Ben", "Cy"]), "Ana, Ben and Cy", "Ana, Ben i Cy"),
        (word_list([cards(1), "Ben"], "or"), "1 card or Ben", "1 karta lub Ben"),
        (joined([cards(1), "", cards(5)], " · "), "1 card · 5 cards", "1 karta · 5 kart"),
        (passes("Ana", "Ben"), "Ana passes to Ben.", "Ben dostaje od Ana."),
        (_("Not in the catalogue."), "Not in the catalogue.", "Not in the catalogue."),
        ("two", "two", "two"),  # A player's word, though the catalogue has it.
    ],
)
def test_a_message_takes_its_languages_plurals_lists_numbers_and_order(
    polish, message, ours, theirs
):
    assert (message, translate(message, ENGLISH)) == (ours, ours)
    assert translate(message, polish) == theirs
    assert type(translate(message, ENGLISH)) is type(translate(message, polish)) is str


def test_a_message_and_its_language_can_be_sent_to_another_process(polish):
    message, language = pickle.loads(pickle.dumps((word_list([cards(5), "Ben"]), polish)))
    assert language is polish
    assert translate(message, language) == "5 kart i Ben"


@pytest.mark.parametrize("name", ["{taker}", "{", "{0.__class__}", "{{who}}", "%s"])
def test_braces_in_a_players_name_stay_text(polish, name):
    assert passes(name, "Ben") == f"{name} passes to Ben."
    assert translate(passes(name, "Ben"), polish) == f"Ben dostaje od {name}."
    assert translate(fill_place(_("For {who}."), "who", name), polish) == f"For {name}."


@pytest.mark.parametrize(
    ("names", "joint", "spanish"),
    [
        (["Inés", "Ana"], "and", "Inés y Ana"),
        (["Ana y Ben", "Cy", "Ingeborg"], "and", "Ana y Ben, Cy e Ingeborg"),
        (["Ana", "Hilda"], "and", "Ana e Hilda"),
        (["Ana", "Hierro"], "and", "Ana y Hierro"),
        (["Ana", "Óscar"], "and", "Ana y Óscar"),
        (["Ana", "Óscar"], "or", "Ana u Óscar"),
        (["Ana", "Inés"], "or", "Ana o Inés"),
    ],
)
def test_a_spanish_joint_gives_way_before_its_own_sound(names, joint, spanish):
    assert translate(word_list(names, joint), installed_languages()["es"]) == spanish


@pytest.mark.parametrize(
    ("who", "spanish"),
    [
        (_("{player}’s character", player="{Ana}"), "El fantasma del personaje de {Ana}"),
        (_("someone else"), "El fantasma de otra persona"),
        ("el Amin", "El fantasma de el Amin"),
    ],
)
def test_spanish_contracts_a_preposition_with_the_article_that_follows(who, spanish):
    message = _("The ghost of {character}", character=who)
    assert translate(message, installed_languages()["es"]) == spanish


@pytest.mark.parametrize(
    ("line", "who", "spanish"),
    [
        (_("Waiting for {who} to draw."), _("you"), "Te toca robar."),
        (_("Waiting for {who} to draw."), "Ana", "A Ana le toca robar."),
        (_("Waiting for {who} to draw."), "you", "A you le toca robar."),
        (_("Waiting for {who} to vote."), word_list([_("you"), "Ana"]), "Aún sin votar: tú y Ana."),
        ("Waiting for {who} to knit.", _("you"), "Waiting for you to knit."),
    ],
)
def test_a_reader_who_alone_is_awaited_is_spoken_to(line, who, spanish):
    assert translate(fill_place(line, "who", who), installed_languages()["es"]) == spanish
