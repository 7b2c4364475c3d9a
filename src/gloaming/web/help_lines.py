"""The numbers under Help now. A wrong one is worse than none, so each has its source beside it."""

from collections.abc import Iterator, Mapping

from babel import Locale
from babel.core import get_global

from gloaming.i18n import _

HELP_LINES = {
    # https://www.lifeline.org.au/About-Lifeline/Want-to-know-more-about-Lifeline-/Lifeline-Information
    _("Australia"): "13 11 14",
    # https://mieli.fi/helpline
    _("Finland (in Finnish)"): "09 2525 0111",
    # service-public.fr/particuliers/actualites/A15206
    _("France"): "3114",
    # https://www.cronica.com.mx/nacional/2025/09/19/jornada-para-la-prevencion-del-suicidio/
    _("Mexico"): "800 911 2000",
    # https://www.113.nl/schoolopdracht
    _("Netherlands"): "113",
    # https://www.health.govt.nz/news-media/news-items/phone-counselling-service-busy-following-christchurch-tragedy
    _("New Zealand"): "1737",
    # https://www.vindafjord.kommune.no/helse-og-velferd/aktuelt-helse-og-velferd/snakk-om-sjolvmordstankar-det-kan-redda-liv.495894.aspx
    _("Norway"): "116 123",
    # https://www.rtve.es/noticias/20220509/sanidad-presenta-telefono-prevencion-suicidio/2347183.shtml
    _("Spain"): "024",
    # https://www.hpft.nhs.uk/news/don-t-struggle-alone-change-the-narrative-on-suicide
    _("United Kingdom"): "116 123",
    # https://health.wyo.gov/publichealth/prevention/wivpp/suicide-prevention/988-suicide-crisis-lifeline
    _("United States and Canada"): "988",
}
_COUNTRIES = Locale("en").territories


def nearest_first(lines: Mapping[str, str], accept_language: str) -> dict[str, str]:
    """Put first the places whose English names hold the browser's countries."""
    near = (place for country in _countries(accept_language) for place in lines if country in place)
    return {place: lines[place] for place in (*near, *lines)}


def _countries(accept_language: str) -> Iterator[str]:
    for wanted in accept_language.split(",")[:8]:
        language, *rest = wanted.partition(";")[0].strip().split("-")
        likely = get_global("likely_subtags").get(language.lower(), "").split("_")
        regions = (each.upper() for each in (*rest, *likely[1:]))
        if region := next((each for each in regions if each in _COUNTRIES), None):
            yield _COUNTRIES[region]
