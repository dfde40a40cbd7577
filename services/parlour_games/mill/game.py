"""Mill: placing, sliding and removing men, and how a game ends."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from parlour_games.mill.points import ALL, LINKS, NAMES, NEIGHBOURS, POINTS, closes_mill, in_mills, points_in
from parlour_kit import (
    Board,
    Decision,
    Effect,
    Game,
    Layout,
    Outcome,
    Pick,
    PieceKind,
    Refusal,
    Setup,
    Space,
    draw,
    flag,
    illegal,
    impossible,
    malformed,
    quoted,
    win,
)

MEN = 9
NOWHERE = -1
QUIET_LIMIT = 100
LETTERS = "abcdefghijklmnopqrstuvwx"
COLOURS = ("white", "black")

Move = tuple[int, int, int]
"""From (NOWHERE for a man in hand), to, and the man removed (NOWHERE for none)."""

_BITS = {letter: 1 << point for point, letter in enumerate(LETTERS)}
# The last row is the hand's, so that NOWHERE finds it.
_SPELLINGS = (*(tuple(f"{source}-{target}" for target in NAMES) for source in NAMES), NAMES)
_MOVE = re.compile(r"(?:([a-g][1-7])[- ]?)?([a-g][1-7])(?:x([a-g][1-7]))?")
_TEXT = re.compile(r"w:([^:]*):b:([^:]*):([0-9]):([0-9]):([wb])")
_PAYLOAD = re.compile(r"(\S+) ([0-9]{1,3}) ((?:[a-x]{2})*)")


class Men(NamedTuple):
    """`quiet` counts the moves since a removal. `slides` are those since a removal or a placing, after which
    no earlier position can return: two LETTERS each, oldest first.
    """

    placed: tuple[int, int]
    in_hand: tuple[int, int]
    seat: int
    flying: bool
    take_from_mills: bool
    quiet: int = 0
    slides: str = ""


def men_left(state: Men, seat: int) -> int:
    return state.placed[seat].bit_count() + state.in_hand[seat]


def removable(state: Men) -> tuple[int, ...]:
    enemy = state.placed[1 - state.seat]
    return points_in(enemy & ~in_mills(enemy) or (enemy if state.take_from_mills else 0))


def legal_moves(state: Men) -> dict[str, Move]:
    own = state.placed[state.seat]
    empty = ALL ^ state.placed[0] ^ state.placed[1]
    placing = state.in_hand[state.seat] > 0
    anywhere = placing or (state.flying and own.bit_count() == 3)
    moves: dict[str, Move] = {}
    for source in (NOWHERE,) if placing else points_in(own):
        staying = own if placing else own ^ 1 << source
        spellings = _SPELLINGS[source]
        for target in points_in(empty if anywhere else empty & NEIGHBOURS[source]):
            if closes_mill(staying, target) and (victims := removable(state)):
                for victim in victims:
                    moves[f"{spellings[target]}x{NAMES[victim]}"] = (source, target, victim)
            else:
                moves[spellings[target]] = (source, target, NOWHERE)
    return moves


def times_seen(slides: str) -> int:
    """How often the present position has stood, found by taking the slides back a pair at a time."""
    seen, own, enemy = 1, 0, 0
    for end in range(len(slides), 3, -4):
        own ^= _BITS[slides[end - 4]] ^ _BITS[slides[end - 3]]
        enemy ^= _BITS[slides[end - 2]] ^ _BITS[slides[end - 1]]
        if not own and not enemy:
            seen += 1
    return seen


def read_points(text: str) -> int:
    mask = 0
    for name in text.split(",") if text else []:
        if name not in POINTS:
            raise impossible(f"{quoted(name)} is not a point of the board")
        if mask >> POINTS[name] & 1:
            raise impossible(f"two men stand on {name}")
        mask |= 1 << POINTS[name]
    return mask


def broken_rule(state: Men, decision: Decision[Move], move: Move) -> Refusal:
    source, target, victim = move
    own, enemy = state.placed[state.seat], state.placed[1 - state.seat]
    if state.in_hand[state.seat] and source != NOWHERE:
        return illegal("rule.place")
    if not state.in_hand[state.seat] and source == NOWHERE:
        return illegal("rule.placed", moves=next(iter(decision.moves)))
    if source != NOWHERE and not own >> source & 1:
        return illegal("rule.none", point=NAMES[source])
    if (own | enemy) >> target & 1:
        return illegal("rule.occupied", point=NAMES[target])
    listed = [name for name, legal in decision.moves.items() if legal[:2] == (source, target)]
    if not listed:
        return illegal("rule.slide")
    if victim == NOWHERE:
        return illegal("rule.mill", moves=listed[0])
    if not closes_mill(own if source == NOWHERE else own ^ 1 << source, target):
        return illegal("rule.no_mill")
    return illegal("rule.in_mill" if enemy >> victim & 1 else "rule.no_enemy", point=NAMES[victim])


class Mill(Game[Men, Move]):
    id = "mill"
    name = "Mill"
    summary = "Nine men's morris: make lines of three to take the other side's men."
    options = (
        flag("flying", False, "A side with three men moves to any empty point."),
        flag("take_from_mills", False, "When all enemy men stand in mills, any of them may be removed."),
    )
    layout = Layout(
        width=7,
        height=7,
        spaces=tuple(Space(name, "abcdefg".index(name[0]) + 0.5, 7.5 - int(name[1])) for name in NAMES),
        piece_kinds=(PieceKind("white", "White man", "W", 0), PieceKind("black", "Black man", "B", 1)),
        links=LINKS,
    )

    def seat_names(self, seat_count: int) -> Sequence[str]:
        return ("White", "Black")

    def start(self, setup: Setup) -> Men:
        return Men((0, 0), (MEN, MEN), 0, setup.flag("flying"), setup.flag("take_from_mills"))

    def turn(self, state: Men) -> Decision[Move] | Outcome:
        for seat in (0, 1):
            if men_left(state, seat) < 3:
                return win("two_men", [1 - seat])
        moves = legal_moves(state)
        if not moves:
            return win("no_moves", [1 - state.seat])
        if times_seen(state.slides) >= 3:
            return draw("threefold_repetition")
        if state.quiet >= QUIET_LIMIT:
            return draw("fifty_moves")
        return Decision(state.seat, moves)

    def apply(self, state: Men, move: Move) -> Men:
        source, target, victim = move
        seat, in_hand = state.seat, state.in_hand
        own, enemy = state.placed[seat] | 1 << target, state.placed[1 - seat]
        if source == NOWHERE:
            in_hand = (in_hand[0], in_hand[1] - 1) if seat else (in_hand[0] - 1, in_hand[1])
            slides = ""
        else:
            own ^= 1 << source
            slides = state.slides + LETTERS[source] + LETTERS[target]
        quiet = state.quiet + 1
        if victim != NOWHERE:
            enemy ^= 1 << victim
            quiet, slides = 0, ""
        placed = (enemy, own) if seat else (own, enemy)
        return Men(placed, in_hand, 1 - seat, state.flying, state.take_from_mills, quiet, slides)

    def read_move(self, state: Men, decision: Decision[Move], text: str) -> str:
        found = _MOVE.fullmatch(text)
        if found is None:
            raise malformed(text, "rule.notation")
        for name in found.groups():
            if name and name not in POINTS:
                raise malformed(text, "rule.notation.point", point=name)
        source, target, victim = (POINTS.get(name, NOWHERE) for name in found.groups())
        for spelling, move in decision.moves.items():
            if move == (source, target, victim):
                return spelling
        raise broken_rule(state, decision, (source, target, victim))

    def write_text(self, state: Men) -> str:
        white, black = (",".join([NAMES[point] for point in points_in(men)]) for men in state.placed)
        return f"W:{white}:B:{black}:{state.in_hand[0]}:{state.in_hand[1]}:{'wb'[state.seat]}"

    def read_text(self, setup: Setup, text: str) -> Men:
        found = _TEXT.fullmatch(text.replace(" ", "").lower())
        if found is None:
            raise impossible("give each side's men, its men in hand, and who moves: W:a1,d1:B:g7:7:8:b")
        white, black = read_points(found[1]), read_points(found[2])
        if white & black:
            raise impossible(f"two men stand on {NAMES[points_in(white & black)[0]]}")
        in_hand, seat = (int(found[3]), int(found[4])), "wb".index(found[5])
        state = Men((white, black), in_hand, seat, setup.flag("flying"), setup.flag("take_from_mills"))
        most = max(men_left(state, 0), men_left(state, 1))
        if most > MEN:
            raise impossible(f"a side has at most {MEN} men, on the board and in hand")
        if most < 3:
            raise impossible("the game ends before both sides are down to two men")
        return state

    def encode(self, state: Men) -> str:
        return f"{self.write_text(state)} {state.quiet} {state.slides}"

    def decode(self, setup: Setup, payload: str) -> Men:
        found = _PAYLOAD.fullmatch(payload)
        if found is None or not len(found[3]) // 2 <= int(found[2]) <= QUIET_LIMIT:
            raise impossible("its record of the moves since a removal is wrong")
        return self.read_text(setup, found[1])._replace(quiet=int(found[2]), slides=found[3])

    def board(self, state: Men) -> Board:
        cells = [""] * len(NAMES)
        for colour, men in zip(COLOURS, state.placed, strict=True):
            for point in points_in(men):
                cells[point] = colour
        return Board(cells, counters={"in_hand_0": state.in_hand[0], "in_hand_1": state.in_hand[1]})

    def route(self, state: Men, move: Move) -> Sequence[Pick]:
        return [Pick(NAMES[point]) for point in move if point != NOWHERE]

    def preview(self, state: Men, picks: Sequence[str]) -> Board:
        """The man has moved while its player chooses whom to remove."""
        points = [NOWHERE] * bool(state.in_hand[state.seat]) + [POINTS[pick] for pick in picks]
        return self.board(self.apply(state, (points[0], points[1], NOWHERE)) if len(points) == 2 else state)

    def effects(self, state: Men, move: Move, after: Men) -> Sequence[Effect]:
        source, target, victim = ("" if point == NOWHERE else NAMES[point] for point in move)
        moved = Effect(COLOURS[state.seat], source, target)
        return [moved, Effect(COLOURS[after.seat], victim, "", captured=True)] if victim else [moved]
