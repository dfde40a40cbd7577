"""Holding a transcript to the rules. It makes one record, and another wherever the board is set up anew."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Final

from parlour_games.backgammon.checkers import NACKGAMMON
from parlour_games.backgammon.files.illegal_plays import as_illegal_play
from parlour_games.backgammon.files.scoresheet import Scoresheet
from parlour_games.backgammon.files.transcript import (
    OMITTED_TAG,
    START_TAG,
    CubeAction,
    Entry,
    GameNotes,
    IllegalPlay,
    Points,
    Roll,
    SetUp,
    Transcript,
    opening,
)
from parlour_games.backgammon.match import (
    CENTRED,
    CUBE_WORDS,
    MAX_TURNS_OF_CUBE,
    NO_DICE,
    Match,
    Phase,
)
from parlour_games.backgammon.options import options_of
from parlour_kit import Reason
from parlour_kit.records import tags
from parlour_kit.records.record import Record, RecordWarning, invalid
from parlour_kit.records.replay import Replay, first_position, played_moves

_OPENING_TURN: Final = 2
"""A throw and its play, which are too little for a record of their own."""


def records_of(transcript: Transcript) -> list[Record]:
    """Files often do not say which rules were played, so a reading that fits badly is tried with others."""
    options = _options_played(transcript)
    reading = _Reading(transcript, options)
    if reading.jacoby_doubts:
        was_on, doubt = options.get("jacoby") == "true", reading.jacoby_doubts[0]
        other = _Reading(transcript, options | {"jacoby": "false" if was_on else "true"})
        if other.fit > reading.fit:
            why = f"these points fit only {'without' if was_on else 'with'} the Jacoby rule"
            return other.warning_of(doubt.line, doubt.text, why)
    error = reading.records[-1].error
    is_unstated = "start" not in options and not tags.find(transcript.header.tags, "Variation")
    if error and error.reason is Reason.ILLEGAL_MOVE and is_unstated:
        other = _Reading(transcript, options | {"start": "nackgammon"})
        if not other.records[-1].error:
            return other.warning_of(error.line, error.move, "this play fits only Nackgammon")
    if error and error.reason is Reason.ILLEGAL_MOVE:
        # A slip of the pen looks the same, so the rest of the match must bear the play out.
        other = _Reading(transcript, options, lets_plays_stand=True)
        if not other.records[-1].error:
            return other.records
    return reading.records


def _options_played(transcript: Transcript) -> dict[str, str]:
    """The stated options, and any that the games themselves show."""
    options, games = dict(transcript.options), transcript.games
    starts = [game.entries[0].action for game in games if game.entries]
    is_nackgammon = starts and all(start == SetUp((NACKGAMMON, NACKGAMMON), 1, CENTRED) for start in starts)
    if is_nackgammon and not tags.find(transcript.header.tags, START_TAG):
        options["start"] = "nackgammon"
    if options.get("points") == "0":
        runs = [
            len(list(run)) for game in games for is_offer, run in groupby(game.entries, _offers) if is_offer
        ]
        ties = max([len(game.ties) for game in games], default=0)
        shown = {
            "beavers": min(max(runs, default=1) - 1, 2),
            "automatic_doubles": min(ties, MAX_TURNS_OF_CUBE),
        }
        for name, least in shown.items():
            if options.get(name, "0") in map(str, range(least)):
                options[name] = str(least)
    return options


def _offers(entry: Entry) -> bool:
    return isinstance(entry.action, CubeAction) and entry.action.word in CUBE_WORDS


def _is_answered(entry: Entry, following: Entry | None) -> bool:
    """Whether the other side played on, which is what makes an illegal play stand."""
    if following is None or following.seat == entry.seat:
        return False
    return isinstance(following.action, Roll | CubeAction | IllegalPlay)


def _gains(before: tuple[int, int], after: tuple[int, int]) -> tuple[int, int]:
    return after[0] - before[0], after[1] - before[1]


class _Reading:
    """A transcript played through with one set of options."""

    def __init__(
        self, transcript: Transcript, options: Mapping[str, str], lets_plays_stand: bool = False
    ) -> None:
        self._lets_plays_stand = lets_plays_stand
        self.records: list[Record] = []
        self.jacoby_doubts: list[Entry] = []
        self._header = transcript.header
        self._replay = self._new_replay()
        self._replay.warnings += self._header.warnings
        start = tags.find(self._header.tags, START_TAG)
        self._replay.start(transcript.line, options, start)
        self._sheet = Scoresheet(self._replay)
        for index, game in enumerate(transcript.games):
            if self._replay.error:
                break
            entries: Sequence[Entry] = game.entries
            if index:
                self._check_score(transcript.games[index - 1], game)
            elif start:
                entries = self._after_lead_in(entries)
            else:
                self._start_at_score(game)
            self._play_game(game, entries)
        self._sheet.close()
        self._replay.error = self._replay.error or self._header.error
        self._keep_record()

    @property
    def fit(self) -> tuple[float, int]:
        """Higher for a reading that gets further, and then for one that bends fewer results."""
        error = self.records[-1].error
        return error.line if error else float("inf"), -len(self.jacoby_doubts)

    def warning_of(self, line: int, text: str, why: str) -> list[Record]:
        first, *others = self.records
        warning = RecordWarning(line, text, f"{why}, so the file is read that way")
        return [first._replace(warnings=sorted([*first.warnings, warning])), *others]

    def _new_replay(self) -> Replay:
        replay = Replay(self._header.game)
        replay.tags.update(self._header.tags)
        return replay

    def _keep_record(self) -> None:
        """A record with an error names no winner, since the error puts its ending in doubt."""
        record = self._replay.record()
        if record.error and record.position.outcome and record.moves:
            record = record._replace(moves=record.moves[: -2 if record.moves[-1] == "accept" else -1])
            positions = [first_position(record), *(played.after for played in played_moves(record))]
            record = record._replace(position=positions[-1])
        self.records.append(record)

    def _start(self, line: int, match: Match) -> None:
        self._replay.start(line, options_of(match.rules), self._replay.game.write_text(match))

    def _after_lead_in(self, entries: Sequence[Entry]) -> Sequence[Entry]:
        """Without the entries that only bring other programs to the position in `START_TAG`."""
        offers = (self._sheet.match.phase is Phase.DOUBLED) + self._sheet.match.redoubles
        return entries[offers + any(isinstance(entry.action, SetUp) for entry in entries[:1]) :]

    def _start_at_score(self, game: GameNotes) -> None:
        replay, rules = self._replay, self._sheet.match.rules
        if not any(game.scores):
            return
        if 0 < rules.length <= max(game.scores):
            why = f"at this score a {rules.length} point match is already over"
            replay.fail(game.line, game.text, invalid(why))
            return
        start = opening(rules, game.scores)
        set_cubes = [entry.action.cube or 1 for entry in game.entries if isinstance(entry.action, SetUp)]
        if game.is_crawford is not None:
            start = start._replace(crawford_game=start.crawford_game and game.is_crawford)
        elif start.crawford_game and (any(map(_offers, game.entries)) or max(set_cubes, default=1) > 1):
            replay.warn(game.line, game.text, "the cube is used, so this is read as after the Crawford game")
            start = start._replace(crawford_game=False)
        self._start(game.line, start)

    def _check_score(self, previous: GameNotes, game: GameNotes) -> None:
        sheet, entry = self._sheet, Entry(game.line, 0, game.text, Points(None, 0))
        gains = _gains(previous.scores, game.scores)
        if not sheet.is_over and min(gains) == 0 < max(gains):
            sheet.award(entry, gains.index(max(gains)), max(gains))
        now = sheet.match.scores
        if not sheet.match.rules.length:
            # Nothing in a money game depends on the score, so only each game's own points must agree.
            won = gains if gains == sheet.points_given else _gains(sheet.scores_before, now)
            now = previous.scores[0] + won[0], previous.scores[1] + won[1]
        if now != game.scores:
            sheet.fail(entry, invalid(f"the games so far make the score {now[0]} to {now[1]}"))
        elif not sheet.is_over:
            sheet.fail(entry, invalid("the game before this one has not ended"))

    def _play_game(self, game: GameNotes, entries: Sequence[Entry]) -> None:
        if None in game.ties:
            message = f"the cube began on {1 << len(game.ties)}, which is read as tied opening throws of 1-1"
            self._replay.warn(game.line, game.text, message)
        for face in game.ties:
            self._replay.play(game.line, f"dice:{face or 1},{face or 1}", game.text)
        self._sheet = Scoresheet(self._replay)
        for index, entry in enumerate(entries):
            action, following = entry.action, entries[index + 1] if index + 1 < len(entries) else None
            if self._replay.error:
                break
            if self._lets_plays_stand and isinstance(action, Roll) and _is_answered(entry, following):
                action = self._as_it_stood(entry.seat, action)
            if self._sheet.is_over or not isinstance(action, SetUp | IllegalPlay):
                self._sheet.enter(entry)
            elif isinstance(action, SetUp):
                self._set_up(entry, action, following)
            elif not self._sheet.play_to(entry, action.dice, action.sides):
                self._allow_illegal_play(entry, action)
        if self._sheet.jacoby_doubt:
            self.jacoby_doubts.append(self._sheet.jacoby_doubt)

    def _as_it_stood(self, seat: int, roll: Roll) -> Roll | IllegalPlay:
        self._sheet.finish_turn()
        match = self._sheet.match
        is_due = match.phase is Phase.OPENING or (match.phase is Phase.TO_ROLL and match.roller == seat)
        return (is_due and as_illegal_play(match, seat, roll)) or roll

    def _set_up(self, entry: Entry, set_up: SetUp, following: Entry | None) -> None:
        match, action = self._sheet.match, following.action if following else None
        roller = set_up.roller
        if following and isinstance(action, Roll | CubeAction | IllegalPlay):
            roller = following.seat
        wanted = match._replace(
            sides=set_up.sides or match.sides,
            cube=set_up.cube or match.cube,
            cube_owner=match.cube_owner if set_up.cube_owner is None else set_up.cube_owner,
        )
        if match.phase is Phase.OPENING:
            is_double = isinstance(action, Roll) and action.dice[0] == action.dice[1]
            is_past_the_throw = is_double or isinstance(action, CubeAction)
            is_needless = wanted == match and not is_past_the_throw
        else:
            is_needless = wanted == match and roller in (None, match.roller)
        if is_needless:
            return
        splits = bool(self._replay.moves)
        if splits:
            self._sheet.warn(entry, "the position is set up anew, which ends this record")
        self._go_on_from(entry, wanted._replace(roller=match.roller if roller is None else roller))
        if splits:
            self._sheet.warn(entry, "this record goes on from the one before, set up anew")

    def _allow_illegal_play(self, entry: Entry, play: IllegalPlay) -> None:
        if self._replay.error:
            return
        why = "this record starts from the board after an illegal play"
        if 0 < len(self._replay.moves) <= _OPENING_TURN and not self.records:
            omitted = ", ".join(self._replay.moves)
            why += f", so these moves are left out: {omitted}"
            self._replay.tag(entry.line, OMITTED_TAG, f"line {entry.line}: {omitted}")
            self._replay.moves.clear()
        elif self._replay.moves:
            ends = "an illegal play was allowed to stand, so the next record goes on from the board after it"
            self._sheet.warn(entry, ends)
        self._go_on_from(entry, self._sheet.match._replace(sides=play.sides, roller=1 - entry.seat))
        self._sheet.warn(entry, why)

    def _go_on_from(self, entry: Entry, match: Match) -> None:
        """A record is a first position and legal moves, so a board that no move leads to begins another."""
        if self._replay.moves:
            self._keep_record()
            self._replay = self._new_replay()
        rules = match.rules._replace(games=match.rules.games - match.games_played)
        board = match.sides, match.roller, NO_DICE, match.cube, match.cube_owner
        self._start(entry.line, Match(rules, match.scores, match.crawford_game, Phase.TO_ROLL, *board))
        self._sheet = Scoresheet(self._replay)
