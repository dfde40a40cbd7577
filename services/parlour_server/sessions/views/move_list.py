"""A session's log as its game's players would write it down."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parlour.v1 import event_pb2 as events
from parlour.v1.event_pb2 import Event
from parlour.v1.words_pb2 import ListedTurn, Report
from parlour_kit.engine import referee
from parlour_server.access.account import in_slices
from parlour_server.messages.words import show_report
from parlour_server.sessions.model.play import CAUSES
from parlour_server.sessions.storage.loaded import Change, LoadedSession
from parlour_server.sessions.storage.reader import PAGE, SessionReader
from parlour_server.sessions.views.cutting import events_for
from parlour_server.sessions.views.narrator import Narrator
from parlour_server.sessions.views.viewer import Viewer

_ENDS = (events.EVENT_TYPE_FINISHED, events.EVENT_TYPE_ABORTED, events.EVENT_TYPE_RESULT_CORRECTED)


async def move_list(reader: SessionReader, viewer: Viewer, loaded: LoadedSession) -> list[ListedTurn]:
    session, sheet = loaded.session, _Scoresheet(viewer, await reader.change(loaded, 0, 1, with_before=True))
    for after in range(0, session.version, PAGE):
        page = await reader.events(session.id, after, min(after + PAGE, session.version))
        await in_slices(sheet.read(page))
    return sheet.turns()


class _Entry(NamedTuple):
    """One move of a turn, and the move of that turn before it."""

    turn: ListedTurn
    joins: ListedTurn | None = None


class _Scoresheet:
    def __init__(self, viewer: Viewer, creation: Change) -> None:
        self._game = creation.loaded.position.game
        self._narrator = Narrator(viewer, creation)
        self._origin = next(iter(events_for(viewer, creation))).origin
        self._first_number = 1
        self._entries: list[_Entry] = []
        self._standing: list[_Entry] = []

    def read(self, log: Sequence[Event]) -> Iterator[None]:
        """Takes the next events, and yields wherever it may be paused."""
        for event in log:
            report = self._narrator.tell(event)
            if event.type == events.EVENT_TYPE_CREATED:
                yield from self._read_origin()
            elif event.type == events.EVENT_TYPE_TAKEN_BACK:
                while self._standing and self._standing[-1].turn.version > event.restored_version:
                    self._standing.pop().turn.undone = True
            elif report and (event.type in _ENDS or (event.type in CAUSES and self._goes_on(event))):
                divider = ListedTurn(version=event.version, divider=report.sentences[-1])
                self._entries.append(_Entry(divider))
            elif report:
                self._add(report)
            yield

    def turns(self) -> list[ListedTurn]:
        """The entries, joined into turns. It is called once, at the end."""
        turns: list[ListedTurn] = []
        previous = None
        for entry in self._entries:
            turn = entry.turn
            if entry.joins is not None and entry.joins is previous and previous.undone == turn.undone:
                turns[-1].text += f" {turn.text}"
                turns[-1].version = turn.version
            else:
                turns.append(turn)
            previous = turn
        return turns

    def _read_origin(self) -> Iterator[None]:
        position, voice = referee.load(self._game, self._origin.state), self._narrator.voice
        self._first_number = voice.words.first_number(position)
        for move in self._origin.moves:
            played, report = referee.play(position, move), Report(version=1)
            show_report(report, voice, played)
            self._add(report)
            position = played.after
            yield

    def _add(self, report: Report) -> None:
        if report.entry:
            seat = report.seat if report.HasField("seat") else None
            turn = ListedTurn(seat=seat, text=report.entry, version=report.version)
            last = self._standing[-1].turn if self._standing else None
            joins = report.continues and last and last.text and last.seat == turn.seat
            if last is None:
                turn.number = self._first_number
            else:
                # A divider has no number, so the rows after it count from 1.
                turn.number = last.number + (not joins and (not last.text or turn.seat <= last.seat))
            self._stand(_Entry(turn, last if joins else None))
        if report.HasField("round_end"):
            self._stand(_Entry(ListedTurn(version=report.version, divider=report.round_end.result)))

    def _stand(self, entry: _Entry) -> None:
        self._entries.append(entry)
        self._standing.append(entry)

    def _goes_on(self, event: Event) -> bool:
        return bool(event.state) and not referee.load(self._game, event.state).outcome
