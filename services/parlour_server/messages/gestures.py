"""A position's gestures as the API's message, as far ahead as is cheap."""

from collections import deque
from collections.abc import Hashable, Sequence
from functools import lru_cache

from parlour.v1 import scene_pb2
from parlour_kit.engine.errors import invalid
from parlour_kit.engine.hands import Fork, Gesture, Hands, hands_of
from parlour_kit.engine.position import Position
from parlour_kit.engine.turn import Decision
from parlour_server.messages.values import effect_message

MOST_WAYS = 160
"""Past this many, forks are left to be asked for. A backgammon double can have thousands."""


def show_gestures(into: scene_pb2.Gestures, position: Position, path: Sequence[int] = ()) -> None:
    """From the fork that `path` leads to, nearest first. With no decision to make, there are none."""
    if not isinstance(position.turn, Decision):
        return
    hands = hands_of(position.game)(position, position.turn)
    first = _follow(hands, path)
    listed: dict[Gesture, int] = {}
    moves: dict[str, int] = {}
    numbers: dict[Hashable, int] = {first.key: 0}
    waiting = deque([(first, into.forks.add(move=first.move, picks=first.picks), "")])
    farther: deque[tuple[Fork, scene_pb2.Fork, str]] = deque()
    ways = 0
    while (waiting or farther) and ways < MOST_WAYS:
        fork, view, carried_to = (waiting or farther).popleft()
        used, following = [], []
        for gesture, end in hands.ways(fork):
            used.append(listed.setdefault(gesture, len(listed)))
            if isinstance(end, str):
                following.append(-moves.setdefault(end, len(moves)))
                continue
            if end.key not in numbers:
                numbers[end.key] = len(numbers)
                # One drag can take a piece through several forks, so those come before the rest.
                queue = waiting if fork is first or gesture.source == carried_to else farther
                queue.append((end, into.forks.add(move=end.move, picks=end.picks), gesture.target))
            following.append(numbers[end.key])
        view.gestures.extend(used)
        view.next.extend(following)
        ways += len(used)
    into.MergeFromString(b"".join(map(_encoded, listed)))
    into.moves.extend(moves)
    into.confirms = hands.confirms


def _follow(hands: Hands, path: Sequence[int]) -> Fork:
    fork = Fork()
    for index in path:
        ends = [end for _, end in hands.ways(fork)]
        if not 0 <= index < len(ends) or isinstance(end := ends[index], str):
            raise invalid(f"the path leads to no fork: its gesture {index} is not there, or ends the move")
        fork = end
    return fork


@lru_cache(maxsize=1 << 14)
def _encoded(gesture: Gesture) -> bytes:
    """As a Gestures message of one, since such messages are joined by joining their bytes."""
    fields = gesture._asdict()
    fields["effects"] = map(effect_message, gesture.effects)
    return scene_pb2.Gestures(gestures=[scene_pb2.Gesture(**fields)]).SerializeToString()
