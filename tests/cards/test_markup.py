import pytest

from gloaming import limits
from gloaming.cards.markup import Paragraph, Run, paragraphs, plain_text, safe_html


@pytest.mark.parametrize(
    ("cell", "html"),
    [
        ("**Who** is *there*?", "<p><strong>Who</strong> is <em>there</em>?</p>"),
        ("one\ntwo", "<p>one<br>\ntwo</p>"),
        ("3. third", '<ol start="3">\n<li>third</li>\n</ol>'),
        ("    <b>indented</b>", "<p><b>indented</b></p>"),
        ("1 < 2 & 3", "<p>1 &lt; 2 &amp; 3</p>"),
    ],
)
def test_formatting_is_kept(cell: str, html: str) -> None:
    assert safe_html(cell) == html


@pytest.mark.parametrize(
    "cell",
    [
        "Dusk<script>alert(1)</script>",
        "<style>p { color: red }</style>\n\nDusk",
        '<p style="color: red" class="a" id="b" onclick="go()" title="c">Dusk</p>',
        "Dusk![](picture.png)",
        'Dusk<img src="picture.png" onerror="go()">',
        '<a href="javascript:go()">Dusk</a>',
        "[Dusk](/elsewhere)",
        '<iframe src="page.html">frame</iframe>\n\nDusk',
        "<div><div>Dusk</div></div>",
    ],
)
def test_nothing_that_runs_loads_or_styles_is_kept(cell: str) -> None:
    assert safe_html(cell) == "<p>Dusk</p>"


@pytest.mark.parametrize("cell", ["# Dusk", '<h3 id="x">Dusk</h3>', "<h1>Dusk"])
def test_a_heading_becomes_a_bold_paragraph(cell: str) -> None:
    assert safe_html(cell) == "<p><strong>Dusk</strong></p>"


@pytest.mark.parametrize(
    "cell",
    [
        "Tell <your name> what you owe.",
        "<name>",
        "<a friend> or <I owe you>",
        "Give <a friend> the <title of a book>, at <time>.",
        "# of sisters?",
        "> 3 people saw it. Who?",
        "+ 1 luck",
        "[Name]: who?",
        "Say [their name](optional).",
        'First "____", then "____".',
        "____",
    ],
)
def test_what_only_looks_like_markup_is_shown_as_typed(cell):
    assert plain_text(cell) == cell


@pytest.mark.parametrize("cell", ["![A map & key](x.png)", "<img src=x alt='A map &amp; key'>"])
def test_a_picture_in_the_text_leaves_its_description(cell):
    assert plain_text(cell) == "A map & key"


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        ("[//]: # (A note to myself)\n\nDusk", "Dusk"),
        ("[Dusk][1]\n\n[1]: https://example.org", "Dusk"),
        ("<table><tr><td>Dusk</table>", "Dusk"),
        ("<small>Dusk", "Dusk"),
        ("# the dusk", "the dusk"),
        ("Dusk\n\n___\n\nDawn", "Dusk\nDawn"),
        ("![](https://example.org/a%20map.png?size=2)", "[a map.png]"),
        ("<img src=map.png>", "[map.png]"),
    ],
)
def test_real_markup_is_still_markup(cell, shown):
    assert plain_text(cell) == shown


def test_plain_text_has_a_line_for_each_paragraph_item_and_cell() -> None:
    cell = "# Tea &amp; cake\n\n- *one*\n- two\n\n<table><tr><td>a</td><td>b</td></tr></table>"
    assert plain_text(cell) == "Tea & cake\n• one\n• two\na\nb"


def test_paragraphs_carry_faces_and_nested_lists() -> None:
    assert paragraphs("A ***key***\n\n2. first\n   - inner\n3. ~~second~~") == (
        Paragraph((Run("A "), Run("key", bold=True, italic=True))),
        Paragraph((Run("first"),), "2.", 1),
        Paragraph((Run("inner"),), "•", 2),
        Paragraph((Run("second", struck=True),), "3.", 1),
    )


@pytest.mark.parametrize("more", ["![" * limits.FORMATTED_MARKS, "a" * limits.FORMATTED_TEXT])
def test_a_card_that_is_too_much_to_format_is_shown_as_it_was_typed(more):
    cell = f"*Dusk*\n<script>{more}"
    assert safe_html(cell) == f"<p>*Dusk*<br>&lt;script&gt;{more}</p>"
    assert plain_text(cell) == cell


def test_a_card_at_both_limits_is_formatted():
    cell = ("*a* " * (limits.FORMATTED_MARKS // 2)).ljust(limits.FORMATTED_TEXT, "b")
    assert safe_html(cell).count("<em>a</em>") == limits.FORMATTED_MARKS // 2


def test_an_empty_item_does_not_lend_its_bullet_to_what_follows() -> None:
    assert plain_text("<ul><li></li></ul><p>After</p>") == "After"
