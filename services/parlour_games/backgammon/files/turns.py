"""Turning a game's rolls and cube actions into moves."""

from typing import Final

from parlour_games.backgammon.files.transcript import (
    CubeAction,
    Entry,
    Roll,
)
from parlour_games.backgammon.match import CENTRED, CUBE_WORDS, NO_DICE, Match, Phase
from parlour_games.backgammon.notation import is_unfinished, read_legs
from parlour_games.backgammon.partial import Partial
from parlour_games.backgammon.plays import PASS, legal_plays
from parlour_kit import ROLL, Position, Refusal, illegal
from parlour_kit.formats import Replay

COLUMNS: Final = ("left", "right")


class Turns:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.unplayed: tuple[Entry, Roll] | None = None
        """A roll with no whole play. That is no error if the game is given up there."""
        self.cube_was_turned = self.match.cube_owner != CENTRED
        self.last_turns: dict[int, tuple[int, Position]] = {}
        """By seat, the count of moves and the position when it could last have resigned."""
        if self.match.phase is Phase.OPENING:
            self.last_turns = dict.fromkeys((0, 1), (len(replay.moves), replay.position))

    @property
    def match(self) -> Match:
        match: Match = self.replay.position.inner
        return match

    @property
    def is_cut_short(self) -> bool:
        return bool(self.unplayed and self.unplayed[1].has_play)

    def roll(self, entry: Entry, roll: Roll) -> None:
        replay, (low, high) = self.replay, sorted(roll.dice)
        if roll.dice == NO_DICE and not roll.has_play:
            self.unplayed = entry, roll
            return
        if self.match.redoubles:
            self.supply(entry, "take")  # Most programs do not write that a beaver was taken.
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
        self.last_turns[entry.seat] = len(replay.moves), replay.position
        if not roll.play and replay.position.legal_moves == [PASS]:
            self._play(entry, PASS)
        elif not roll.has_play or self._is_part_of_a_play(roll.play):
            self.unplayed = entry, roll
        else:
            self._play(entry, roll.play)

    def cube(self, entry: Entry, action: CubeAction) -> None:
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
        if self.unplayed is None:
            return
        (entry, roll), self.unplayed = self.unplayed, None
        moves = self.replay.position.legal_moves
        if roll.dice == NO_DICE:
            self.fail(entry, illegal("a die shows 1 to 6"))
        elif not roll.has_play and len(moves) == 1 and moves != [PASS]:
            self.warn(entry, f"no play is given, so the only legal one is made: {moves[0]}")
            self._play(entry, moves[0])
        else:
            self._play(entry, roll.play.strip("?") or PASS)

    def fail(self, entry: Entry, refusal: Refusal) -> None:
        self.replay.fail(entry.line, entry.text, refusal)

    def warn(self, entry: Entry, message: str) -> None:
        self.replay.warn(entry.line, entry.text, message)

    def supply(self, entry: Entry, *moves: str) -> None:
        """Moves that the entry implies, for whichever seat is to make them."""
        for move in moves:
            self.replay.play(entry.line, move, entry.text)
        self.cube_was_turned |= "take" in moves

    def _play(self, entry: Entry, move: str) -> None:
        if self.replay.position.to_move not in (None, entry.seat):
            self.fail(entry, illegal(f"it is the {COLUMNS[1 - entry.seat]} player's turn"))
        self.supply(entry, move)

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
            self.supply(entry, "roll", "dice:2,1", PASS)
