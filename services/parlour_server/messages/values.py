"""The engine's values as the API's messages."""

from functools import lru_cache

from parlour.v1 import game_pb2, position_pb2
from parlour_kit.engine.board import Effect, Layout
from parlour_kit.engine.folder import how_to_play, rules_text
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.options import Option
from parlour_kit.engine.position import Played, Position
from parlour_kit.engine.turn import Chance, Decision, Outcome
from parlour_kit.words.voice import phrases_of, sides_of
from parlour_kit.words.words import spoken, words_of

_FLAG_LABELS = {"true": "Yes", "false": "No"}


def show_position(into: position_pb2.Position, position: Position, with_labels: bool = False) -> None:
    """Fills a message in place, since every move pays for this and a copy would cost as much again."""
    game, turn, board = position.game, position.turn, position.board
    into.game = game.id
    into.state = position.state
    into.text = position.text
    into.seat_count = position.setup.seat_count
    into.cells.extend(board.cells)
    if board.dice:
        into.dice.extend(board.dice)
    if board.counters:
        into.counters.update(board.counters)
    if isinstance(turn, Decision):
        into.to_move = turn.seat
        into.legal_moves.extend(turn.moves)
        if turn.claims or turn.concessions:
            into.claims.extend(position.claims)
        if turn.risks:
            into.move_risks.extend(turn.risks)
        if with_labels:
            into.move_labels.extend(
                game.label(position.inner, move, text) for text, move in turn.moves.items()
            )
    elif isinstance(turn, Chance):
        into.MergeFrom(_chance_message(tuple(turn.moves), tuple(turn.weights)))
    else:
        into.outcome.CopyFrom(outcome_message(turn))


def outcome_message(outcome: Outcome) -> position_pb2.Outcome:
    return position_pb2.Outcome(reason=outcome.reason, winners=outcome.winners, scores=outcome.scores)


@lru_cache(maxsize=4096)
def effect_message(effect: Effect) -> position_pb2.Effect:
    """Shared between callers, who copy it into their own messages."""
    piece, source, target, count, captured = effect
    return position_pb2.Effect(piece=piece, source=source, target=target, count=count, captured=captured)


def show_played(into: position_pb2.PlayedMove, played: Played) -> None:
    into.move = played.spelling
    into.label = played.label
    if played.seat is not None:
        into.seat = played.seat
    into.effects.extend([effect_message(effect) for effect in played.effects])


def summary_message(game: AnyGame) -> game_pb2.Game:
    return game_pb2.Game(
        id=game.id,
        name=game.name,
        summary=game.summary,
        min_seats=game.seat_counts[0],
        max_seats=game.seat_counts[-1],
        default_seats=game.default_seat_count,
        options=[_option_message(game, option) for option in game.options],
        sides=[game_pb2.Sides(names=sides_of(game, count)) for count in game.seat_counts],
        rules_version=game.rules_version,
        draws_are_customary=game.draws_are_customary,
        has_secrets=game.has_secrets,
    )


def game_message(game: AnyGame) -> game_pb2.Game:
    view = summary_message(game)
    view.rules = rules_text(game)
    view.how_to_play = how_to_play(game)
    view.phrases.update(phrases_of(game))
    view.layout.CopyFrom(_layout_message(game.layout))
    return view


@lru_cache(maxsize=64)
def _chance_message(moves: tuple[str, ...], weights: tuple[int, ...]) -> position_pb2.Position:
    """Most games throw the same dice every time, and copying 21 outcomes is quicker than making them."""
    outcomes = zip(moves, weights, strict=True)
    return position_pb2.Position(
        chance=[position_pb2.ChanceOutcome(move=move, weight=weight) for move, weight in outcomes]
    )


def _option_message(game: AnyGame, option: Option) -> game_pb2.Option:
    view = game_pb2.Option(
        name=option.name, description=option.description, default_value=option.default, choices=option.choices
    )
    words, key = words_of(game), f"option.{option.name}"
    view.label = words.phrases.get(key) or spoken(option.name).capitalize()
    for value in option.choices:
        usual = _FLAG_LABELS.get(value) or spoken(value).capitalize()
        view.choice_labels.append(words.phrases.get(f"{key}.{value}", usual))
    view.seat_counts.extend(words.option_seat_counts.get(option.name, ()))
    if not option.choices:
        view.minimum, view.maximum = option.minimum, option.maximum
        for phrase_key, phrase in words.phrases.items():
            if phrase_key.startswith(f"{key}."):
                view.number_labels[phrase_key.removeprefix(f"{key}.")] = phrase
    return view


def _layout_message(layout: Layout) -> game_pb2.Layout:
    return game_pb2.Layout(
        width=layout.width,
        height=layout.height,
        spaces=[game_pb2.Space(**space._asdict()) for space in layout.spaces],
        links=[game_pb2.Link(source=source, target=target) for source, target in layout.links],
        piece_kinds=[game_pb2.PieceKind(**kind._asdict()) for kind in layout.piece_kinds],
    )
