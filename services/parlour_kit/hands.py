"""For a game's `hands` module, which has `HANDS`, a subclass of `Hands`."""

from parlour_kit.engine.hands import Fork, Gesture, Hands, Way

__all__ = ["Fork", "Gesture", "Hands", "Way"]
