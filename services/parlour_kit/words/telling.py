"""What the rules alone can say of an ending, a position, a move and a refused pick."""

from collections.abc import Sequence

from parlour_kit.engine import referee
from parlour_kit.engine.errors import Reason, Refusal
from parlour_kit.engine.position import Played, Position
from parlour_kit.engine.steps import Steps
from parlour_kit.engine.turn import Decision, Outcome
from parlour_kit.words.sentence import Sentence, say
from parlour_kit.words.voice import sides_voice
from parlour_kit.words.words import words_of

_LEAVINGS = ("forfeit", "resignation", "timeout", "abandonment")
_DRAWS = ("agreement", "event_limit")


def result(position: Position, outcome: Outcome, left: Sequence[int] = ()) -> Sentence:
    """`left` are the seats that a session knows to have left. The outcome may be the session's own."""
    key, winners, seats = f"result.{outcome.reason}", outcome.winners, position.setup.seat_count
    if outcome.reason == "called_off":
        return say("called_off")
    if outcome.reason == "adjudication":
        if winners:
            return say(f"{key}.shared" if winners[1:] else key, winner=winners)
        return say(f"{key}.draw" if seats > 1 else f"{key}.alone")
    is_played_out = isinstance(position.game.turn(position.inner), Outcome)
    if is_played_out or outcome.reason not in (*_LEAVINGS, *_DRAWS):
        return words_of(position.game).result(position, outcome)
    if outcome.reason == "event_limit" and winners:
        return say(f"{key}.shared" if winners[1:] else f"{key}.lead", winner=winners)
    if outcome.reason in _DRAWS:
        return say(key)
    if winners[1:]:
        return say(f"{key}.shared", winner=winners)
    if winners:
        # With more seats, the others may each have left for a cause of their own.
        losers = tuple(seat for seat in range(seats) if seat not in winners)
        return say(key, winner=winners, loser=losers) if seats == 2 else say("result.last", winner=winners)
    if seats == 2 and not left:
        return say("result.unwinnable")
    loser = left[0] if left else 0
    if seats == 2:
        return say(f"{key}.draw", loser=loser, other=1 - loser)
    return say(f"{key}.alone", loser=loser)


def status_of(position: Position) -> Sentence:
    turn = position.turn
    if isinstance(turn, Decision):
        return words_of(position.game).status(position, turn)
    return result(position, turn) if isinstance(turn, Outcome) else say("status.chance")


def what_happened(played: Played) -> Sequence[Sentence]:
    words = words_of(played.before.game)
    if played.seat is None:
        return words.chance(played, words.thrower(played))
    return [say("left.forfeit", player=played.seat)] if played.is_forfeit else words.move(played, played.seat)


def explained_steps(position: Position, picks: Sequence[str]) -> Steps:
    """As `referee.steps`, with the rule in the details of a refusal."""
    try:
        return referee.steps(position, picks)
    except Refusal as refusal:
        if refusal.reason is not Reason.ILLEGAL_PICK or not isinstance(position.turn, Decision):
            raise
        text, key, arguments = sides_voice(position).speak(_rule(position, position.turn, picks))
        details = {"rule": text, "rule_key": key} | {f"rule_{name}": each for name, each in arguments.items()}
        raise Refusal(refusal.reason, refusal.message, refusal.details | details) from None


def _rule(position: Position, decision: Decision[object], picks: Sequence[str]) -> Sentence:
    words, spaces = words_of(position.game), {space.id for space in position.game.layout.spaces}
    for count, pick in enumerate(picks):
        offered = [each.id for each in referee.steps(position, picks[:count]).next]
        if pick in offered:
            continue
        if not offered:
            return say("rule.complete")
        if spaces.isdisjoint(offered):
            return words.rule(position, decision) or say("rule.button")
        if pick in spaces and (rule := words.refusal(position, decision, picks[: count + 1])):
            return rule
        break
    return say("rule.not_offered")
