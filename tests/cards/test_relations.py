import re
from xml.etree import ElementTree

from gloaming.cards.relations import draw_relations
from gloaming.kit import Item, Link, Relations
from tests.book.stories import HAUNTINGS


def picture(names: list[str], *links: Link) -> ElementTree.Element:
    return ElementTree.fromstring(
        draw_relations(Relations("r", "", tuple(map(Item, names)), links))
    )


def texts(svg: ElementTree.Element) -> list[str]:
    return [text.text or "" for text in svg.findall("{*}text")]


def tips(svg: ElementTree.Element) -> list[tuple[float, float]]:
    """Find where each arrow points. The legend's come last."""
    heads = (re.findall(r"[\d.]+", arrow[1].attrib["d"]) for arrow in svg.findall("{*}g"))
    return [(float(x), float(y)) for x, y, *_ in heads]


def test_names_statuses_and_a_legend_are_written() -> None:
    assert texts(ElementTree.fromstring(draw_relations(HAUNTINGS))) == [
        "Mara", "died in adolescence", "Tom", "lived on", "killed", "haunts",
    ]  # fmt: skip


def test_it_needs_no_styles_or_ids_and_is_hidden_from_screen_readers() -> None:
    svg = draw_relations(HAUNTINGS)
    assert "style=" not in svg.replace("font-style=", "")
    assert "<style" not in svg
    assert " id=" not in svg
    assert 'aria-hidden="true"' in svg


def test_two_arrows_between_one_pair_differ_in_side_and_dashes() -> None:
    svg = picture(["A", "B"], Link(0, 1, "killed", dashed=True), Link(0, 1, "haunts"))
    killed, haunts, *_ = svg.findall("{*}g")
    assert (killed.get("class"), killed[0].get("stroke-dasharray")) == (None, "4 3")
    assert (haunts.get("class"), haunts[0].get("stroke-dasharray")) == ("accent", None)
    assert tips(svg)[0][0] < 180 < tips(svg)[1][0]


def test_seven_arrows_reach_one_person_without_touching_or_leaving_the_picture() -> None:
    svg = picture(list("ABCDEFGH"), *(Link(ghost, 7, "haunts") for ghost in range(7)))
    box = svg.findall("{*}rect")[7]
    top, height = float(box.attrib["y"]), float(box.attrib["height"])
    heights = sorted(y for _, y in tips(svg)[:7])
    assert top < heights[0] < heights[-1] < top + height
    assert all(heights[n + 1] - heights[n] >= 10 for n in range(6))
    paths = [arrow[0].attrib["d"] for arrow in svg.findall("{*}g")[:7]]
    lanes = {float(re.findall(r"Q([\d.]+)", path)[0]) for path in paths}
    assert len(lanes) == 7
    assert max(lanes) < 360


def test_long_names_wrap_at_spaces_or_else_anywhere() -> None:
    assert texts(picture(["Wilhelmina Featherstone of the Marshes", "山" * 12])) == [
        "Wilhelmina", "Featherstone of the", "Marshes", "山" * 10, "山" * 2,
    ]  # fmt: skip


def test_a_name_cannot_break_the_picture() -> None:
    assert texts(picture(["<b>&\x00</text>"])) == ["<b>&</text>"]
