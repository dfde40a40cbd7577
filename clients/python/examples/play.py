"""Plays every game to its end with random moves, knowing none of the rules.

    python examples/play.py [ADDRESS]

If the server has API keys, put one in PARLOUR_TOKEN.
"""

import os
import random
import sys

from parlour import Client
from parlour.v1.session_pb2 import SESSION_STATUS_ACTIVE, Session


def play(client: Client, game: str) -> Session:
    created = client.create_session(game=game)
    seats = [client.with_token(token) for token in created.seat_tokens]
    session = created.session
    while session.status == SESSION_STATUS_ACTIVE:
        position = session.position
        moved = seats[position.to_move].submit_move(
            session_id=session.id, move=random.choice(position.legal_moves), expected_version=session.version
        )
        session = moved.session
    return session


def main(address: str = "localhost:50051") -> None:
    with Client(address, os.environ.get("PARLOUR_TOKEN")) as client:
        for game in client.list_games().games:
            session = play(client, game.id)
            print(f"{game.id}: {session.outcome.reason} in session {session.id}")


if __name__ == "__main__":
    main(*sys.argv[1:])
