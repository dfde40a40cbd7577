"""The hunt for leaks. Two games are a viewer's twins if it was told the same of them, and must look alike."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random

from parlour.v1.words_pb2 import Words
from parlour_kit.engine import referee
from parlour_kit.engine.errors import Refusal
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.position import Played, Position
from parlour_kit.engine.turn import Outcome
from parlour_kit.library import is_view
from parlour_kit.render import ImageFormat, View, render
from parlour_kit.testing import noting, random_game, require
from parlour_server.checks.gestures import gestures_view
from parlour_server.checks.parts import check_picture
from parlour_server.checks.rules import check_move
from parlour_server.checks.words import check_told, wrong_picks
from parlour_server.messages.words import add_report, show_words

MOST_MOVES = 80
CLOSE_LOOKS = 4
"""After so many moves of a game, the slower things are compared too: pictures, gestures and refusals."""

Viewer = int | None


def check_secrets(game: AnyGame, random: Random) -> None:
    first = referee.start(game, random.choice(game.seat_counts))
    moves = [played for played in islice(random_game(first, random), MOST_MOVES) if not played.after.outcome]
    typed = sorted({played.spelling for played in moves})
    for viewer in (*range(first.setup.seat_count), None):
        twin, close_looks = first, random.sample(moves, min(len(moves), CLOSE_LOOKS))
        for played in moves:
            who = "a spectator" if viewer is None else f"seat {viewer}"
            with noting(f"showing {played.spelling!r} to {who}", played.before):
                _check_view(played, viewer, random)
                _check_concealment(played, viewer, random)
                guess = played.before.seen_by(viewer).guess(random)
                alike = _twin_move(played, viewer, [twin, guess, played.before], random)
                _compare(partial(_glance, viewer=viewer), played, alike)
                if played in close_looks:
                    _compare(partial(_close_look, viewer=viewer, typed=typed), played, alike)
            twin = alike.after


def _check_view(played: Played, viewer: Viewer, random: Random) -> None:
    seen, truth = played.seen_by(viewer), played.after
    view, guess = seen.after, seen.after.guess(random)
    check_move(seen)
    check_told(seen)
    require(view.to_move == truth.to_move, "a view must have the same seat to move")
    if viewer is not None and viewer == truth.to_move:
        require(view.turn == truth.turn, "a seat's view must give all of its moves, and no others")
    require(view.seen_by(viewer).inner == view.inner, "the view of a view must be itself")
    require(view.inner == truth.inner or guess.inner != view.inner, "guess must fill a view's blanks")
    require(not is_view(guess), "guess must leave no blank")
    require(guess.seen_by(viewer).inner == view.inner, "a guess must have the view that it was made from")


def _check_concealment(played: Played, viewer: Viewer, random: Random) -> None:
    """If the next view does not show which of two moves was made, nor may the move itself."""
    other = referee.play(played.before, random.choice(_spellings(played.before)))
    if (viewer is None or viewer != played.seat) and other.after.inner != played.after.inner:
        ours, theirs = (
            (each.after.seen_by(viewer).inner, _told(each.before, each.spelling, viewer)[1])
            for each in (played, other)
        )
        is_concealed = played.seen_by(viewer).spelling == other.seen_by(viewer).spelling
        promise = f"view_move must not tell {played.spelling!r} from {other.spelling!r}, since view does not"
        require(is_concealed or ours != theirs, promise)


def _twin_move(played: Played, viewer: Viewer, twins: Sequence[Position], random: Random) -> Played:
    """A move of which the viewer is told the same, in the first twin that has one."""
    told = _told(played.before, played.spelling, viewer)
    for twin in twins:
        spellings = _spellings(twin)
        for spelling in random.sample(spellings, len(spellings)):
            if _told(twin, spelling, viewer) == told and not twin.play(spelling).outcome:
                return referee.play(twin, spelling)
    return played


def _spellings(position: Position) -> list[str]:
    return list(getattr(position.turn, "moves", ()))


def _told(position: Position, spelling: str, viewer: Viewer) -> tuple[str, Hashable]:
    assert not isinstance(position.turn, Outcome)
    game, state, move = position.game, position.inner, position.turn.moves[spelling]
    return game.view_move(state, move, spelling, viewer), game.reveals(state, move, viewer)


def _compare(look: Callable[[Played], Iterator[tuple[str, object]]], played: Played, twin: Played) -> None:
    with noting(f"comparing it with {twin.spelling!r}", twin.before):
        for (name, ours), (_, theirs) in zip(look(played), look(twin), strict=True):
            require(ours == theirs, f"a secret leaks through {name}, unless reveals should give it")


def _glance(played: Played, viewer: Viewer) -> Iterator[tuple[str, object]]:
    seen, game, truth = played.seen_by(viewer), played.after.game, played.after.inner
    yield "the state", (seen.after.state, seen.after.text, seen.after.board)
    yield "the legal moves", (seen.after.turn, _spellings(seen.after))
    yield "the move's label or effects", (seen.label, seen.effects)
    words = Words()
    add_report(words, seen)
    show_words(words, seen.after)
    yield "the words", words
    # A session asks these of the true state, to say what resigning or a draw would come to.
    seats = [seat for seat in range(played.after.setup.seat_count) if not game.is_out(truth, seat)]
    endings = [ending for seat in seats if isinstance(ending := game.forfeit(truth, seat), Outcome)]
    chances = [game.can_win(truth, seat) for seat in seats]
    yield "forfeit, can_win or points_won", (endings, chances, game.points_won(truth))


def _close_look(played: Played, viewer: Viewer, typed: Sequence[str]) -> Iterator[tuple[str, object]]:
    view = played.after.seen_by(viewer)
    check_picture(view, View(viewer or 0))
    forms = ImageFormat.SVG, ImageFormat.TEXT
    yield "the pictures", [render(view, form, View(viewer or 0)) for form in forms]
    yield "the gestures", gestures_view(view)
    if viewer is not None and viewer == view.to_move:
        yield "a refusal", (wrong_picks(view, Random(0)), [_answer(played.after, text) for text in typed])


def _answer(position: Position, text: str) -> str:
    try:
        return referee.play(position, text).spelling
    except Refusal as refusal:
        return repr(refusal)
