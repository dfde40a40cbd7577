"""Backgammon behind the engine's interface. A move is a play, a throw of the dice, or a word."""

import re
from collections.abc import Mapping, Sequence
from typing import Final, cast

from parlour_games.backgammon import display
from parlour_games.backgammon.checkers import Play
from parlour_games.backgammon.gnu_id import read_ids, write_ids
from parlour_games.backgammon.match import (
    CUBE_WORDS,
    ENDINGS,
    Match,
    Phase,
    after_dice,
    after_play,
    after_word,
    new_game,
    size_of_loss,
    tie_doubles,
    why_no_double,
    why_no_redouble,
)
from parlour_games.backgammon.notation import customary, identify, read_legs, split_roll
from parlour_games.backgammon.ogid import has_ogid, read_ogid
from parlour_games.backgammon.options import OPTIONS, check_rules, options_of, rules_of
from parlour_games.backgammon.partial import Partial
from parlour_games.backgammon.plays import PASS, legal_plays
from parlour_games.backgammon.xgid import has_xgid, read_xgid
from parlour_kit.engine.board import Board, Effect
from parlour_kit.engine.dice import FACES, OPENING_THROW, ROLL, Dice
from parlour_kit.engine.errors import Refusal, illegal, impossible, malformed
from parlour_kit.engine.game import Game
from parlour_kit.engine.options import Setup
from parlour_kit.engine.steps import Pick, Steps, button
from parlour_kit.engine.turn import Chance, Decision, Outcome

Move = Play | Dice | str


def _words(*words: str) -> Mapping[str, Move]:
    return {word: word for word in words}


_ROLL: Final = _words("roll")
_ROLL_OR_DOUBLE: Final = _words("roll", "double")
_TAKE_OR_DROP: Final = _words("take", "drop")
_WITH_REDOUBLE: Final = [_words("take", "drop", word) for word in CUBE_WORDS[1:]]
_ACCEPT_OR_REJECT: Final = _words("accept", "reject")
_OFFERS: Final = ("resign:1", "resign:2", "resign:3")
_OFFERS_ABOVE: Final = [_words(*_OFFERS[rejected:]) for rejected in range(len(_OFFERS) + 1)]
_WORDS: Final = frozenset([PASS, "roll", *CUBE_WORDS, *_TAKE_OR_DROP, *_ACCEPT_OR_REJECT, *_OFFERS])
_OTHER_WORDS: Final = (
    {f"{word}s": word for word in ("roll", *CUBE_WORDS, *_TAKE_OR_DROP, *_ACCEPT_OR_REJECT)}
    | dict.fromkeys(("passes", "cannot move", "can't move", "no move"), PASS)
    | {"redouble": "double", "no double": "roll"}
    | {
        f"resign{joint}{name}": offer
        for offer, names in zip(_OFFERS, ("1 normal single", "2 gammon", "3 backgammon"), strict=True)
        for name in names.split()
        for joint in " :"
    }
)
_ANSWERS_TO_A_DOUBLE: Final = {PASS: "drop", "reject": "drop", "accept": "take"}
_THROWS: Final = [Dice(first, second) for first in FACES for second in FACES]
_THROW_OR_TIE: Final = Chance[Move]({str(dice): dice for dice in _THROWS}, (1,) * len(_THROWS))
_WINS: Final = {1: "borne_off", 2: "gammon", 3: "backgammon"}
_PAYLOAD: Final = re.compile(r"(.{14}:.{12}):([0-3r])(?::([0-9]{1,3}),([0-9]{1,7}),([0-9]{1,7}))?")
_ADDED_DEFAULTS: Final = {option.name: option.default for option in OPTIONS if option.is_added}.items()


