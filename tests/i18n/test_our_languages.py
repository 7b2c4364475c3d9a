"""The catalogues that we ship are whole, and our own cards can be played in each language."""

import re
from collections import defaultdict
from functools import cache

import pytest

from gloaming import sheets
from gloaming.i18n import translate_all
from gloaming.i18n.catalogues import places_fit
from gloaming.installed import installed_games, installed_languages
from gloaming.table.model.default_deck import default_deck
from scripts import messages
from tests.games.prompt_deck.sheets import SHEET, TEMPLATES, template

CODES = sorted(path.stem for path in messages.SOURCE.glob("locale/*.po"))
UPDATE = "Run scripts/messages, and translate what it adds."


@cache
def catalogues(package):
    return {path.stem: catalogue for path, catalogue in messages.catalogues(package)}


def test_we_ship_norwegian_and_spanish():
    assert {"es", "nb"} <= {*CODES}


@pytest.mark.parametrize("package", messages.PACKAGES, ids=lambda package: package.name)
def test_no_message_is_missing_or_stale_or_has_the_wrong_places(package):
    wanted = {each.id for each in messages.extracted(package) if each.id}
    for code in CODES:
        entries = [each for each in catalogues(package)[code] if each.id]
        assert {each.id for each in entries} ^ wanted == set(), UPDATE
        assert [e.id for e in entries if e.fuzzy or not all(messages.forms(e.string))] == [], code
        assert [each.id for each in entries if not places_fit(each)] == [], code


@pytest.mark.parametrize("code", CODES)
def test_packages_that_share_a_message_translate_it_alike(code):
    """Only one of them would be shown."""
    found = defaultdict(set)
    for package in messages.PACKAGES:
        for each in catalogues(package)[code]:
            found[each.id].add(tuple(messages.forms(each.string)))
    assert [text for text, ways in found.items() if text and len(ways) > 1] == []


@pytest.mark.parametrize("code", CODES)
def test_a_place_that_is_left_open_for_the_table_stays_open(code):
    def open_places(text):
        return {*re.findall(r"\{\{\w+\}\}", text)}

    for package in messages.PACKAGES:
        for each in filter(lambda each: each.id, catalogues(package)[code]):
            english = open_places(messages.forms(each.id)[0])
            assert all(open_places(form) == english for form in messages.forms(each.string)), (
                each.id
            )


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("name", TEMPLATES)
def test_a_translated_template_is_the_same_game(code, name):
    def shape(deck):
        steps = [value for key, value in deck.settings if key in ("step", "players")]
        return [card.pile for card in deck.cards], steps, deck.colour, deck.remarks

    deck = sheets.read_deck(sheets.in_language(TEMPLATES[name], installed_languages()[code]), SHEET)
    assert shape(deck) == shape(template(name))
    assert not {card.bottom for card in deck.cards} & {c.bottom for c in template(name).cards}


@pytest.mark.parametrize("code", CODES)
def test_shades_traits_all_differ_and_are_not_used_as_adjectives(code):
    cards = default_deck(installed_games()["shade"], installed_languages()[code]).cards
    assert len({card.top for card in cards}) == len(cards)
    assert not any(card.adjective for card in cards)


@pytest.mark.parametrize("code", CODES)
def test_a_translated_deck_reads_back_from_its_download(code):
    for game in installed_games().values():
        if sheet := game.deck_format:
            deck = translate_all(sheet.default, installed_languages()[code])
            assert sheets.read_deck(sheets.write_deck(deck, sheet), sheet).cards == deck.cards
