import re
from base64 import b64encode
from hashlib import sha256

from gloaming.book import HTML_POLICY, as_html, as_json, as_markdown
from tests.book.stories import LAID, book_of, narrated


def test_the_policy_allows_the_one_stylesheet_and_nothing_else() -> None:
    (style,) = re.findall(r"(?s)<style>(.*?)</style>", as_html(book_of()))
    digest = b64encode(sha256(style.encode()).digest()).decode()
    assert HTML_POLICY.startswith(f"default-src 'none'; style-src 'sha256-{digest}';")


def test_the_page_refers_only_to_itself() -> None:
    page = as_html(book_of())
    assert not re.search(r"<script|<link|\bsrc=|url\(|@import| style=", page)
    assert sorted(re.findall(r'href="(.*?)"', page)) == [
        "#10H", "#JOKER", "#QS", "#cast", "#chapter-1", "#chapter-2", "#chapter-3",
    ]  # fmt: skip
    assert set(re.findall(r'href="#(.*?)"', page)) <= set(re.findall(r' id="(.*?)"', page))


def test_each_game_has_its_hue_from_the_one_stylesheet() -> None:
    page = as_html(book_of().but(hue=250))
    assert '<html lang="en" class="hue-250">' in page
    assert re.search(r"\.hue-250\{[^}]*--light-accent:#185a95", page)


def test_cards_say_in_words_what_they_show_by_drawing() -> None:
    page = as_html(book_of())
    assert f'aria-label="{LAID[0].label}"' in page
    assert re.search(r'look-lost">\s*<span class="unseen">\w', page)


def test_other_scripts_and_emoji_are_unchanged_in_every_form_of_text() -> None:
    line = "مرحبا שלום 日本語 👩‍👩‍👧"
    book = narrated(line)
    assert f'dir="auto"><span class="said"><span class="words">{line}<' in as_html(book)
    assert line in as_markdown(book)
    assert line.encode() in as_json(book)
