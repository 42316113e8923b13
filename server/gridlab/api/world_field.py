"""The ways in which a request can name its world."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from rlcore import PRESETS, World


class PresetVariation(BaseModel):
    """A preset with some of a world's fields changed."""

    model_config = ConfigDict(extra="allow")
    preset: str = Field(json_schema_extra={"enum": list(PRESETS)})


def _preset_by_name(world: Any) -> Any:
    # A string is never a path here: a request must not be able to read the server's files.
    return {"preset": world} if isinstance(world, str) else world


WorldField = Annotated[
    World,
    BeforeValidator(_preset_by_name, json_schema_input_type=str | World | PresetVariation),
    Field(description="A preset's name, a preset with changes, or the world itself"),
]
