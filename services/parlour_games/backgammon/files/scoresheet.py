"""One game of a file: its entries as moves, how it ended, and whether its points are the rules'."""

from typing import Final

from parlour_games.backgammon.checkers import CHECKERS, OFF, Side, moved
from parlour_games.backgammon.files.transcript import OMITTED_TAG, CubeAction, Entry, Points, Resigns, Roll
from parlour_games.backgammon.match import CENTRED, CUBE_WORDS, NO_DICE, Match, Phase, by_seat
from parlour_games.backgammon.notation import is_unfinished, read_legs
from parlour_games.backgammon.partial import Partial
from parlour_games.backgammon.plays import PASS, legal_plays
from parlour_kit import ROLL, Position, Refusal, illegal
from parlour_kit.engine.position import FORFEIT
from parlour_kit.formats import Replay, invalid
from parlour_kit.records import tags

_COLUMNS: Final = ("left", "right")


class Scoresheet:
    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self._unplayed: tuple[Entry, Roll] | None = None
        """A roll with no whole play. That is no error if the game is given up there."""
        self._cube_was_turned = self.match.cube_owner != CENTRED
        self._last_turns: dict[int, tuple[int, Position]] = {}
        """By seat, the count of moves and the position when it could last have resigned."""
        if self.match.phase is Phase.OPENING:
            self._last_turns = dict.fromkeys((0, 1), (len(replay.moves), replay.position))
        self.scores_before = self.match.scores
        self.points_given = (0, 0)
        """By seat, as the file has them."""
        self.jacoby_doubt: Entry | None = None
        """Points that would be right if the Jacoby rule were on instead of off, or off instead of on."""
        self._unsettled: Entry | None = None
        self._resigns_the_match = False

    @property
    def match(self) -> Match:
        match: Match = self._replay.position.inner
        return match

    @property
    def _is_cut_short(self) -> bool:
        return bool(self._unplayed and self._unplayed[1].has_play)

    @property
    def is_over(self) -> bool:
        return self.match.scores != self.scores_before or self._replay.position.outcome is not None

    def enter(self, entry: Entry) -> None:
        action = entry.action
        if entry.is_aside and self.is_over:
            return
        if isinstance(action, Refusal):
            self.fail(entry, action)
        elif isinstance(action, Points) and action.winner is not None:
            self.award(entry, action.winner, action.points, action.and_the_match or self._resigns_the_match)
        elif isinstance(action, Points | Resigns):
            self._unsettled = entry
            self._resigns_the_match |= isinstance(action, Resigns) and action.the_match
        elif self.is_over:
            self.fail(entry, illegal("this game is already over"))
        elif self._unplayed:
            self.finish_turn()
            self.enter(entry)
        elif isinstance(action, Roll):
            self._roll(entry, action)
        elif isinstance(action, CubeAction):
            self._cube(entry, action)

    def close(self) -> None:
        """The file has nothing more to say of this game."""
        if self.is_over:
            return
        if self._is_cut_short:
            self.finish_turn()
        if (entry := self._unsettled) and isinstance(entry.action, Points):
            self.fail(entry, invalid("this is in neither player's column, so it does not show who won"))
        elif entry:
            self.warn(entry, "no points are given for this resignation, so the game is left unfinished")

    def play_to(self, entry: Entry, dice: tuple[int, int], sides: tuple[Side, Side]) -> bool:
        """Make the legal play that leads to `sides`, if there is one."""
        self.finish_turn()
        mine, theirs = self.match.sides[entry.seat], self.match.sides[1 - entry.seat]
        plays = legal_plays(mine, theirs, max(dice), min(dice)) if 1 <= min(dice) <= max(dice) <= 6 else {}
        for spelling, play in plays.items():
            if by_seat(entry.seat, *moved(mine, theirs, play)) == sides:
                self.enter(entry._replace(action=Roll(dice, spelling)))
                return True
        return False

    def _roll(self, entry: Entry, roll: Roll) -> None:
        replay, (low, high) = self._replay, sorted(roll.dice)
        if roll.dice == NO_DICE and not roll.has_play:
            self._unplayed = entry, roll
            return
        if self.match.redoubles:
            self._supply(entry, "take")  # Most programs do not write that a beaver was taken.
        if self.match.phase is Phase.OPENING:
            if low == high:
                self.fail(entry, illegal("an opening throw is never a tie"))
            self._play(entry, f"dice:{low},{high}" if entry.seat else f"dice:{high},{low}")
        elif replay.moves or self.match.dice != (high, low):  # A set-up position may have its dice.
            self._pass_if_shut_out(entry)
            self._play(entry, "roll")
            self._play(entry, f"dice:{high},{low}")
        if replay.error:
            return
        self._last_turns[entry.seat] = len(replay.moves), replay.position
        if not roll.play and replay.position.legal_moves == [PASS]:
            self._play(entry, PASS)
        elif not roll.has_play or self._is_part_of_a_play(roll.play):
            self._unplayed = entry, roll
        else:
            self._play(entry, roll.play)

    def _cube(self, entry: Entry, action: CubeAction) -> None:
        word = action.word
        if word in CUBE_WORDS and self.match.phase is Phase.DOUBLED:
            # GNU Backgammon calls a raccoon a beaver in one format, and both a double in the other.
            word = CUBE_WORDS[min(self.match.redoubles + 1, 2)]
        elif word == "double":
            self._pass_if_shut_out(entry)
        offered = self.match.cube * (4 if word in CUBE_WORDS[1:] else 2)
        if word in CUBE_WORDS and action.value not in (0, offered):
            self.fail(entry, illegal(f"the cube goes to {offered}"))
        self._play(entry, word)

    def finish_turn(self) -> None:
        """Play goes on, so a roll that was left open was not the point at which someone gave up."""
        if self._unplayed is None:
            return
        (entry, roll), self._unplayed = self._unplayed, None
        moves = self._replay.position.legal_moves
        if roll.dice == NO_DICE:
            self.fail(entry, illegal("a die shows 1 to 6"))
        elif not roll.has_play and len(moves) == 1 and moves != [PASS]:
            self.warn(entry, f"no play is given, so the only legal one is made: {moves[0]}")
            self._play(entry, moves[0])
        else:
            self._play(entry, roll.play.strip("?") or PASS)

    def _play(self, entry: Entry, move: str) -> None:
        if self._replay.position.to_move not in (None, entry.seat):
            self.fail(entry, illegal(f"it is the {_COLUMNS[1 - entry.seat]} player's turn"))
        self._supply(entry, move)

    def _is_part_of_a_play(self, play: str) -> bool:
        try:
            return is_unfinished(Partial.of(self.match), read_legs(play))
        except Refusal:
            return False

    def _pass_if_shut_out(self, entry: Entry) -> None:
        """Some programs do not roll for a side that no roll could move."""
        match = self.match
        if match.phase is not Phase.TO_ROLL or match.roller == entry.seat:
            return
        if all(PASS in legal_plays(match.mine, match.theirs, *dice) for dice in ROLL.moves.values()):
            self.warn(entry, "the other player, who is shut out, has no roll before this, and is given a 2-1")
            self._supply(entry, "roll", "dice:2,1", PASS)

    def award(self, entry: Entry, winner: int, points: int, and_the_match: bool = False) -> None:
        """The file gives a side points: for the game just ended, or else because the other gave up."""
        replay = self._replay
        is_repeated = self.points_given[winner] == points > 0
        self.points_given = (0, points) if winner else (points, 0)
        if self._wins_by_its_only_play(winner):
            self.finish_turn()
        is_conceded = not self.is_over and self._give_up(entry, winner, points, and_the_match)
        outcome, won = replay.position.outcome, self.match.scores[winner] - self.scores_before[winner]
        if is_repeated or (outcome and outcome.reason == "forfeit" and winner in outcome.winners):
            return
        if self._pays(winner, won, points):
            return
        if not self._cube_was_turned and won and max(won, points) / max(min(won, points), 1) in (2, 3):
            self.jacoby_doubt = entry
        if is_conceded:
            worth = f"{won} point{'s' * (won > 1)}"
            self.warn(entry, f"no resignation gives {points} here, so this is read as one for {worth}")
        else:
            why = f"by the rules the {_COLUMNS[winner]} player wins {won} here, not {points}"
            self.fail(entry, invalid(why))

    def _pays(self, winner: int, won: int, points: int) -> bool:
        """Some sites count only the points that the match still needed."""
        return won == points or self._wins_match(winner, min(won, points))

    def _wins_match(self, winner: int, points: int) -> bool:
        return 0 < self.match.rules.length <= self.scores_before[winner] + points

    def _wins_by_its_only_play(self, winner: int) -> bool:
        match = self.match
        if not self._unplayed or match.phase is not Phase.TO_PLAY or match.roller != winner:
            return False
        plays = legal_plays(match.mine, match.theirs, *match.dice).values()
        return all(moved(match.mine, match.theirs, play)[0][OFF] == CHECKERS for play in plays)

    def _give_up(self, entry: Entry, winner: int, points: int, and_the_match: bool) -> bool:
        """End a game that the file leaves unfinished. The answer is whether that took a resignation."""
        replay, match, loser = self._replay, self.match, 1 - winner
        if (unplayed := self._unplayed) and (self._is_cut_short or unplayed[1].dice == NO_DICE):
            self.warn(unplayed[0], "this turn was not finished before the game was given up")
        self._unplayed = None
        wins_match = self._wins_match(winner, points)
        # A match that is said to end short of its length was abandoned, or lost on time.
        if and_the_match and (
            tags.find(replay.tags, tags.LAST_MOVE) or (match.rules.length and not wins_match)
        ):
            self._supply(entry, f"{FORFEIT}{loser}")
            return False
        is_asked = match.phase is Phase.DOUBLED and match.to_decide == loser
        if is_asked and (self._pays(winner, match.cube, points) or not (wins_match or match.redoubles)):
            self._supply(entry, "drop")
            return False
        if match.redoubles:
            self._supply(entry, "take")
        size = next((size for size in (1, 2, 3) if self.match.worth(size) >= points), 0)
        if wins_match and not (size and self._may_resign(loser)):
            self.warn(entry, "the loser could not resign for these points here, and forfeits the match")
            self._supply(entry, f"{FORFEIT}{loser}")
            return False
        self._give_the_turn(entry, loser)
        self._supply(entry, f"resign:{size or (3 if self.match.gammons_count else 1)}", "accept")
        return True

    def _may_resign(self, seat: int) -> bool:
        return bool(self._replay.position.claims) and self.match.roller == seat

    def _give_the_turn(self, entry: Entry, loser: int) -> None:
        """A seat resigns only on its own turn: go back to its last, or failing that on to its next."""
        replay = self._replay
        if self._may_resign(loser) or replay.error:
            return
        count, earlier = self._last_turns.get(loser, (0, None))
        if earlier and earlier.inner.cube == self.match.cube and count < len(replay.moves):
            omitted = ", ".join(replay.moves[count:])
            self.warn(entry, f"the loser resigned out of turn, so these moves are left out: {omitted}")
            notes = [replay.tags.get(OMITTED_TAG), f"line {entry.line}: {omitted}"]
            replay.tag(entry.line, OMITTED_TAG, "; ".join(filter(None, notes)))
            del replay.moves[count:]
            replay.position = earlier
        if self.match.phase is Phase.OPENING:
            self.warn(entry, "the loser resigned before having a turn, and is given an opening 2-1")
            self._supply(entry, "dice:1,2" if loser else "dice:2,1")
        elif self.match.phase is Phase.DOUBLED:
            self.fail(entry, invalid("the game is given up before this double is answered"))
        elif not self._may_resign(loser):
            count = len(replay.moves)
            self._supply(entry, *(("roll", "dice:2,1") if self.match.phase is Phase.TO_ROLL else ()))
            self._supply(entry, *replay.position.legal_moves[:1])
            added = ", ".join(replay.moves[count:])
            self.warn(entry, f"the loser resigned out of turn, so the winner is given these moves: {added}")
            if self.is_over:
                self.fail(
                    entry, invalid("the loser resigns out of turn, when the winner's roll ends the game")
                )

    def fail(self, entry: Entry, refusal: Refusal) -> None:
        self._replay.fail(entry.line, entry.text, refusal)

    def warn(self, entry: Entry, message: str) -> None:
        self._replay.warn(entry.line, entry.text, message)

    def _supply(self, entry: Entry, *moves: str) -> None:
        """Moves that the entry implies, for whichever seat is to make them."""
        for move in moves:
            self._replay.play(entry.line, move, entry.text)
        self._cube_was_turned |= "take" in moves
