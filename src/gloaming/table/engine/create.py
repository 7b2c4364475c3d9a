"""Makes a new table, with nobody at it yet."""

from collections.abc import Mapping
from typing import Any

from gloaming.i18n import ENGLISH, Language, _, word_list
from gloaming.kit import Deck, Game
from gloaming.table.actions.lines_and_veils import sorted_limits
from gloaming.table.actions.postal_pace import SUGGESTED_DAYS
from gloaming.table.model.default_deck import default_deck
from gloaming.table.model.environment import Environment
from gloaming.table.model.options import check_setting
from gloaming.table.model.refusal import Illegal
from gloaming.table.model.snapshot import MODES, Snapshot, mode_named
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import new_code


def create_table(
    env: Environment,
    name: str,
    game: Game[Any],
    mode: str,
    options: Mapping[str, object],
    language: Language = ENGLISH,
    deck: Deck | None = None,
) -> Table:
    """The cards become the table's own, so they are translated once, here."""
    known_mode = mode_named(mode)
    if known_mode is None:
        raise Illegal("unknown-mode", _("The mode must be {modes}.", modes=word_list(MODES, "or")))
    lines, veils = (sorted_limits(map(str, each)) for each in (game.about.lines, game.about.veils))
    snapshot = Snapshot(
        name, known_mode, lines=lines, veils=veils, pace_days=SUGGESTED_DAYS, language=language.code
    )
    table = Table(env, game, new_code(), 0, snapshot, deck or default_deck(game, language))
    chosen = {key: check_setting(table.available_options, key, options[key]) for key in options}
    table = table.but(snapshot=snapshot.but(options=chosen))
    if cause := game.obstacle(table.expected_players, table.options, table.deck):
        raise Illegal("impossible-options", cause)
    return table
