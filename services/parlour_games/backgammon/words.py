"""Backgammon as its players speak of it. Points are counted from the mover's own side."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from parlour_games.backgammon.checkers import BAR, CHECKERS, HOME, OFF, hits, moved, pips, rearmost
from parlour_games.backgammon.display import SPACE_IDS, board
from parlour_games.backgammon.match import CENTRED, ENDINGS, Match, Phase, by_seat, size_of_loss
from parlour_games.backgammon.partial import Partial
from parlour_games.backgammon.plays import PASS
from parlour_kit import Decision, Dice, Outcome, Position
from parlour_kit.words import Entry, Played, RoundEnd, Sentence, Words, say

PHRASES = {
    "prompt.roll": "Your roll",
    "prompt.roll_or_double": "Roll, or double to {cube}",
    "prompt.play": "Play your {first}-{second}",
    "prompt.play_double": "Play your double {die}s: up to four moves",
    "prompt.enter": "Enter from the bar with your {first}-{second}",
    "prompt.bear_off": "Bear off with your {first}-{second}",
    "prompt.blocked": "You cannot move with {first}-{second}: pass",
    "prompt.doubled": "{other} doubles to {cube}: take, or drop and lose {points:point|points}",
    "prompt.doubled.beaver": (
        "{other} doubles to {cube}: take, beaver, or drop and lose {points:point|points}"
    ),
    "prompt.beavered": "{other} beavers to {cube}: take, or drop and lose {points:point|points}",
    "prompt.beavered.raccoon": (
        "{other} beavers to {cube}: take, raccoon, or drop and lose {points:point|points}"
    ),
    "prompt.raccooned": "{other} raccoons to {cube}: take, or drop and lose {points:point|points}",
    "prompt.resignation": "{other} offers to resign a {size}: accept {points:point|points}, or play on",
    "status.roll": "{player} to roll",
    "status.play": "{player} to play {first}-{second}",
    "status.doubled": "{player} to take or drop the cube at {cube}",
    "status.resignation": "{player} to accept or reject the resignation",
    "opening": "{player} wins the opening roll, {first} to {second}",
    "opening.tie": "Both roll a {die}: the cube doubles to {cube}, and they roll again",
    "crawford": "This is the Crawford game: nobody may double",
    "roll.double": "{player} rolls double {die}s",
    "move.hit": "{player} plays {move}, hitting a blot",
    "move.hits": "{player} plays {move}, hitting {count} blots",
    "move.off": "{player} plays {move}, and has {count:checker|checkers} left",
    "move.last": "{player} plays {move}, and bears off the last checker",
    "move.blocked": "{player} cannot move with {first}-{second}",
    "move.shut_out": "{player} cannot enter from the bar with {first}-{second}",
    "move.double": "{player} doubles to {cube}",
    "move.redouble": "{player} redoubles to {cube}",
    "move.beaver": "{player} beavers to {cube}, and keeps the cube",
    "move.raccoon": "{player} raccoons to {cube}",
    "move.take": "{player} takes, and the cube is on {cube}",
    "move.drop": "{player} drops",
    "move.resign": "{player} offers to resign a {size}, for {points:point|points}",
    "move.accept": "{player} accepts the resignation",
    "move.reject": "{player} rejects the resignation, and play goes on",
    "jacoby": "By the Jacoby rule a gammon counts singly, since the cube was never turned",
    "game.borne_off": "{winner} bears off first, and wins {points:point|points}",
    "game.gammon": "{winner} wins a gammon, worth {points:point|points}",
    "game.backgammon": "{winner} wins a backgammon, worth {points:point|points}",
    "game.double_dropped": "{winner} wins {points:point|points}: {loser} dropped the double",
    "game.resignation": "{winner} wins {points:point|points}: {loser} resigned the game",
    "match.borne_off": "{winner} bears off first, and wins the match {won}-{lost}",
    "match.gammon": "{winner} wins the match {won}-{lost} with a gammon",
    "match.backgammon": "{winner} wins the match {won}-{lost} with a backgammon",
    "match.double_dropped": "{winner} wins the match {won}-{lost}: {loser} dropped the double",
    "match.resignation": "{winner} wins the match {won}-{lost}: {loser} resigned the game",
    "result.most_points": "{winner} wins the session of {games} games, by {won:point|points} to {lost}",
    "result.equal_points": "The session of {games} games ends level, at {points:point|points} each",
    "standing.match": "{points} of {length:point|points}, {pips:pip|pips}",
    "standing.session": "{points:point|points} in {played} of {games} games, {pips:pip|pips}",
    "standing.game": "{pips:pip|pips}",
    "standing.final": "{points:point|points}",
    "button.roll": "Roll",
    "button.pass": "Pass",
    "button.double": "Double to {cube}",
    "button.redouble": "Redouble to {cube}",
    "button.beaver": "Beaver to {cube}",
    "button.raccoon": "Raccoon to {cube}",
    "button.take": "Take at {cube}",
    "button.drop": "Drop and lose {points}",
    "button.accept": "Accept {points:point|points}",
    "button.reject": "Play on",
    "button.resign": "Resign a {size} ({points:point|points})",
    "rule.roll": "Roll the dice first",
    "rule.enter": "A checker on the bar must enter before any other moves",
    "rule.own": "Choose one of your own checkers on the board",
    "rule.stuck": "That checker cannot move with your {dice}",
    "rule.forward": "Checkers move only forward, toward your home board",
    "rule.blocked": "Your {point}-point is blocked by two or more opposing checkers",
    "rule.on_the_way": "A checker touches down after each die, and its way there is blocked",
    "rule.dice": "A checker moves by one die at a time, and you have {dice} to play",
    "rule.home": "Bring all your checkers home before you bear off",
    "rule.highest": "A higher die bears off only from your highest point, the {point}-point",
    "rule.both": "Both dice must be played when they can be",
    "rule.higher": "When only one die can be played, it must be the higher",
    "rule.notation": "Write a play like 24/18 13/11, bar/20 or 6/off(2), or roll, double, take, drop or pass",
    "rule.notation.resign": "Offer resign:1 for a game, resign:2 a gammon or resign:3 a backgammon",
    "rule.none": "You have no checker on the {point}-point",
    "rule.none.bar": "You have no checker on the bar",
    "rule.other_roll": "You rolled {dice}, not {given}",
    "rule.rolled": "You have already rolled: play your {first}-{second}",
    "rule.pass": "You may pass only when the roll cannot be played, and {moves} is possible",
    "rule.too_many": "This roll gives {count} moves, not {given}",
    "rule.no_die": "No die is left for {move}",
    "rule.misfit": "{move} does not fit the dice: you have {dice} to play",
    "rule.unplayed.double": "A double is played as many times as possible: {count} here, as in {moves}",
    "rule.unplayed.both": "Both dice must be played when they can be, as in {moves}",
    "rule.unplayed.higher": "When only one die can be played it must be the higher, as in {moves}",
    "rule.cube.open": "The cube has been offered: answer with one of {moves}",
    "rule.cube.unoffered": "No double has been offered",
    "rule.cube.late": "You may double only before you roll",
    "rule.cube.none": "This match is played without the doubling cube",
    "rule.cube.crawford": "Nobody may double in the Crawford game",
    "rule.cube.theirs": "Your opponent owns the cube, so only they may double",
    "rule.cube.limit": "The cube stops at {limit}",
    "rule.cube.match": "Beavers and raccoons belong to money play",
    "rule.cube.no_beaver": "Beavers are not allowed in this game",
    "rule.cube.no_raccoon": "Raccoons are not allowed in this game",
    "rule.cube.raccooned": "A raccoon cannot be redoubled",
    "rule.cube.misplaced": "The cube is not where a beaver leaves it",
    "rule.resignation.open": "A resignation is on offer: accept or reject it",
    "rule.resignation.unoffered": "No resignation has been offered",
    "rule.resignation.rejected": "resign:{size} has just been rejected: offer more, or play on",
    "rule.backward": "Checkers move only forward, from your 24-point towards your 1-point",
    "option.points": "Points to win the match",
    "option.points.0": "Money play",
    "option.points.1": "1, a single game",
    "option.cube": "Doubling cube",
    "option.crawford": "Crawford rule",
    "option.triple": "A gammon is a backgammon with a checker",
    "option.triple.bar_or_home": "On the bar or in the winner's home",
    "option.triple.bar": "On the bar only",
    "option.start": "Starting position",
    "option.jacoby": "Jacoby rule",
    "option.cube_limit": "Highest cube",
    "option.games": "Games in a money session",
    "option.beavers": "Instant redoubles in money play",
    "option.beavers.0": "None",
    "option.beavers.1": "Beavers",
    "option.beavers.2": "Beavers and raccoons",
    "option.automatic_doubles": "Most automatic doubles",
}

_SIZES = {1: "single game", 2: "gammon", 3: "backgammon"}
_WINS = {1: "borne_off", 2: "gammon", 3: "backgammon"}
_OFFERS = ("doubled", "beavered", "raccooned")
_ANSWERS = {"take": "Takes", "drop": "Drops", "accept": "Accepts", "reject": "Rejects"}


class BackgammonWords(Words):
    phrases = PHRASES
    terms = (
        *("bar", "off", "cannot move", "{pips} pips", "Crawford game", "Jacoby rule"),
        *("Match to {length}", "Game {game} of {games}", "Beaver to {cube}", "Raccoon to {cube}"),
        *(f"{word}s to {{cube}}" for word in ("Double", "Redouble", "Beaver", "Raccoon")),
        *(start + size for start in ("", "Resigns a ", "Offer to resign a ") for size in _SIZES.values()),
        *("roll", "double", "beaver", "raccoon", "pass", "resign", *_ANSWERS, *_ANSWERS.values()),
    )

    def prompt(self, position: Position, decision: Decision[Any]) -> Sentence:
        match: Match = position.inner
        other, (first, second) = 1 - decision.seat, match.dice
        if size := match.resignation:
            return say("prompt.resignation", other=other, size=_SIZES[size], points=match.worth(size))
        if match.phase is Phase.DOUBLED:
            key = ".".join(["prompt", _OFFERS[match.redoubles], *list(decision.moves)[2:]])
            return say(key, other=other, cube=2 * match.cube, points=match.cube)
        if match.phase is Phase.TO_ROLL:
            may_double = "double" in decision.moves
            return say("prompt.roll_or_double", cube=2 * match.cube) if may_double else say("prompt.roll")
        if PASS in decision.moves:
            return say("prompt.blocked", first=first, second=second)
        if match.mine[BAR]:
            return say("prompt.enter", first=first, second=second)
        if first == second:
            return say("prompt.play_double", die=first)
        is_home = rearmost(match.mine) <= HOME
        return say("prompt.bear_off" if is_home else "prompt.play", first=first, second=second)

    def status(self, position: Position, decision: Decision[Any]) -> Sentence:
        match: Match = position.inner
        if match.resignation:
            return say("status.resignation", player=decision.seat)
        if match.phase is Phase.DOUBLED:
            return say("status.doubled", player=decision.seat, cube=2 * match.cube)
        if match.phase is Phase.TO_ROLL:
            return say("status.roll", player=decision.seat)
        return say("status.play", player=decision.seat, first=match.dice[0], second=match.dice[1])

    def rule(self, position: Position, decision: Decision[Any]) -> Sentence | None:
        match: Match = position.inner
        if "roll" in decision.moves:
            return say("rule.roll")
        is_playing = match.phase is Phase.TO_PLAY and not match.resignation
        return say("rule.enter") if is_playing and match.mine[BAR] else None

    def refusal(self, position: Position, decision: Decision[Any], picks: Sequence[str]) -> Sentence | None:
        match: Match = position.inner
        spaces = SPACE_IDS[match.roller]
        if picks[-1] not in spaces:
            return say("rule.own" if len(picks) % 2 else "rule.forward")
        points = [spaces.index(pick) for pick in picks]
        partial, done = Partial.of(match), (len(picks) - 1) // 2
        for hop in zip(points[: 2 * done : 2], points[1 : 2 * done : 2], strict=True):
            partial = [longer for longer in partial.continuations() if longer.play[-1] == hop][-1]
        hop_so_far = tuple(points[2 * done :])
        if any(longer.play[-1][: len(hop_so_far)] == hop_so_far for longer in partial.continuations()):
            return say("rule.both" if len(next(iter(decision.moves.values()))) > 1 else "rule.higher")
        return _broken_rule(partial, *hop_so_far)

    def buttons(self, position: Position, decision: Decision[Any]) -> Sequence[str]:
        has_plays = position.inner.phase is Phase.TO_PLAY and not position.inner.resignation
        return [] if has_plays and PASS not in decision.moves else list(decision.moves)

    def label(self, position: Position, button: str) -> Sentence:
        word, arguments = _stakes(position.inner, button)
        return say(f"button.{word}", **arguments)

    def standing(self, position: Position, seat: int) -> Sentence:
        match: Match = position.inner
        rules, points, left = match.rules, match.scores[seat], pips(match.sides[seat])
        if position.outcome:
            return say("standing.final", points=position.outcome.scores[seat])
        if rules.length:
            return say("standing.match", points=points, length=rules.length, pips=left)
        if rules.games > 1:
            return say(
                "standing.session", points=points, played=match.games_played, games=rules.games, pips=left
            )
        return say("standing.game", pips=left)

    def chance(self, played: Played, seat: int | None) -> Sequence[Sentence]:
        match: Match = played.before.inner
        first, second = max(played.move), min(played.move)
        if seat is None:
            return [say("opening.tie", die=first, cube=played.after.inner.cube)]
        if match.phase is Phase.OPENING:
            opening = say("opening", player=seat, first=first, second=second)
            return [say("crawford"), opening] if match.crawford_game else [opening]
        if first == second:
            return [say("roll.double", player=seat, die=first)]
        return super().chance(played, seat)

    def move(self, played: Played, seat: int) -> Sequence[Sentence]:
        match: Match = played.before.inner
        if played.spelling == "roll":
            return []
        if isinstance(played.move, str):
            word, arguments = _stakes(match, played.move)
            told = say(f"move.{word}", player=seat, **arguments)
        else:
            told = _play(match, played)
        # A session's result does not tell how its last game ended.
        is_last = played.after.inner.phase in ENDINGS and match.rules.games > 1
        notes = [say("jacoby")] if _is_uncounted_gammon(match, played) else []
        return [told, *notes, _game_end(played).result] if is_last else [told, *notes]

    def entry(self, played: Played) -> Entry:
        move, match = played.move, played.before.inner
        if isinstance(move, Dice):
            return Entry(f"{max(move)}{min(move)}:" if played.after.to_move is not None else "")
        if not isinstance(move, str):
            return Entry(played.label if move else "cannot move", continues=True)
        word, arguments = _stakes(match, move)
        if word == "resign":
            return Entry(f"Resigns a {arguments['size']}", continues=match.phase is Phase.TO_PLAY)
        if word == "roll":
            return Entry()
        return Entry(_ANSWERS.get(word) or f"{word.capitalize()}s to {arguments['cube']}")

    def round_end(self, played: Played) -> RoundEnd | None:
        is_new_game = played.seat is not None and played.after.inner.phase is Phase.OPENING
        return _game_end(played) if is_new_game else None

    def result(self, position: Position, outcome: Outcome) -> Sentence:
        rules, won, lost = position.inner.rules, max(outcome.scores), min(outcome.scores)
        if not outcome.winners:
            return say("result.equal_points", games=rules.games, points=won)
        winner = outcome.winners[0]
        if rules.games > 1:
            return say("result.most_points", winner=winner, games=rules.games, won=won, lost=lost)
        if rules.length > 1:
            return say(f"match.{outcome.reason}", winner=winner, loser=1 - winner, won=won, lost=lost)
        return say(f"game.{outcome.reason}", winner=winner, loser=1 - winner, points=won)


def _stakes(match: Match, word: str) -> tuple[str, dict[str, Any]]:
    """The name of a move that is a word, with what it puts at stake."""
    if word.startswith("resign:"):
        size = int(word.removeprefix("resign:"))
        return "resign", {"size": _SIZES[size], "points": match.worth(size)}
    if word in ("double", "take"):
        is_redouble = word == "double" and match.cube_owner != CENTRED
        return "redouble" if is_redouble else word, {"cube": 2 * match.cube}
    if word in ("beaver", "raccoon"):
        return word, {"cube": 4 * match.cube}
    if word in ("drop", "accept"):
        return word, {"points": match.worth(match.resignation or 1)}
    return word, {}


def _play(match: Match, played: Played) -> Sentence:
    seat, play, label = match.roller, played.move, played.label
    if not play:
        key = "move.shut_out" if match.mine[BAR] else "move.blocked"
        return say(key, player=seat, first=match.dice[0], second=match.dice[1])
    hit, borne_off = sum(hits(match.theirs, play)), sum(target == OFF for _, target in play)
    left = CHECKERS - match.mine[OFF] - borne_off
    if not left:
        return say("move.last", player=seat, move=label)
    if hit:
        return say("move.hits" if hit > 1 else "move.hit", player=seat, move=label, count=hit)
    if borne_off:
        return say("move.off", player=seat, move=label, count=left)
    return say("move", player=seat, move=label)


def _is_uncounted_gammon(match: Match, played: Played) -> bool:
    if match.gammons_count or isinstance(played.move, str):
        return False
    mine, theirs = moved(match.mine, match.theirs, played.move)
    return mine[OFF] == CHECKERS and not theirs[OFF]


def _game_end(played: Played) -> RoundEnd:
    match: Match = played.before.inner
    points = tuple(new - old for old, new in zip(match.scores, played.after.inner.scores, strict=True))
    winner = int(points[1] > 0)
    if isinstance(played.move, str):
        reason = "double_dropped" if played.move == "drop" else "resignation"
    else:
        match = match._replace(sides=by_seat(winner, *moved(match.mine, match.theirs, played.move)))
        reason = _WINS[size_of_loss(match.rules, match.theirs) if match.gammons_count else 1]
    result = say(f"game.{reason}", winner=winner, loser=1 - winner, points=points[winner])
    return RoundEnd(result, reason, (winner,), points, board(match).cells)


def _broken_rule(partial: Partial, source: int, target: int | None = None) -> Sentence:
    """Why no die takes a checker from the source, or from there to the target."""
    dice, last = "-".join(map(str, partial.dice)), rearmost(partial.mine)
    if source == OFF or not partial.mine[source]:
        return say("rule.own")
    if last == BAR and source != BAR:
        return say("rule.enter")
    if target is None:
        return say("rule.stuck", dice=dice)
    if target >= source:
        return say("rule.forward")
    if target != OFF and partial.theirs[BAR - target] > 1:
        return say("rule.blocked", point=target)
    if target == OFF and last > HOME:
        return say("rule.home")
    if target == OFF and max(partial.dice) > source and last > source:
        return say("rule.highest", point=last)
    reaches = target != OFF and source - target in accumulate(partial.dice)
    if reaches and not _arrives(partial, source, target):
        return say("rule.on_the_way")
    return say("rule.dice", dice=dice)


def _arrives(partial: Partial, source: int, target: int) -> bool:
    """Whether a checker can go there by one die after another."""
    onward = (longer for longer in partial.continuations() if longer.play[-1][0] == source)
    return source == target or any(_arrives(longer, longer.play[-1][1], target) for longer in onward)


WORDS = BackgammonWords
