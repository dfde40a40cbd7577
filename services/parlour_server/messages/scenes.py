"""A drawing as the API's messages: its stage, which is sent once, and a small scene for each position."""

import re
from functools import lru_cache
from hashlib import sha256

from parlour.v1 import game_pb2, scene_pb2
from parlour_kit.engine.catalogue import Catalogue
from parlour_kit.engine.errors import Reason, Refusal, quoted
from parlour_kit.engine.hands import hands_of
from parlour_kit.engine.position import Position
from parlour_kit.render import palette
from parlour_kit.render.drawing import drawing_of, props_of, stage_of, vantage_of
from parlour_kit.render.scene import View, scene_of, space_ids
from parlour_kit.render.stage import Vantage
from parlour_kit.render.svg import tag
from parlour_kit.render.wood import FINISHES
from parlour_server.messages.json_out import to_json

STAGES = "/stages/"

_PATH = re.compile(STAGES + r"([^/]+)/([0-9]{1,3})-([0-9]{1,3})-([0-9]{1,6})\.[0-9a-f]+")


def show_scene(into: scene_pb2.Scene, position: Position, seat: int) -> None:
    scene = scene_of(position, View(seat), {})
    vantage = vantage_of(scene)
    props = props_of(scene, vantage)
    into.stage = stage_path(vantage)
    into.under = "".join([part.element for part in props.under])
    into.over = "".join([part.element for part in props.over])
    if props.dice:
        into.dice.extend(props.dice)
        into.thrower = props.thrower
    for haul in props.hauls:
        if haul.cells or haul.lead:
            into.hauls.add(seat=haul.seat, cells=haul.cells, lead=haul.lead)


@lru_cache(maxsize=1024)
def stage_path(vantage: Vantage) -> str:
    """It ends in a digest, so a changed drawing has a new address."""
    game, seat_count, seat, variant = vantage
    return f"{STAGES}{game.id}/{seat_count}-{seat}-{variant}.{sha256(stage_json(vantage)).hexdigest()[:8]}"


def read_stage_path(catalogue: Catalogue, path: str) -> Vantage:
    if found := _PATH.fullmatch(path):
        game, (seat_count, seat, variant) = catalogue[found[1]], map(int, found.groups()[1:])
        drawing = drawing_of(game)
        sides = seat_count if drawing.turns else 1
        if seat_count in game.seat_counts and seat < sides and variant in drawing.variants:
            return Vantage(game, seat_count, seat, variant)
    raise Refusal(Reason.UNKNOWN_ROUTE, f"there is no stage {quoted(path)}")


@lru_cache(maxsize=256)
def stage_json(vantage: Vantage) -> bytes:
    game, stage, drawing = vantage.game, stage_of(vantage), drawing_of(vantage.game)
    art = (tag("g", markup, id=f"{game.id}-{look}") for look, markup in stage.art.items())
    view = scene_pb2.Stage(
        name=game.name,
        draws_are_customary=game.draws_are_customary,
        has_secrets=game.has_secrets,
        height=stage.height,
        backdrop=palette.style() + tag("defs", *FINISHES.values(), *art) + stage.backdrop,
        look_prefix=f"{game.id}-",
        dice_rows=[scene_pb2.DiceRow(**row._asdict()) for row in stage.dice_rows],
        piece_kinds=[game_pb2.PieceKind(**kind._asdict()) for kind in game.layout.piece_kinds],
        spaces=space_ids(game),
        turns=drawing.turns,
        mirrors=drawing.mirrors,
        solid=stage.solid,
        premoves=hands_of(game).premoves,
    )
    aliases = drawing.aliases(vantage.seat)
    for space, (x, y, outline, mark, slots, tally, distances) in stage.spots.items():
        view.spots.add(
            space=space,
            name=aliases.get(space, space),
            x=x,
            y=y,
            outline=tag(outline.name, **outline.geometry),
            mark=tag(mark.name, **mark.geometry),
            slots=[{**slot._asdict(), "x": round(slot.x), "y": round(slot.y)} for slot in slots],
            tally=tally and tally._asdict(),
            distances=distances,
        )
    return to_json(view)
