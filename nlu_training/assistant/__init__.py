"""Builds a corpus from a recipe: public data sets converted to one schema, and written examples."""

from nlu_training.assistant.corpus import load_recipe
from nlu_training.assistant.public import PublicData
from nlu_training.assistant.recipe import is_recipe, read_recipe

__all__ = ["PublicData", "is_recipe", "load_recipe", "read_recipe"]
