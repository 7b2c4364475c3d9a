"""What an operator can choose."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gloaming.notices.hosts import AllowList
from gloaming.table.model.environment import Environment
from gloaming.web.help_lines import HELP_LINES
from gloaming.web.shelf import OwnDeck


@dataclass(frozen=True, slots=True)
class Settings:
    database: str
    env: Environment
    prefix: str = ""
    """The path that the site lives under, like `/story`."""
    public_url: str = ""
    """Where players reach the site, prefix included, if the requests themselves do not say."""
    lan_url: str = ""
    """Stands in for a loopback address in invitations, which no phone could open."""
    passphrase: str = ""
    shared: bool = False
    """A tunnel leads here, so anyone can reach the server."""
    host_key: str = ""
    """If set, only this computer and browsers that have been given it can open tables."""
    keep_days: int | None = None
    notice_hosts: AllowList = field(default_factory=lambda: AllowList.read("default"))
    notice_contact: str = ""
    rate_limits: bool = True
    help_lines: Mapping[str, str] = field(default_factory=lambda: HELP_LINES)
    decks: Mapping[str, OwnDeck] = field(default_factory=dict)
    """The operator's own, each offered as a game under this name."""
