"""A position in words: alt text, and the lines under a text board."""

from collections import defaultdict

from parlour_kit.render.scene import Scene
from parlour_kit.words.telling import result
from parlour_kit.words.voice import Voice

_MOST_EFFECTS_TOLD = 4


def title(scene: Scene, seat: int) -> str:
    name, side = scene.names[seat], scene.sides[seat]
    return f"{name} ({side})" if name and name != side else side


def status(scene: Scene) -> str:
    """Whose turn it is, or how the game ended."""
    position = scene.position
    if outcome := position.outcome:
        titles = [title(scene, seat) for seat in range(len(scene.names))]
        return Voice(position.game, titles).speak(result(position, outcome)).text
    if position.to_move is None:
        return "Waiting on chance"
    return f"{title(scene, position.to_move)} to move"


def last_move(scene: Scene) -> str:
    told = []
    for effect in scene.last_move[:_MOST_EFFECTS_TOLD]:
        source, target = scene.name_of(effect.source), scene.name_of(effect.target)
        if source and target:
            told.append(f"{source} to {target}")
        elif source or target:
            told.append(f"taken from {source}" if source else f"placed on {target}")
    more = " and more" if len(scene.last_move) > _MOST_EFFECTS_TOLD else ""
    return f"Last move: {', '.join(told)}{more}" if told else ""


def dice(scene: Scene) -> str:
    return f"Dice: {' '.join(map(str, scene.dice))}" if scene.dice else ""


def counters(scene: Scene) -> str:
    return ", ".join(f"{name.replace('_', ' ')}: {n}" for name, n in scene.counters.items()).capitalize()


def alt_text(scene: Scene) -> str:
    places = defaultdict(list)
    for space, (kind, pieces) in scene.piles.items():
        places[kind].append(scene.name_of(space) + (f" ({pieces})" if pieces > 1 else ""))
    kinds = [kind for kind in scene.layout.piece_kinds if kind.id in places]
    standing = [f"{kind.name} on {', '.join(places[kind.id])}" for kind in kinds] or ["The board is empty"]
    sentences = [scene.position.game.name, status(scene), dice(scene), last_move(scene), *standing]
    return ". ".join(filter(None, [*sentences, counters(scene)])) + "."
