"""The 121-hole star. Holes count from 0 here, row by row from the north tip."""

ROW_LENGTHS = (1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1)
PEGS = 10
EMPTY = "."

PLACES = tuple((row, x) for row, length in enumerate(ROW_LENGTHS) for x in range(1 - length, length, 2))
"""Each hole's row, and its distance east of the centre line in half steps."""

_HOLE_AT = {place: hole for hole, place in enumerate(PLACES)}
_DIRECTIONS = ((-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1))
_TIPS = ((0, 0), (4, 12), (12, 12), (16, 0), (12, -12), (4, -12))

NAMES = tuple(str(hole + 1) for hole in range(len(PLACES)))
NEIGHBOURS = tuple(
    tuple(_HOLE_AT[row + down, x + east] for down, east in _DIRECTIONS if (row + down, x + east) in _HOLE_AT)
    for row, x in PLACES
)
HOPS = tuple(
    tuple(
        (_HOLE_AT[row + down, x + east], _HOLE_AT[row + 2 * down, x + 2 * east])
        for down, east in _DIRECTIONS
        if (row + down, x + east) in _HOLE_AT and (row + 2 * down, x + 2 * east) in _HOLE_AT
    )
    for row, x in PLACES
)
"""From each hole: the hole hopped over, and the one landed in."""

COLOURS = ("Red", "Blue", "Yellow", "Green", "White", "Black")  # Of each seat's pegs.
CORNER_NAMES = ("North", "North-east", "South-east", "South", "South-west", "North-west")


def steps_between(first: int, second: int) -> int:
    rows, half_steps = abs(PLACES[first][0] - PLACES[second][0]), abs(PLACES[first][1] - PLACES[second][1])
    return max(rows, (rows + half_steps) // 2)


STEPS_TO_TIP = tuple([steps_between(hole, _HOLE_AT[tip]) for hole in _HOLE_AT.values()] for tip in _TIPS)
CORNERS = tuple(tuple(hole for hole, steps in enumerate(to_tip) if steps < 4) for to_tip in STEPS_TO_TIP)

HOMES = {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 5: (0, 1, 2, 3, 4), 6: (0, 1, 2, 3, 4, 5)}
"""For each seat count, each seat's corner."""
TARGETS = {count: tuple((corner + 3) % 6 for corner in homes) for count, homes in HOMES.items()}


def hop_chains(holes: str, source: int) -> dict[int, int]:
    """Each hole that hops can reach, with the hole before it on a shortest chain."""
    came_from: dict[int, int] = {}
    reached = [source]
    for hole in reached:
        for over, landing in HOPS[hole]:
            if holes[over] != EMPTY and holes[landing] == EMPTY and landing not in came_from:
                came_from[landing] = hole
                reached.append(landing)
    return came_from
