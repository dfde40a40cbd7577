"""Plays as people write them: reading any legal spelling, and writing the customary one."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import Final

from parlour_games.backgammon.checkers import BAR, OFF, POINT_NAMES, Play, Side, hits, obstacle, rearmost
from parlour_games.backgammon.partial import Partial, without
from parlour_games.backgammon.plays import PASS, by_footprint, footprint
from parlour_kit import Refusal, ambiguous, illegal, malformed

Leg = tuple[int, int]
"""A checker's way between two points that the player named. It may take several dice."""

_POINTS: Final = (
    {name: point for point, name in enumerate(POINT_NAMES)}
    | {f"{point:02}": point for point in range(10)}
    | {"25": BAR, "b": BAR, "0": OFF, "o": OFF}
)
_PUNCTUATION: Final = str.maketrans(",;", "  ", "*")
_ROLL: Final = re.compile(r"([1-6])-?([1-6]):")
_PATH: Final = re.compile(r"([a-z0-9]+(?:[/-][a-z0-9]+)+)(?:\(([1-9])\))?")


def split_roll(text: str) -> tuple[tuple[int, int] | None, str]:
    """The dice, higher first, that books and match files put before a play (`31: 8/5 6/5`), and the rest."""
    roll = _ROLL.match(text)
    if roll is None:
        return None, text
    low, high = sorted(map(int, roll.groups()))
    return (high, low), text[roll.end() :]


def read_legs(text: str) -> list[Leg]:
    """Stars are dropped: a checker that lands on a blot hits it, starred or not."""
    legs: list[Leg] = []
    # OpenSpiel writes `Pass` for a die that cannot be played.
    words = [
        word for word in text.rstrip(".").translate(_PUNCTUATION).replace(" (", "(").split() if word != PASS
    ]
    if len(words) % 2 == 0 and all(word in _POINTS for word in words):
        words = [f"{source}/{target}" for source, target in zip(words[::2], words[1::2], strict=True)]
    for word in words:
        path = _PATH.fullmatch(word)
        names = path[1].replace("-", "/").split("/") if path else []
        if path is None or any(name not in _POINTS for name in names):
            raise malformed(text, "rule.notation")
        legs += list(pairwise([_POINTS[name] for name in names])) * int(path[2] or 1)
    if not legs:
        raise malformed(text, "rule.notation")
    return legs


def identify(start: Partial, plays: Mapping[str, Play], legs: list[Leg], text: str) -> str:
    """The canonical spelling of the play that the legs describe. It hits on the way only if it must."""
    if len(legs) > len(start.dice):
        raise illegal("rule.too_many", count=len(start.dice), given=len(legs))
    if any(target >= source for source, target in legs):
        raise illegal("rule.backward")
    search = _Search()
    search.walk(start, legs)
    if not search.ends:
        raise search.refusal
    spellings = by_footprint(start.theirs, plays)
    on_bar: dict[str, int] = {}
    for end in search.ends:
        spelling = spellings.get(footprint(start.theirs, end.play))
        if spelling is not None:
            on_bar[spelling] = end.theirs[BAR]
    if not on_bar:
        raise _unplayed_dice(start.dice, plays)
    gentlest = [spelling for spelling, count in on_bar.items() if count == min(on_bar.values())]
    if len(gentlest) > 1:
        raise ambiguous(text, gentlest)
    return gentlest[0]


def is_unfinished(start: Partial, legs: list[Leg]) -> bool:
    """Whether the legs can be played, and leave a die that can be played too."""
    if len(legs) >= len(start.dice) or any(target >= source for source, target in legs):
        return False
    search = _Search()
    search.walk(start, legs)
    return bool(search.ends) and all(end.continuations() for end in search.ends)


def customary(theirs: Side, play: Play) -> str:
    """A play as books print it: `24/13`, `8/5(2)`, `24/18*/13`."""
    paths: list[list[str]] = []
    for (source, target), hit in zip(play, hits(theirs, play), strict=True):
        path = next((path for path in paths if path[-1].rstrip("*") == POINT_NAMES[source]), None)
        if path is None:
            path = [POINT_NAMES[source]]
            paths.append(path)
        elif not path[-1].endswith("*"):
            path.pop()
        path.append(POINT_NAMES[target] + "*" * hit)
    words = ["/".join(path) for path in paths]
    # Of two checkers that go the same way only the first hits, but they are written as one.
    counts = Counter([word + "*" if word + "*" in words else word for word in words])
    return " ".join([word if count == 1 else f"{word}({count})" for word, count in counts.items()]) or PASS


class _Search:
    """Tries the legs in every order, with every share of the dice."""

    refusal: Refusal

    def __init__(self) -> None:
        self.ends: list[Partial] = []
        self._progress = (-1, False)

    def walk(self, partial: Partial, legs: list[Leg]) -> None:
        if not legs:
            self.ends.append(partial)
        for index, (source, target) in enumerate(legs):
            if (source, target) in legs[:index]:
                continue
            dice = [
                die for die in dict.fromkeys(partial.dice) if _can_begin(source, target, die, partial.dice)
            ]
            if not dice:
                self._fail(partial, _misfit(partial, source, target), True)
            for die in dice:
                if rule := obstacle(partial.mine, partial.theirs, source, die):
                    points = {"rule.blocked": source - die, "rule.highest": rearmost(partial.mine)}
                    # Another leg may bring the missing checker, or enter; then its fault is the real one.
                    is_certain = partial.mine[source] > 0 and (source == BAR or not partial.mine[BAR])
                    self._fail(partial, illegal(rule, point=points.get(rule, source)), is_certain)
                    continue
                rest = [(source - die, target)] if source - die > target else []
                self.walk(partial.after(source, die), rest + legs[:index] + legs[index + 1 :])

    def _fail(self, partial: Partial, refusal: Refusal, certain: bool) -> None:
        """The attempt that got furthest is most likely what the player meant."""
        progress = (len(partial.play), certain)
        if progress > self._progress:
            self._progress, self.refusal = progress, refusal


def _can_begin(source: int, target: int, die: int, dice: tuple[int, ...]) -> bool:
    """Whether `die`, followed by some of the other dice, covers the leg."""
    left = source - die - target
    others = without(dice, die)
    if target == OFF:
        return left <= sum(others)
    return any(left == sum(others[:count]) for count in range(len(others) + 1))


def _misfit(partial: Partial, source: int, target: int) -> Refusal:
    move, dice = f"{POINT_NAMES[source]}/{POINT_NAMES[target]}", "-".join(map(str, partial.dice))
    return illegal("rule.misfit" if dice else "rule.no_die", move=move, dice=dice)


def _unplayed_dice(dice: tuple[int, ...], plays: Mapping[str, Play]) -> Refusal:
    example, play = next(iter(plays.items()))
    rule = "double" if len(dice) == 4 else "both" if len(play) == 2 else "higher"
    return illegal(f"rule.unplayed.{rule}", count=len(play), moves=example)
