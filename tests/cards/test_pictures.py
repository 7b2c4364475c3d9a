from xml.etree import ElementTree

from gloaming.cards.pictures import draw_picture
from gloaming.kit import Constellation, Figure, Lifeline, Lifelines, Stretch

ODD = '<script>&"\x00'


def texts(picture, links=()):
    svg = ElementTree.fromstring(draw_picture(picture, links))
    return [each.text for each in svg.iterfind(".//{*}text")], svg


def test_a_constellation_has_everyone_with_a_link_and_players_words_stay_text():
    around = (Figure("Marit", "Her sister", "QH", (0.5, 1.5), "QH"), Figure(ODD, key="minor-1"))
    written, svg = texts(Constellation(Figure("Ingrid"), around, 5, "Key"), [("QH", "#sheet")])
    assert written == ["Ingrid", "Q", "Marit", "Her sister", '<script>&"', "Key"]
    [link] = svg.iterfind(".//{*}a")
    assert (link.get("href"), "Marit" in "".join(link.itertext())) == ("#sheet", True)


def test_a_long_name_is_cut_short_and_fifty_people_do_not_overlap():
    picture = Constellation(Figure("A"), (Figure("W" * 80, "w " * 40),) * 50, 5, "")
    written, svg = texts(picture)
    assert sum(each.endswith("…") for each in written) == 100
    tops = [g.get("transform") for g in svg.findall("{*}g") if g.get("transform")]
    assert len(set(tops)) == 50


def test_lifelines_strike_through_what_was_lost_and_not_how_a_life_ended():
    life = Lifeline(ODD, "Haunts Tom.", (Stretch(5, "Shy"), Stretch(4, end="Tom drew Death")), True)
    written, svg = texts(Lifelines(("One", "Two", "Three"), (life,)))
    assert written == ["One", "Two", "Three", '<script>&"', "Haunts Tom.", "Shy", "Tom drew Death"]
    assert [each.text for each in svg.iterfind("{*}text[@text-decoration]")] == ["Shy"]


def test_a_long_end_runs_on_where_the_life_does_not():
    end = "Death: Inmaculada Concepción drew"
    life = Lifeline("Tom", "", (Stretch(5, "Shy"), Stretch(4, end=end)))
    assert texts(Lifelines((*"12345",), (life,)))[0][-1] == end


def test_a_long_word_is_set_smaller_and_not_broken():
    assert texts(Constellation(Figure("Hovedpersonen"), (), 5, ""))[0] == ["Hovedpersonen"]
    stages = ("Infancia", "Adolescencia", "Juventud", "Madurez", "Vejez")
    assert texts(Lifelines(stages, ()))[0] == [*stages]
