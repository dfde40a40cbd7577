"""Analysis for one or two seats from an opponent alone: each move is worth what it makes of the sequel."""

from parlour_kit.bots.advice import LEVELS, Thinking
from parlour_kit.bots.analysis import Analysis, Appraisal, Wanted, best_first, moves_to_weigh, sampled
from parlour_kit.bots.opponents import opponent_for
from parlour_kit.bots.playouts import worth
from parlour_kit.engine import referee
from parlour_kit.engine.position import Played, Position
from parlour_kit.engine.turn import Chance

ENGINE = "The game's opponent"
DRAWS = 16
"""How often chance is drawn after a move, and four times that to confirm. Following all might never end."""


def analyse(position: Position, thinking: Thinking, wanted: Wanted) -> Analysis:
    """Every move gets one reply before any gets two. When time runs out, the moves with none are left out."""
    options = [referee.play(position, spelling) for spelling in moves_to_weigh(position, wanted)]
    by_chance = [played for played in options if played.after.awaits_chance]
    queue = options + by_chance * (DRAWS * (4 if wanted.accusation else 1) - 1)
    found: dict[str, list[Appraisal]] = {}
    for done, played in enumerate(queue):
        if not found or played.after.outcome or thinking.has_time():
            found.setdefault(played.spelling, []).append(_appraise(played, thinking.share(len(queue) - done)))
    moves = [
        each[0] if each[0].line else sampled(spelling, [one.evaluation for one in each])
        for spelling, each in found.items()
    ]
    return Analysis(best_first(moves), ENGINE)


def _appraise(played: Played, thinking: Thinking) -> Appraisal:
    """It has no line if chance was drawn."""
    move, seat, after = played.spelling, played.seat, played.after
    assert seat is not None
    while isinstance(after.turn, Chance):
        after = after.play(referee.draw_chance(after.turn, thinking.random.randrange))
    if after.outcome:
        result = worth(after.outcome, seat)
        found = Appraisal(move, float(result), True, (move,), ends_in=abs(result))
    else:
        thinking.level = LEVELS[-1]  # The lower levels make mistakes on purpose.
        reply = opponent_for(after.game)(after, thinking)
        evaluation = reply.evaluation if after.to_move == seat else -reply.evaluation
        found = Appraisal(move, evaluation, reply.exact, (move, *(reply.line or [reply.move])))
    return Appraisal(move, found.evaluation) if played.after.awaits_chance else found