class Backgammon(Game[Match, Move]):
    id = "backgammon"
    name = "Backgammon"
    summary = "Race fifteen checkers home and bear them off, in a match with the doubling cube."
    layout = display.LAYOUT
    options = OPTIONS
    rules_version = 2
    draws_are_customary = False

    def rules_version_of(self, setup: Setup, state: Match) -> int:
        """Version 2 brought money play and Nackgammon. Without them it plays as version 1."""
        return 1 if setup.options.items() >= _ADDED_DEFAULTS else 2

    def setup_of(self, setup: Setup, state: Match) -> Setup:
        return setup._replace(options=options_of(state.rules))

    def seat_names(self, seat_count: int) -> Sequence[str]:
        return ("White", "Black")

    def start(self, setup: Setup) -> Match:
        return new_game(check_rules(rules_of(setup)))

    def turn(self, state: Match) -> Decision[Move] | Chance[Move] | Outcome:
        phase = state.phase
        if state.resignation:
            return Decision(state.to_decide, _ACCEPT_OR_REJECT)
        if phase is Phase.TO_PLAY:
            plays = legal_plays(state.mine, state.theirs, state.dice[0], state.dice[1])
            return Decision(state.roller, plays, concessions=_OFFERS_ABOVE[state.rejected])
        if phase is Phase.TO_ROLL:
            words = _ROLL if why_no_double(state) else _ROLL_OR_DOUBLE
            return Decision(state.roller, words, concessions=_OFFERS_ABOVE[state.rejected])
        if phase is Phase.DOUBLED:
            answers = _TAKE_OR_DROP if why_no_redouble(state) else _WITH_REDOUBLE[state.redoubles]
            return Decision(state.to_decide, answers)
        if phase in ENDINGS:
            return _outcome(state)
        if phase is Phase.OPENING and tie_doubles(state):
            return _THROW_OR_TIE
        return cast("Chance[Move]", ROLL if phase is Phase.ROLLING else OPENING_THROW)

    def apply(self, state: Match, move: Move) -> Match:
        if isinstance(move, str):
            return after_word(state, move)
        return after_dice(state, move) if isinstance(move, Dice) else after_play(state, move)

    def forfeit(self, state: Match, seat: int) -> Outcome:
        """A money game is scored as it stands, so that leaving never saves a gammon, nor keeps a lead."""
        scores = list(state.scores)
        for_money = scores[1 - seat] + state.worth(size_of_loss(state.rules, state.sides[seat]))
        scores[1 - seat] = state.rules.length or max(for_money, scores[seat] + 1)
        return Outcome("forfeit", (1 - seat,), tuple(scores))

    def points_won(self, state: Match) -> tuple[int, ...]:
        return state.scores

    def read_move(self, state: Match, decision: Decision[Move], text: str) -> str:
        text = _OTHER_WORDS.get(text, text)
        if state.phase is Phase.DOUBLED:
            text = _ANSWERS_TO_A_DOUBLE.get(text, text)
        if text in decision.moves or text in decision.concessions:
            return text
        if text in _WORDS:
            raise _out_of_place(state, decision, text)
        if text.startswith("resign"):
            raise malformed(text, "rule.notation.resign")
        roll, play = split_roll(text)
        legs = read_legs(play)
        if state.phase is not Phase.TO_PLAY or state.resignation:
            raise _out_of_place(state, decision, text)
        if roll and roll != state.dice:
            raise illegal("rule.other_roll", dice="{}-{}".format(*state.dice), given="{}-{}".format(*roll))
        return identify(Partial.of(state), _plays(decision), legs, text)

    def label(self, state: Match, move: Move, spelling: str) -> str:
        return spelling if isinstance(move, str | Dice) else customary(state.theirs, move)

    def write_text(self, state: Match) -> str:
        return write_ids(state)

    def read_text(self, setup: Setup, text: str) -> Match:
        rules = rules_of(setup)
        read = read_xgid if has_xgid(text) else read_ogid if has_ogid(text) else read_ids
        match = read(rules, text)
        try:
            check_rules(match.rules)
        except Refusal as refusal:
            raise refusal if match.rules == rules else impossible(refusal.message) from None
        return match

    def encode(self, state: Match) -> str:
        """The IDs, then what they leave out: `r` while the dice roll, else the offer last rejected.

        A money session adds the games played, and the scores, which can outgrow a Match ID.
        """
        payload = f"{write_ids(state)}:{'r' if state.phase is Phase.ROLLING else state.rejected}"
        if state.rules.games == 1:
            return payload
        return f"{payload}:{state.games_played},{state.scores[0]},{state.scores[1]}"

    def decode(self, setup: Setup, payload: str) -> Match:
        parts, rules = _PAYLOAD.fullmatch(payload), rules_of(setup)
        if parts is None or bool(parts[3]) != (rules.games > 1):
            raise impossible("it does not hold a backgammon position")
        match, mark = read_ids(rules, parts[1]), parts[2]
        # Version 1 left `points` as it was when a Match ID brought another length.
        if check_rules(match.rules)[1:] != rules[1:]:
            raise impossible("its position and its options disagree")
        if parts[3]:
            match = match._replace(games_played=int(parts[3]), scores=(int(parts[4]), int(parts[5])))
            games_left = rules.games - match.games_played
            if write_ids(match) != parts[1] or games_left < 0 or (match.phase in ENDINGS) == bool(games_left):
                raise impossible("its position does not fit its session's score or length")
        if mark == "0":
            return match
        phases = (Phase.TO_ROLL,) if mark == "r" else (Phase.TO_ROLL, Phase.TO_PLAY)
        if match.phase not in phases or match.resignation:
            raise impossible("it has a roll or a rejected resignation where none can be")
        return match._replace(phase=Phase.ROLLING) if mark == "r" else match._replace(rejected=int(mark))

    def board(self, state: Match) -> Board:
        return display.board(state)

    def effects(self, state: Match, move: Move, after: Match) -> Sequence[Effect]:
        return display.effects(state, () if isinstance(move, str | Dice) else move, after)

    def route(self, state: Match, move: Move) -> Sequence[Pick]:
        if isinstance(move, str | Dice):
            return [button(str(move))]
        spaces = display.SPACE_IDS[state.roller]
        return [Pick(spaces[point]) for hop in move for point in hop] or [button(PASS)]

    def steps(self, state: Match, decision: Decision[Move], picks: Sequence[str]) -> Steps:
        if state.phase is Phase.TO_PLAY and not state.resignation and PASS not in decision.moves:
            return display.play_steps(state, _plays(decision), picks)
        return super().steps(state, decision, picks)


