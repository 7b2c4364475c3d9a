import pytest

from gloaming.web.pages.search import Finder
from tests.table.helpers import say, shade_scene


@pytest.mark.parametrize("wanted", ['"it\'s late"', "“It’s  late”", "«it’s *late*»"])
def test_a_phrase_is_found_as_it_was_typed_or_as_the_book_sets_it(wanted):
    game = shade_scene(mode="written")
    say(game, "s1", 'She said "It\'s *late*" twice.')
    hit = Finder(wanted, game.table.circle).hit_in(game.table.recent[-1])
    assert (hit.before, hit.words, hit.after) == ("She said ", '"It\'s late"', " twice.")
