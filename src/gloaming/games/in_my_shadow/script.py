"""The five acts: when each is set, and ideas for its scenes.

Most ideas are the author's, in our own words. We add those in which someone helps or heals. None
names a method, suggests a pact, or gives the death a single cause.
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
        _(
            "We learn who the Main Character was, and to whom. Nobody plays them in this act. "
            "Stay with the living, and leave out how it happened."
        ),
        (
            _("The person who finds out first"),
            _("Telling the family"),
            _("What a paramedic or a police officer takes home"),
            _("What the neighbours remember, and what they do for the family"),
            _("Two people who grieve look after each other"),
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
            _("A friend who came through a dark time, and what helped"),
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
        _(
            "Agree on a short stretch of time, and spread the scenes across it. It matters, but "
            "it is not the whole reason."
        ),
        (
            _("A job offered, or lost"),
            _("Moving away, or moving back"),
            _("A marriage, a divorce or an affair"),
            _("A child, or a pregnancy ended"),
            _("Driving a friend away, or making peace with an enemy"),
            _("A bereavement, an accident or an illness"),
            _("A crisis, and who helps them through it"),
            _("Talking to a counsellor, and a better week"),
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
            "It is never one thing: show several pressures, what brings them to a head, and those "
            "who help. It could have gone otherwise. The act itself stays out of sight."
        ),
        (
            _("A friend or a neighbour asks outright, and stays to listen"),
            _("Hard news, on top of other troubles"),
            _("Something that they judge more harshly than their friends would"),
            _("A goodbye, and someone who stops to ask what it means"),
            _("Nights without sleep; memories that will not settle"),
            _("Old harm, or new cruelty"),
            _("Being unwell and unsure what is real, and the care that is offered"),
            _("A secret that is heavy to carry alone"),
            _("A question that those left behind will never settle"),
        ),
    ),
)
LAST_ACT = len(ACTS)
CHILDHOOD = 4


def act_name(number: int) -> str:
    return _("Act {number}", number=number_word(number))


def act_heading(number: int) -> str:
    return _("Act {number}: {title}", number=number_word(number), title=ACTS[number - 1].title)
