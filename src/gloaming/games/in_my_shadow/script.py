"""The five acts: when each is set, and the author's scene ideas in our own words.

No idea names a method, and none suggests a pact.
"""

from gloaming.kit import Value, spelled


class Act(Value, frozen=True):
    title: str
    setting: str
    ideas: tuple[str, ...]
    framed: bool = False
    """The table is asked to agree on its stretch of time."""


ACTS = (
    Act(
        "The discovery",
        "The death has just come to light, though it may have happened earlier. We learn who the "
        "Main Character was, and to whom. Nobody plays them in this act.",
        (
            "The person who finds out first",
            "Telling the family",
            "What a paramedic or a police officer takes home",
            "What the neighbours noticed, or did not",
            "A page of a diary, or something left in writing",
            "The first official questions",
        ),
    ),
    Act(
        "Earlier life",
        "Scenes from across a long stretch of the Main Character’s life, leaving out childhood. "
        "Agree how far back it reaches.",
        (
            "Work: the first job or the last, the best or the worst, and the people there",
            "School or college",
            "A pastime, or a journey",
            "Friends, old and new",
            "What the family expects",
            "A party, a wedding or a funeral",
            "A first love, or a last one",
            "Being bullied, hurt or ill",
        ),
        framed=True,
    ),
    Act(
        "The turning point",
        "One great change in the Main Character’s life. Agree on a short stretch of time, and "
        "spread the scenes across it.",
        (
            "A job offered, or lost",
            "Moving away, or moving back",
            "A marriage, a divorce or an affair",
            "A child, or a pregnancy ended",
            "Driving a friend away, or making peace with an enemy",
            "A bereavement, an accident or an illness",
            "A crisis or a breakdown",
            "Drink, crime, bullying or violence",
            "Finding out something unwelcome",
            "Something long under way comes to a head, or simply stops",
        ),
        framed=True,
    ),
    Act(
        "Childhood",
        "The Main Character as a child. Anyone may appear who had been born by then.",
        (
            "Starting school; a teacher; finding lessons hard",
            "Learning to ride a bicycle",
            "Parents, grandparents, brothers and sisters",
            "A pet, a game, a best friend",
            "Bedtime, and what was frightening",
            "Being ill, hurt or picked on",
            "A first diary",
            "Wondering who, or what, one is",
            "A birthday",
        ),
    ),
    Act(
        "The breaking point",
        "The Main Character comes to the decision. Show what brings it close, if we have not seen "
        "that yet. It is never one thing: show several pressures, and those who tried to help.",
        (
            "Bad news, by letter or from a doctor",
            "Something that feels past forgiving",
            "A goodbye that nobody recognises as one",
            "Nights without sleep; memories that will not settle",
            "Old harm, or new cruelty",
            "Losing hold of what is real",
            "A secret kept to the end, or a reckoning feared",
            "Someone reaches out",
            "A doubt about what really happened",
        ),
    ),
)
LAST_ACT = len(ACTS)
CHILDHOOD = 4


def act_name(number: int) -> str:
    return f"Act {spelled(number)}"
