"""The backgammon opponent and analysis. docs/performance.md says how strong they are.

It plays checkers and the cube at any score or for money. It never offers to resign, and accepts a resignation
that gives as much as playing on, to within 0.002 of the stake.

Levels 1 and 2 judge at a glance, and misjudge each play by about 0.2 and 0.06 points. Level 3 looks one roll
ahead for the cube, level 4 also for its best 8 plays, and level 5 two rolls ahead for the cube and the best 4
of those. A glance is GNU Backgammon's 0-ply and Open Sage's 1-ply. When time runs out, the deepest finished
comparison decides.

Open Sage does not know play without the cube, `triple=bar`, a cube within two turns of its limit, or a match
with no Crawford game, with the Jacoby rule or with over 25 points to go. There it gives the chances, and our
own cube model says what they are worth.

Our own networks learnt with `triple=bar_or_home`. Under `triple=bar`, they count a backgammon only while a
checker is on the bar. Our match equity table is computed from the cube model, and up to 10 points it is
within 1.2 percentage points of the Kazaross-XG2 table.
"""

from typing import Final

from parlour_games.backgammon.match import Match
from parlour_games.backgammon.opponent.analyst import analyse, luck
from parlour_games.backgammon.opponent.choices import Skill, Weighing
from parlour_games.backgammon.opponent.engines import OWN_NETWORK, Evaluator, strongest
from parlour_kit import Position
from parlour_kit.opponent import Advice, Thinking

__all__ = ["advise", "analyse", "luck"]

SKILLS: Final = {
    1: Skill(0, 0, noise=0.2),
    2: Skill(0, 0, noise=0.06),
    3: Skill(0, 1),
    4: Skill(1, 1),
    5: Skill(2, 2, haste=0.002),
}


def advise(position: Position, thinking: Thinking, engine: Evaluator | None = None) -> Advice:
    match: Match = position.inner
    engine = engine or (strongest() if thinking.level == 5 else OWN_NETWORK)
    weighing = Weighing(match, engine, SKILLS[thinking.level], thinking)
    best = weighing.choices()[0]
    return Advice(best.move, 2 * weighing.win_probability(best) - 1, exact=False)
