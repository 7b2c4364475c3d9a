"""The five acts: when each is set, and the author's scene ideas in our own words.

No idea names a method, and none suggests a pact.
"""

from gloaming.kit import Value, _, joined, number_word


class Act(Value, frozen=True):
    title: str
    opening: str
    """When it is set, in the one sentence that the book gives."""
    advice: str
    ideas: tuple[str, ...]
    framed: bool = False
    """The table is asked to agree on its stretch of time."""

    @property
    def setting(self) -> str:
        return joined((self.opening, self.advice))


ACTS = (
    Act(
        _("The discovery"),
        _("The death has just come to light, though it may have happened earlier."),
        _("We learn who the Main Character was, and to whom. Nobody plays them in this act."),
        (
            _("The person who finds out first"),
            _("Telling the family"),
            _("What a paramedic or a police officer takes home"),
            _("What the neighbours noticed, or did not"),
            _("A page of a diary, or something left in writing"),
            _("The first official questions"),
        ),
    ),
    Act(
        _("Earlier life"),
        _("Scenes from across a long stretch of the Main Character’s life, leaving out childhood."),
        _("Agree how far back it reaches."),
        (
            _("Work: the first job or the last, the best or the worst, and the people there"),
            _("School or college"),
            _("A pastime, or a journey"),
            _("Friends, old and new"),
            _("What the family expects"),
            _("A party, a wedding or a funeral"),
            _("A first love, or a last one"),
            _("Being bullied, hurt or ill"),
        ),
        framed=True,
    ),
    Act(
        _("The turning point"),
        _("One great change in the Main Character’s life."),
        _("Agree on a short stretch of time, and spread the scenes across it."),
        (
            _("A job offered, or lost"),
            _("Moving away, or moving back"),
            _("A marriage, a divorce or an affair"),
            _("A child, or a pregnancy ended"),
            _("Driving a friend away, or making peace with an enemy"),
            _("A bereavement, an accident or an illness"),
            _("A crisis or a breakdown"),
            _("Drink, crime, bullying or violence"),
            _("Finding out something unwelcome"),
            _("Something long under way comes to a head, or simply stops"),
        ),
        framed=True,
    ),
    Act(
        _("Childhood"),
        _("The Main Character as a child."),
        _("Anyone may appear who had been born by then."),
        (
            _("Starting school; a teacher; finding lessons hard"),
            _("Learning to ride a bicycle"),
            _("Parents, grandparents, brothers and sisters"),
            _("A pet, a game, a best friend"),
            _("Bedtime, and what was frightening"),
            _("Being ill, hurt or picked on"),
            _("A first diary"),
            _("Wondering who, or what, one is"),
            _("A birthday"),
        ),
    ),
    Act(
        _("The breaking point"),
        _("The Main Character comes to the decision."),
        _(
            "Show what brings it close, if we have not seen that yet. It is never one thing: "
            "show several pressures, and those who tried to help."
        ),
        (
            _("Bad news, by letter or from a doctor"),
            _("Something that feels past forgiving"),
            _("A goodbye that nobody recognises as one"),
            _("Nights without sleep; memories that will not settle"),
            _("Old harm, or new cruelty"),
            _("Losing hold of what is real"),
            _("A secret kept to the end, or a reckoning feared"),
            _("Someone reaches out"),
            _("A doubt about what really happened"),
        ),
    ),
)
LAST_ACT = len(ACTS)
CHILDHOOD = 4


def act_name(number: int) -> str:
    return _("Act {number}", number=number_word(number))


def act_heading(number: int) -> str:
    return _("Act {number}: {title}", number=number_word(number), title=ACTS[number - 1].title)
