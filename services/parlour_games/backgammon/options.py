"""The options that a caller sets, and the rules that they make."""

from typing import Final

from parlour_games.backgammon.checkers import NACKGAMMON, START
from parlour_games.backgammon.match import MAX_CUBE, MAX_GAMES, MAX_LENGTH, MAX_TURNS_OF_CUBE, Rules
from parlour_kit import Reason, Refusal, Setup, added, choice, flag, number

_CUBE_LIMITS: Final = tuple(str(MAX_CUBE >> turns) for turns in range(MAX_TURNS_OF_CUBE))

OPTIONS: Final = (
    number("points", 10, 0, MAX_LENGTH, "The points that win the match; 0 is money play."),
    flag("cube", True, "Play with the doubling cube."),
    flag("crawford", True, "No doubling in the game after a side first comes within a point of winning."),
    choice("triple", ("bar_or_home", "bar"), "Where a loser's checker turns a gammon into a backgammon."),
    added(choice("start", ("standard", "nackgammon"), "Nackgammon starts with four checkers at the back.")),
    added(flag("jacoby", False, "Gammons count singly until the cube has been turned.")),
    added(choice("cube_limit", _CUBE_LIMITS, "The highest value of the cube.")),
    added(number("games", 1, 1, MAX_GAMES, "Money play: the number of games, with a running score.")),
    added(number("beavers", 0, 0, 2, "Money play: 1 allows a beaver, and 2 a raccoon as well.")),
    added(
        number(
            "automatic_doubles",
            0,
            0,
            MAX_TURNS_OF_CUBE,
            "Money play: up to this many tied opening throws each double the cube.",
        )
    ),
)


def rules_of(setup: Setup) -> Rules:
    options = setup.options
    return Rules(
        length=int(options["points"]),
        cube=options["cube"] == "true",
        crawford=options["crawford"] == "true",
        triple_in_home=options["triple"] == "bar_or_home",
        start=START if options["start"] == "standard" else NACKGAMMON,
        jacoby=options["jacoby"] == "true",
        cube_limit=int(options["cube_limit"]),
        games=int(options["games"]),
        beavers=int(options["beavers"]),
        automatic_doubles=int(options["automatic_doubles"]),
    )


def options_of(rules: Rules) -> dict[str, str]:
    values = {
        "points": rules.length,
        "cube": rules.cube,
        "crawford": rules.crawford,
        "triple": "bar_or_home" if rules.triple_in_home else "bar",
        "start": "standard" if rules.start == START else "nackgammon",
        "jacoby": rules.jacoby,
        "cube_limit": rules.cube_limit,
        "games": rules.games,
        "beavers": rules.beavers,
        "automatic_doubles": rules.automatic_doubles,
    }
    return {name: str(value).lower() for name, value in values.items()}


def check_rules(rules: Rules) -> Rules:
    """Refuse an option that could have no effect, so that the options say what is played."""
    if rules.games > 1 or rules.beavers or rules.automatic_doubles:
        name = "beavers" if rules.beavers else "automatic_doubles" if rules.automatic_doubles else "games"
        if rules.length:
            raise _misplaced(name, f"is for money play, with points=0, and this is a match to {rules.length}")
        if name != "games" and not rules.cube:
            raise _misplaced(name, "needs the cube, but the option cube is false")
    return rules


def _misplaced(name: str, why: str) -> Refusal:
    return Refusal(Reason.INVALID_OPTION, f"option {name} {why}", {"option": name})
