"""Timber Tumble: weigh a move's own risk against the tower that it leaves to the next seat."""

from parlour_games.timber_tumble import ideal_tower
from parlour_games.timber_tumble.game import TimberTumble, Tower, free_places, risks_in
from parlour_games.timber_tumble.statics import CERTAIN, pull_risks
from parlour_kit import Position
from parlour_kit.opponent import Advice, Analysis, Appraisal, Thinking, Wanted, best_first

CARELESSNESS = {1: 1.0, 2: 0.4, 3: 0.0}
"""The share of the safe moves, safest first, from which the lower levels pick at random."""
WEIGHED = {4: 6, 5: 60}
"""How many of the safest moves the upper levels follow to the end of the game."""
NEGLIGIBLE = 0.002
POSITIONS_A_MOVE = 200
"""The effort of following one move to the end of the game."""
ENGINE = "Parlour tower model"

_GAME = TimberTumble()


def odds_after(tower: Tower, risk: float) -> float:
    """The odds of winning by a move that leaves this tower, if every seat then pulls the safest block."""
    seats, levels = len(tower.playing), tower.levels
    odds, standing, turns = 0.0, 1 - risk, 1
    while standing > NEGLIGIBLE:
        risks = pull_risks(levels) or {0: CERTAIN}
        source = min(risks, key=risks.__getitem__)
        falls = standing * risks[source] / CERTAIN
        if turns % seats == 1:
            odds += falls
        standing, turns = standing - falls, turns + 1
        if standing > NEGLIGIBLE:
            steady = tower._replace(levels=levels, wobbles=False)
            levels = _GAME.apply(steady, (source, free_places(levels)[0])).levels
    return odds + max(standing, 0.0) / seats


def advise(position: Position, thinking: Thinking) -> Advice:
    if not position.inner.wobbles:
        return ideal_tower.advise(position, thinking)
    risks = risks_in(position)
    safest = sorted(thinking.random.sample(list(risks), len(risks)), key=risks.__getitem__)
    safest = [spelling for spelling in safest if risks[spelling] < 1] or safest
    if thinking.level in CARELESSNESS:
        weighed = [thinking.random.choice(safest[: 1 + int(CARELESSNESS[thinking.level] * len(safest))])]
    else:
        weighed = safest[: WEIGHED[thinking.level]]
    odds = {}
    for spelling in weighed:
        odds[spelling] = odds_after(position.play(spelling).inner, risks[spelling])
        if thinking.expired(POSITIONS_A_MOVE):
            break
    best = max(odds, key=odds.__getitem__)
    return Advice(best, 2 * odds[best] - 1, exact=False)


def analyse(position: Position, thinking: Thinking, wanted: Wanted) -> Analysis:
    """Follows the wanted move and then the safest ones, for as long as the effort lasts."""
    if not position.inner.wobbles:
        return ideal_tower.analyse(position, thinking, wanted)
    risks = risks_in(position)
    moves: list[Appraisal] = []
    for spelling in sorted(risks, key=lambda spelling: (spelling != wanted.move, risks[spelling])):
        if len(moves) > wanted.best and thinking.expired(POSITIONS_A_MOVE):
            break
        if risks[spelling] == 1:
            moves.append(Appraisal(spelling, -1.0, exact=True, ends_in=1))
        else:
            odds = odds_after(position.play(spelling).inner, risks[spelling])
            moves.append(Appraisal(spelling, 2 * odds - 1))
    return Analysis(best_first(moves), ENGINE)
