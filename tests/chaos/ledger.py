"""All that clients were told during a run."""

from collections import defaultdict
from dataclasses import dataclass, field


def mark(event):
    """An event's version and content, in little memory."""
    return event.version, hash(event.SerializeToString(deterministic=True))


@dataclass
class Told:
    """Of one session. `watched` is None if nobody watched it."""

    moves: list = field(default_factory=list)
    answered: list = field(default_factory=list)
    watched: list | None = None


class Ledger:
    def __init__(self):
        self.sessions = {}
        self.feed = defaultdict(list)
        self.errors = []
        self.moves = 0

    def created(self, answer):
        self.sessions[answer.session.id] = Told()
        return self.answered(answer)

    def answered(self, answer):
        self.sessions[answer.session.id].answered += map(mark, answer.events)
        return answer.session

    def moved(self, move, answer):
        self.moves += 1
        self.sessions[answer.session.id].moves.append(move)
        return self.answered(answer)
