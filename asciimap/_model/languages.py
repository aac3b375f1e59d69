"""The languages that a story's directions can be read in, and that its minimap can speak."""

from typing import Literal, get_args

Language = Literal["en", "es", "fr", "de", "it", "pt", "ru", "zh", "ja", "ko"]

LANGUAGES: tuple[Language, ...] = get_args(Language)
