"""The board's input, run by Node with no browser, under a clumsy player and against the real rules."""

import json
import subprocess
from collections import Counter, defaultdict
from contextlib import contextmanager
from functools import cache
from random import Random

import pytest
from google.protobuf.json_format import MessageToDict

from parlour_kit.catalogue import CATALOGUE
from parlour_kit.engine import referee
from parlour_kit.engine.board import read_cell
from parlour_kit.engine.errors import Refusal
from parlour_kit.engine.hands import hands_of
from parlour_kit.engine.turn import Chance
from parlour_kit.render.scene import space_ids
from parlour_kit.testing import random_move
from parlour_kit.words.telling import explained_steps
from parlour_kit.words.words import words_of
from parlour_server.checks.gestures import gestures_view
from tests.support.servers import ROOT

pytestmark = pytest.mark.slow

ACTS = 600
# These would tell a player who has lifted a piece of their own that it is not theirs, or nothing at all.
FALSE_REASONS = ("rule.own", "rule.theirs", "rule.none_there", "rule.empty", "rule.taken", "rule.not_offered")


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    script = tmp_path_factory.mktemp("input") / "host.mjs"
    build = [ROOT / "clients/web/node_modules/.bin/esbuild", ROOT / "tests/web/input_host.js", "--bundle"]
    alias = f"--alias:@bufbuild/protobuf={ROOT}/clients/typescript/node_modules/@bufbuild/protobuf/dist/esm"
    subprocess.run([*build, alias, "--platform=node", "--format=esm", f"--outfile={script}"], check=True)
    with subprocess.Popen(["node", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
        yield node


@cache
def stage_of(game):
    kinds = [{"id": k.id} | ({} if k.seat is None else {"seat": k.seat}) for k in game.layout.piece_kinds]
    return {"spaces": space_ids(game), "pieceKinds": kinds, "premoves": hands_of(game).premoves}


class Player:
    """Plays seat 0. `seen` is what the board shows, with anything that it has just asked for."""

    def __init__(self, node, position):
        self.node, self.game = node, position.game
        self.sent = None
        self.do("new")
        self.show(position)

    def do(self, name, argument=None):
        print(json.dumps([name, argument]), file=self.node.stdin, flush=True)
        self.seen = defaultdict(lambda: None, json.loads(self.node.stdout.readline()))
        if self.seen["sent"]:
            assert not self.sent, "one move was sent after another"
            self.sent = self.seen["sent"]
            self.check_sent(name)
        if self.seen["path"]:
            self.do("fetched", MessageToDict(gestures_view(self.position, tuple(self.seen["path"]))))

    def show(self, position):
        self.position, self.sent, board = position, None, position.board
        table = {"stage": stage_of(self.game), "cells": board.cells, "seats": [0]}
        table["dice"] = list(board.dice) * (
            2 if self.game.id == "backgammon" and len({*board.dice}) == 1 else 1
        )
        gestures = MessageToDict(gestures_view(position)) if position.to_move == 0 else None
        self.do("begin", table | {"gestures": gestures})

    def check_sent(self, act):
        """The move sent is the one that the board shows, and an ending is never its first gesture."""
        assert self.sent in self.position.legal_moves
        played = referee.play(self.position, self.sent)
        end = words_of(self.game).round_end(played)
        if self.sent not in ("drop", "accept"):
            assert self.seen["cells"] == list(end.cells if end else played.after.board.cells), self.sent
        is_lost = played.after.outcome and played.after.outcome.reason == "toppled"
        assert act == "confirm" or not (is_lost or self.sent in ("drop", "accept"))

    @property
    def piles(self):
        return dict(zip(space_ids(self.game), map(read_cell, self.seen["cells"]), strict=True))

    def owns(self, space):
        return any(
            kind.seat == 0 and kind.id == self.piles[space][0] for kind in self.game.layout.piece_kinds
        )

    def tap(self, space):
        self.do("press", {"space": space})
        self.do("tap")

    def drag(self, source, target):
        self.do("press", {"space": source})
        self.do("drag")
        self.do("drop", target)

    def reason(self):
        """The server's, for what the input has just refused."""
        with pytest.raises(Refusal) as refusal:
            explained_steps(self.position, self.seen["refused"])
        return refusal.value.details


class ClumsyPlayer(Player):
    """Each act checks what a player would expect of it."""

    def __init__(self, node, game, seed):
        self.luck, self.tally = Random(seed), Counter()
        super().__init__(node, referee.start(game))

    def act(self):
        acts = {self.some_drag: 8, self.some_tap: 8, self.scroll: 1, self.some_key: 5, self.time_passes: 5}
        self.luck.choices(list(acts), list(acts.values()))[0]()

    def some_space(self):
        occupied = [space for space, (kind, _) in self.piles.items() if kind]
        kinds = self.luck.choices([self.seen["offered"], occupied, []], [4, 2, 1])[0]
        return self.luck.choice(kinds or space_ids(self.game))

    def some_drag(self):
        source = self.some_space()
        is_own = self.owns(source) and self.game.id != "elimination"  # Its pieces are only tapped.
        with self.nothing_moves():
            self.do("press", {"space": source})
            self.do("drag")
        assert not is_own or self.seen["selection"] == {"is": "carrying", "space": source}
        if self.luck.random() < 0.2:
            self.luck.choice([self.time_passes, self.some_key])()
        lifted = self.seen["selection"]["is"] == "carrying"
        assert not lifted or self.seen["selection"]["space"] == source
        target = self.luck.choice([None, *[source] * 3, *[self.some_space()] * 8])
        if lifted and target not in (source, None):
            self.carried(source, target, lambda: self.do("drop", target))
        else:
            with self.nothing_moves():
                self.do("drop", target)
                self.do("tap")  # A browser follows a mouse's drag with a click.

    def some_tap(self):
        space = self.some_space()
        self.do("press", {"space": space})
        if self.luck.random() < 0.1 and self.time_passes():
            with self.nothing_moves():
                self.do("tap")
        elif (held := self.seen["held"]) and held != space and not self.seen["confirmable"]:
            self.carried(held, space, lambda: self.do("tap"))
        else:
            before, was_sent, could_stop = self.piles, self.sent, self.seen["confirmable"]
            self.do("tap")
            if self.sent != was_sent and not could_stop:
                assert self.piles[space] != before[space] or self.game.id == "mancala"
                assert self.game.id != "mancala" or self.sent == space

    def carried(self, source, target, act):
        """That piece goes there if it was offered, and otherwise nothing moves and the reason is true."""
        before, is_offered = self.piles, target in self.seen["offered"]
        if is_offered:
            act()
            is_castling = self.game.id == "chess" and before[target][0] == "white-rook"
            assert self.piles[source][1] == before[source][1] - 1
            assert self.piles[target] != before[target]
            assert is_castling or self.piles[target][0].split("-")[0] == before[source][0].split("-")[0]
            self.tally["carried"] += 1
            return
        is_own = self.owns(source)
        with self.nothing_moves():
            act()
        if isinstance(self.seen["refused"], list) and self.seen["refused"][0] == source:
            key = self.reason()["rule_key"]
            is_borne_off = source == "off-0"
            is_false = (
                key.endswith(FALSE_REASONS) and key != "chess.rule.own" and not self.seen["refused"][2:]
            )
            assert not (is_own and is_false) or is_borne_off, (source, target, key)
            self.tally["refused"] += 1

    def scroll(self):
        with self.nothing_moves():
            self.do("press", {"space": self.some_space()})
            if self.luck.random() < 0.5:
                self.do("drag")
            self.do("cancel")
            self.do("drop", self.some_space())
            self.do("tap")

    def some_key(self):
        if self.seen["confirmable"] and self.luck.random() < 0.7:
            shown = self.seen["confirmable"]
            self.do("confirm")
            assert self.sent == shown
        elif self.seen["buttons"] and self.luck.random() < 0.8:
            self.do("button", self.luck.choice(self.seen["buttons"]))
        else:
            was_sent = self.sent
            self.do(self.luck.choice(["undo", "swap", "letGo"]))
            assert self.sent == was_sent

    def time_passes(self):
        """The server answers, or another seat moves. Tells whether the position changed."""
        position = self.position
        if self.sent and self.luck.random() < 0.1:
            self.sent = None
            self.do("answer", False)
            assert self.seen["cells"] == list(position.board.cells)
            return True
        if self.sent:
            self.tally["sent"] += 1
            position = referee.play(position, self.sent).after
        elif position.to_move == 0:
            return False
        else:
            position = referee.play(position, random_move(position, self.luck)).after
        while isinstance(position.turn, Chance):
            position = referee.play(position, random_move(position, self.luck)).after
        if position.outcome:
            self.do("letGo")
        selection = self.seen["selection"]
        self.show(referee.start(self.game) if position.outcome else position)
        if self.seen["cells"] != list(self.position.board.cells) or self.sent:
            before = dict(zip(space_ids(self.game), self.position.board.cells, strict=True))
            assert selection["is"] == "premove"
            assert before[selection["space"]]
            assert not self.piles[selection["space"]][0]
            assert self.piles[selection["target"]][0] != before[selection["target"]]
        return True

    @contextmanager
    def nothing_moves(self):
        before = self.seen["cells"], self.sent
        yield
        assert (self.seen["cells"], self.sent) == before


@pytest.mark.parametrize("game", list(CATALOGUE), ids=lambda game: game.id)
def test_the_move_sent_is_always_the_one_that_the_gesture_showed(node, game):
    player = ClumsyPlayer(node, game, seed=1)
    for _ in range(ACTS):
        player.act()
    assert player.tally["sent"] > 10


def player_at(node, game, text="", *moves):
    position = referee.start(CATALOGUE[game], text=text)
    for move in moves:
        position = referee.play(position, move).after
    return Player(node, position)


def test_a_pinned_piece_is_refused_for_its_pin_whatever_was_chosen_before(node):
    player = player_at(node, "chess", "", "d4", "e6", "Nc3", "Bb4")
    player.tap("e2")
    player.drag("c3", "e4")
    assert "pinned" in player.reason()["rule"]
    player.tap("c3")
    player.tap("e4")
    assert "pinned" in player.reason()["rule"]
    assert not player.sent


@pytest.mark.parametrize("swaps", [0, 1])
def test_a_drag_by_both_dice_does_not_hit_on_the_way(node, swaps):
    player = player_at(node, "backgammon", "", "dice:3,6", "24/15", "roll", "dice:3,2")
    for _ in range(swaps):
        player.do("swap")
    player.drag("13", "8")
    assert (player.piles["8"], player.piles["10"]) == (("white", 4), ("black", 1))


def test_one_tap_on_the_tray_bears_off_by_both_dice(node):
    player = player_at(node, "backgammon", "XGID=-B-----------------a-b-a--:0:0:-1:64:0:0:0:7:10")
    player.tap("off-0")
    player.do("confirm")
    assert player.sent == "6/off 4/off"


def test_a_drag_takes_a_whole_chain_of_jumps_unless_two_lead_there(node):
    player = player_at(node, "checkers", "B:W6,15,32:B1")
    player.drag("1", "19")
    assert player.sent == "1x10x19"
    player = player_at(node, "checkers", "B:W6,7,14,15:B2")
    player.drag("2", "18")
    assert (player.sent, player.seen["refused"]) == (None, "several_ways")


def test_a_recapture_is_premoved_by_taps_and_a_promotion_waits_for_its_piece(node):
    player = player_at(node, "chess", "", "e4", "d5", "Nc3")
    player.tap("c3")
    player.tap("e4")
    player.show(referee.play(player.position, "dxe4").after)
    assert player.sent == "c3e4"
    player = player_at(node, "chess", "7k/P7/8/8/8/8/8/K7 b - - 0 1")
    player.drag("a7", "a8")
    player.show(referee.play(player.position, "Kh7").after)
    player.do("button", "knight")
    assert player.sent == "a7a8n"