def _plays(decision: Decision[Move]) -> Mapping[str, Play]:
    return cast("Mapping[str, Play]", decision.moves)


def _outcome(match: Match) -> Outcome:
    first, second = match.scores
    if match.rules.games > 1:
        if first == second:
            return Outcome("equal_points", (), match.scores)
        return Outcome("most_points", (int(second > first),), match.scores)
    winner = int(second > first)
    if match.phase is Phase.BORNE_OFF:
        reason = _WINS[size_of_loss(match.rules, match.sides[1 - winner]) if match.gammons_count else 1]
    else:
        reason = "resignation" if match.phase is Phase.RESIGNED else "double_dropped"
    return Outcome(reason, (winner,), match.scores)


def _out_of_place(match: Match, decision: Decision[Move], text: str) -> Refusal:
    """Why a word, or any play at all, is not possible just now."""
    if match.resignation:
        return illegal("rule.resignation.open")
    if match.phase is Phase.DOUBLED:
        if text in CUBE_WORDS[1:] and (why := why_no_redouble(match)):
            return illegal(why, limit=match.rules.cube_limit)
        return illegal("rule.cube.open", moves=", ".join(decision.moves))
    if text in _TAKE_OR_DROP or text in CUBE_WORDS[1:]:
        return illegal("rule.cube.unoffered")
    if text in _ACCEPT_OR_REJECT:
        return illegal("rule.resignation.unoffered")
    if text in _OFFERS:
        return illegal("rule.resignation.rejected", size=match.rejected)
    if text == "double":
        return illegal(why_no_double(match) or "rule.cube.late", limit=match.rules.cube_limit)
    if match.phase is Phase.TO_ROLL:
        return illegal("rule.roll")
    if text == PASS:
        return illegal("rule.pass", moves=next(iter(decision.moves)))
    return illegal("rule.rolled", first=match.dice[0], second=match.dice[1])
