// Plays every game to its end with random moves, knowing none of the rules.
//
//   node examples/play.js [http://localhost:8080 | localhost:50051]
//
// A URL is reached by REST, and host:port by gRPC. If the server has API keys, put one in PARLOUR_TOKEN.

import { createClient, SessionStatus } from "@parlour/client";
import { grpcTransport } from "@parlour/client/node";

const address = process.argv[2] ?? "http://localhost:8080";
const server = address.includes("://") ? address : grpcTransport(address);
const client = createClient(server, { token: process.env.PARLOUR_TOKEN });

for (const game of (await client.listGames()).games) {
  let { session, seatTokens } = await client.createSession({ game: game.id });
  const seats = seatTokens.map(client.withToken);
  while (session?.status === SessionStatus.ACTIVE && session.position) {
    const { toMove = 0, legalMoves } = session.position;
    const moved = await seats[toMove]?.submitMove({
      sessionId: session.id,
      move: legalMoves[Math.floor(Math.random() * legalMoves.length)],
      expectedVersion: session.version,
    });
    session = moved?.session;
  }
  console.log(`${game.id}: ${session?.outcome?.reason} in session ${session?.id}`);
}
