"""A game's words as the API's messages."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from parlour.v1 import words_pb2
from parlour_kit.engine.board import read_cell
from parlour_kit.engine.position import Played, Position
from parlour_kit.engine.turn import Decision
from parlour_kit.words.sentence import Argument, Sentence
from parlour_kit.words.telling import status_of, what_happened
from parlour_kit.words.voice import Voice, sides_of, sides_voice


def sentence_message(voice: Voice, sentence: Sentence) -> words_pb2.Sentence:
    """Shared between callers, who copy it into their own messages."""
    return _sentence_message(voice, sentence.key, *sentence.arguments.items())


@lru_cache(maxsize=4096)
def _sentence_message(voice: Voice, key: str, *arguments: tuple[str, Argument]) -> words_pb2.Sentence:
    spoken = voice.speak(Sentence(key, dict(arguments)))
    return words_pb2.Sentence(text=spoken.text, key=spoken.key, arguments=spoken.arguments)


def add_report(into: words_pb2.Words, played: Played) -> None:
    """For a move outside a session."""
    number = len(into.reports) + 1
    show_report(into.reports.add(version=number), sides_voice(played.before), played)


def show_words(into: words_pb2.Words, position: Position) -> None:
    """All that the rules alone can say of a position."""
    voice = sides_voice(position)
    show_turn(into, voice, position)
    show_seats(into, voice, position)


def show_turn(into: words_pb2.Words, voice: Voice, position: Position) -> None:
    words, turn = voice.words, position.turn
    into.status.CopyFrom(sentence_message(voice, status_of(position)))
    if not isinstance(turn, Decision):
        return
    into.prompt.CopyFrom(sentence_message(voice, words.prompt(position, turn)))
    for picks, prompt in words.midway_prompts(position, turn).items():
        into.midway_prompts.add(id=" ".join(picks), sentence=sentence_message(voice, prompt))
    if rule := words.rule(position, turn):
        into.rule.CopyFrom(sentence_message(voice, rule))
    for button in (*words.buttons(position, turn), *position.claims):
        into.labels.add(id=button, sentence=sentence_message(voice, words.label(position, button)))


def show_seats(into: words_pb2.Words, voice: Voice, position: Position) -> None:
    into.sides.extend(sides_of(position.game, position.setup.seat_count))
    for seat in range(position.setup.seat_count):
        if standing := voice.words.standing(position, seat):
            into.standings.append(sentence_message(voice, standing))


def show_report(into: words_pb2.Report, voice: Voice, played: Played) -> None:
    words = voice.words
    seat = words.thrower(played) if played.seat is None else played.seat
    if seat is not None:
        into.seat = seat
    into.sentences.extend([sentence_message(voice, sentence) for sentence in what_happened(played)])
    if played.is_forfeit:
        return
    into.entry, into.continues = words.entry(played)
    if end := words.round_end(played):
        view = into.round_end
        view.result.CopyFrom(sentence_message(voice, end.result))
        view.reason, view.effect_count = end.reason, effects_until(played, end.cells)
        view.winners.extend(end.winners)
        view.points.extend(end.points)
        view.cells.extend(end.cells)


def effects_until(played: Played, cells: Sequence[str]) -> int:
    """How many of the move's effects give this board. If no number does, none are to be shown before it."""
    missing: Counter[tuple[str, str]] = Counter()
    for space, old, new in zip(
        played.before.game.layout.spaces, played.before.board.cells, cells, strict=True
    ):
        for (kind, count), sign in ((read_cell(old), -1), (read_cell(new), 1)):
            missing[kind, space.id] += sign * count
    for count, effect in enumerate(played.effects, 1):
        missing[effect.piece, effect.source] += effect.pieces
        missing[effect.piece, effect.target] -= effect.pieces
        if not any(pieces for (_, space), pieces in missing.items() if space):
            return count
    return 0
