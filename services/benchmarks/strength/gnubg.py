"""The backgammon opponent against GNU Backgammon. docs/performance.md has the method and the figures."""

import argparse
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

from benchmarks.strength.gnubg_oracle import Ask, oracle, with_error
from parlour_games.backgammon.game import Backgammon
from parlour_games.backgammon.match import Phase
from parlour_games.backgammon.opponent import advise
from parlour_games.backgammon.opponent.engines import OWN_NETWORK, Evaluator, strongest
from parlour_kit.bots.advice import LEVELS, Thinking
from parlour_kit.engine import referee
from parlour_kit.engine.position import Position
from parlour_kit.engine.turn import Chance, Decision

GAME = Backgammon()
CUBELESS = {"points": "0", "cube": "false"}
GAMES = {1: 100, 2: 100, 3: 600, 4: 200}
CHOICES = 600
CUBE_POSITIONS = 300
CUBE_MATCH = 7
BLUNDER = 0.08
PARTS = ("choices", "cube", "games")


class Contestant(NamedTuple):
    level: int
    engine: Evaluator

    def move(self, position: Position) -> str:
        """Within the level's time, counted as CPU time so that other work does not matter."""
        return advise(position, Thinking(self.level, seed=0), self.engine).move

    def __str__(self) -> str:
        return f"{self.level} | {self.engine.name}"


class CubeProblem(NamedTuple):
    position: Position
    hold: float
    take: float
    drop: float


def contestants(levels: Sequence[int]) -> list[Contestant]:
    return list(
        dict.fromkeys([*(Contestant(level, OWN_NETWORK) for level in levels), Contestant(5, strongest())])
    )


def self_play(random: Random) -> Iterator[Position]:
    """The positions of cubeless games at level 3, without end."""
    while True:
        position = referee.start(GAME, options=CUBELESS)
        while not position.outcome:
            yield position
            if isinstance(position.turn, Chance):
                move = referee.draw_chance(position.turn, random.randrange)
            else:
                move = advise(position, Thinking(3)).move
            position = referee.play(position, move).after


def measure_choices(ask: Ask, count: int, seed: int) -> None:
    """Every engine gets the same positions: a quarter of those in which there is a choice of plays."""
    random = Random(seed)
    sampled = (each for each in self_play(random) if len(each.legal_moves) > 1 and random.random() < 0.25)
    positions = list(islice(sampled, count))
    best = [ask("play", each.inner, each.inner.dice, 2) for each in positions]

    @cache
    def loss(index: int, move: str) -> float:
        position, (their_move, equity) = positions[index], best[index]
        if move == referee.play(position, their_move).spelling:
            return 0.0
        assert isinstance(position.turn, Decision)
        return max(0.0, float(equity - ask("after", position.inner, position.turn.moves[move], 2)))

    print(
        f"\n| Level | Engine | Points lost a choice | Over {BLUNDER} | CPU ms: mean, most |",
        "|---" * 5 + "|",
        sep="\n",
    )
    for contestant in contestants((3, 4, 5)):
        losses, seconds = [], []
        for index, position in enumerate(positions):
            began = process_time()
            move = contestant.move(position)
            seconds.append(process_time() - began)
            losses.append(loss(index, move))
        blunders, times = (
            sum(each > BLUNDER for each in losses),
            f"{1000 * fmean(seconds):.0f}, {1000 * max(seconds):.0f}",
        )
        print(f"| {contestant} | {with_error(losses, 4, '')} | {blunders} | {times} |", flush=True)


def cube_problems(ask: Ask, seed: int) -> Iterator[CubeProblem]:
    """Positions of self-play, at random scores, in which a first double is right or within 0.2 of it."""
    random, setup = Random(seed), referee.set_up(GAME, options={"points": str(CUBE_MATCH)})
    for position in self_play(random):
        match = position.inner
        if match.phase is Phase.TO_ROLL and random.random() < 0.2:
            scores = (random.randrange(CUBE_MATCH - 1), random.randrange(CUBE_MATCH - 1))
            hold, take, drop = ask("cube", match, CUBE_MATCH, scores[:: 1 - 2 * match.roller])
            if min(take, drop) > hold - 0.2 and take < drop + 0.5:
                problem = match._replace(rules=GAME.start(setup).rules, scores=scores)
                yield CubeProblem(Position(GAME, setup, problem), hold, take, drop)


def measure_cube(ask: Ask, count: int, seed: int) -> None:
    problems = list(islice(cube_problems(ask, seed), count))
    print("\n| Level | Engine | Double or roll | Take or drop |\n|---|---|---|---|")
    for contestant in contestants((1, 3, 5)):
        doubles, answers = [], []
        for position, hold, take, drop in problems:
            worth = {"roll": hold, "double": min(take, drop)}
            doubles.append(max(worth.values()) - worth[contestant.move(position)])
            worth = {"take": -take, "drop": -drop}
            answers.append(
                max(worth.values()) - worth[contestant.move(referee.play(position, "double").after)]
            )
        print(f"| {contestant} | {with_error(doubles, 4, '')} | {with_error(answers, 4, '')} |", flush=True)


def play_game(ask: Ask, level: int, seat: int, random: Random) -> tuple[float, float]:
    """Our points, and how many of them GNU Backgammon puts down to the dice."""
    position, luck = referee.start(GAME, options=CUBELESS), 0.0
    while not position.outcome:
        expected = 0.0  # The opening throw favours neither seat.
        if position.to_move is not None:
            expected = ask("before_roll", position.inner)
            position = referee.play(position, "roll").after
        assert isinstance(position.turn, Chance)
        position = referee.play(position, referee.draw_chance(position.turn, random.randrange)).after
        move, equity = ask("play", position.inner, position.inner.dice, 0)
        if position.to_move == seat:
            luck += equity - expected
            move = advise(position, Thinking(level, seed=random.getrandbits(32))).move
        else:
            luck -= equity - expected
        position = referee.play(position, move).after
    scores = position.outcome.scores
    return scores[seat] - scores[1 - seat], luck


def measure_games(ask: Ask, levels: Sequence[int], games: int | None, seed: int) -> None:
    print("\n| Level | Games | Points a game, luck removed | Points a game |")
    print("|---|---|---|---|")
    for level in levels:
        count = games or GAMES.get(level, 60)
        results = [play_game(ask, level, game % 2, Random(f"{seed} {game}")) for game in range(count)]
        points = with_error([points for points, _ in results])
        skill = with_error([points - luck for points, luck in results])
        print(f"| {level} | {count} | {skill} | {points} |", flush=True)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.strength.gnubg", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--choices", type=int, default=CHOICES)
    parser.add_argument("--cube-positions", type=int, default=CUBE_POSITIONS)
    parser.add_argument(
        "--levels", type=int, nargs="+", choices=LEVELS, default=list(GAMES), help="that play games"
    )
    parser.add_argument("--games", type=int, help="at each level")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args(arguments)
    with oracle() as ask:
        if "choices" in given.parts:
            measure_choices(ask, given.choices, given.seed)
        if "cube" in given.parts:
            measure_cube(ask, given.cube_positions, given.seed)
        if "games" in given.parts:
            measure_games(ask, given.levels, given.games, given.seed)


if __name__ == "__main__":
    main()
