"""The words that open a stage and a scene, on the screen and in the book alike."""

from gloaming.games.shade.state import SceneType, stage_name

STAGE_TEXTS = (
    "Everything is still there, all five traits at once, and none of it fits together yet.",
    "Something has already gone. What is left begins to look like a person.",
    "Three traits remain, and the choices made with them start to last.",
    "Two traits remain. Life has worn a groove, and others live in it too.",
    "One trait remains. It is what people will remember.",
)


def scene_heading(kind: SceneType, who: str, stage: int) -> str:
    return {
        "life": f"{who} in {stage_name(stage)}",
        "death": f"The death of {who}",
        "fading": f"{who} fades",
        "epilogue": f"An epilogue for {who}",
    }[kind]
