"""What the rules alone can say of a position and of a move."""

from collections.abc import Sequence

from parlour_kit.engine.position import Played, Position
from parlour_kit.engine.turn import Decision, Outcome
from parlour_kit.words.endings import result
from parlour_kit.words.sentence import Sentence, say
from parlour_kit.words.words import words_of


def status_of(position: Position) -> Sentence:
    turn = position.turn
    if isinstance(turn, Outcome):
        return result(position, turn)
    return (
        words_of(position.game).status(position, turn) if isinstance(turn, Decision) else say("status.chance")
    )


def what_happened(played: Played) -> Sequence[Sentence]:
    words = words_of(played.before.game)
    if played.seat is None:
        return words.chance(played, words.thrower(played))
    return [say("left.forfeit", player=played.seat)] if played.is_forfeit else words.move(played, played.seat)
