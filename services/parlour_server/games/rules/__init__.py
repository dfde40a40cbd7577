"""Each game's rules and notation in Markdown, as GetGame serves them."""

from importlib.resources import files


def rules_text(game_id: str) -> str:
    return files("parlour_server.games.rules").joinpath(f"{game_id}.md").read_text(encoding="utf-8")
