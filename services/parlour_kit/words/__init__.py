"""For a game's `words` module, which has `WORDS`, a subclass of `Words`."""

from parlour_kit.engine.position import Played
from parlour_kit.words.sentence import Entry, RoundEnd, Sentence, say
from parlour_kit.words.voice import listed
from parlour_kit.words.words import Prompts, Words

__all__ = ["Entry", "Played", "Prompts", "RoundEnd", "Sentence", "Words", "listed", "say"]
