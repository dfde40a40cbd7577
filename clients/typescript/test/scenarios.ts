/** What the client must do on every transport. tests/clients/test_typescript.py runs each scenario. */

import { createClient as bareClient, type Transport } from "@connectrpc/connect";
import * as parlour from "@parlour/client";
import { all, given, same, thrown } from "./checks.js";

export type Harm = "close" | "mute" | "deafen" | "cut" | "kill" | "stop" | "start";

export interface Setting {
  scenario: string;
  isPlay?: boolean;
  /** The server's URL, and the address of a line to it that can be harmed. */
  direct: string;
  line: string;
  key: string;
}

interface Table {
  /** On the line. */
  client: parlour.Client;
  connect(options: parlour.ClientOptions): parlour.Client;
  server: string | Transport;
  /** Not on the line. */
  direct: parlour.Client;
  created: parlour.CreateSessionResponse;
  sessionId: string;
  harm(kind: Harm): Promise<void>;
}

export async function run(setting: Setting, server: string | Transport, harm: Table["harm"]): Promise<void> {
  const usual = { token: setting.key, timeoutMs: 90_000 };
  const connect: Table["connect"] = (options) => parlour.createClient(server, { ...usual, ...options });
  const [client, direct] = [connect({}), parlour.createClient(setting.direct, usual)];
  const created = await client.createSession({ game: "tic-tac-toe" });
  const table = { client, connect, server, direct, created, sessionId: given(created.session).id, harm };
  await given(SCENARIOS[setting.scenario])(table);
}

const moves = (events: parlour.Event[]) => events.map((event) => event.move).filter(Boolean);
const logged = async ({ direct, sessionId }: Table) => moves(await all(direct.events(sessionId)));

async function untilPlayed({ direct, sessionId, created }: Table): Promise<void> {
  const afterVersion = created.session?.version;
  given((await direct.listEvents({ sessionId, afterVersion, waitSeconds: 20 })).events[0]);
}

/** A browser sends no move to another origin until it has heard that it may. */
async function passPreflight({ client, sessionId }: Table): Promise<void> {
  await thrown(parlour.IllegalMove, () => client.submitMove({ sessionId, move: "?" }));
}

const SCENARIOS: Record<string, (table: Table) => Promise<void>> = {
  async typedErrors({ client, created, sessionId }) {
    const [x, o] = created.seatTokens.map(client.withToken);
    const watcher = client.withToken(created.watchToken);
    const seen = given(created.session).version;
    await client.submitMove({ sessionId, move: "5" });
    for (const [kind, reason, caller, fields] of [
      [parlour.IllegalMove, "ILLEGAL_MOVE", o, { move: "5" }],
      [parlour.IllegalMove, "MALFORMED_MOVE", o, { move: "?" }],
      [parlour.NotYourTurn, "NOT_YOUR_TURN", x, {}],
      [parlour.AccessDenied, "UNAUTHENTICATED", client.withToken(undefined), {}],
      [parlour.AccessDenied, "NOT_ALLOWED", watcher, {}],
      [parlour.NotFound, "SESSION_NOT_FOUND", client, { sessionId: "no such é?#" }],
      [parlour.InvalidRequest, "TOO_LARGE", o, { move: "1".repeat(5 << 20) }],
    ] as const) {
      const error = await thrown(kind, () => caller?.submitMove({ sessionId, move: "1", ...fields }));
      same(error.reason, reason);
    }
    const late = { sessionId, move: "1", expectedVersion: seen };
    const stale = await thrown(parlour.StaleVersion, () => client.submitMove(late));
    same([stale.currentVersion, stale.code], [seen + 1, parlour.Code.Aborted]);
  },

  async mistakes({ client, sessionId, server, harm }) {
    await harm("deafen");
    const misspelt = { sessionId, move: "5", expected_version: 1 };
    for (const [named, work] of [
      ["expected_version", () => client.submitMove(misspelt)],
      ["seat", () => client.submitMove({ sessionId, seat: 0.5 })],
      ["timeoutMs", () => client.listGames({}, { timeoutMs: Number.NaN })],
      ["token", () => client.withToken("two\nlines")],
    ] as const) {
      same((await thrown(parlour.InvalidRequest, work)).message.includes(named), true);
    }
    await thrown(TypeError, () => parlour.createClient("localhost:50051"));
    for (const id of typeof server === "string"
      ? ["", "..", `${sessionId}/events`, "a:watch", "\ud800"]
      : []) {
      await thrown(parlour.InvalidRequest, () => client.getSession({ sessionId: id }));
    }
    if (typeof server !== "string") return;
    await harm("close");
    const error = await thrown(parlour.Unavailable, () => client.listGames({}, { timeoutMs: 3000 }));
    same(error.message.startsWith(`cannot reach ${server}`), true);
  },

  async everyKindOfField({ client, sessionId }) {
    const picture = await client.renderSession({ sessionId, format: parlour.ImageFormat.PNG, width: 64 });
    same([picture.mediaType, ...picture.content.slice(0, 2)], ["image/png", 0x89, 0x50]);
    const refusal = await thrown(parlour.InvalidRequest, () =>
      client.renderSession({ sessionId, picks: ["5", "5"] }),
    );
    same(refusal.reason, "ILLEGAL_PICK");

    const options = { points: 3, crawford: false } as never;
    const match = (await client.createSession({ game: "backgammon", options })).session;
    same([match?.options.points, match?.options.crawford], ["3", "false"]);

    const player = `Zoë & "co" +${sessionId}`;
    const { session } = await client.createSession({
      game: "chess",
      seats: [{ player }, {}],
      metadata: { table_no: "♞" },
      timeControl: { baseSeconds: 600.5 },
    });
    const { sessions } = await client.listSessions({ player, myTurn: true });
    same(sessions, [session]);
    same([session?.metadata, session?.position?.toMove], [{ table_no: "♞" }, 0]);

    const content = new TextEncoder().encode("1. e4 e5 *");
    same((await client.importRecords({ game: "chess", content })).records[0]?.moves, ["e2e4", "e7e5"]);
    await client.deleteSession({ sessionId });
    await thrown(parlour.NotFound, () => client.getSession({ sessionId }));
  },

  async replyLostWithItsConnection(table) {
    await passPreflight(table);
    await table.harm("deafen");
    const answer = table.client.submitMove({ sessionId: table.sessionId, move: "5" });
    await untilPlayed(table);
    await table.harm("cut");
    same([moves((await answer).events), await logged(table)], [["5"], ["5"]]);
  },

  async replyLostInSilence(table) {
    await table.harm("mute");
    const { events } = await table.client.submitMove({ sessionId: table.sessionId, move: "5" });
    same([moves(events), await logged(table)], [["5"], ["5"]]);
  },

  async deadline(table) {
    const request = { sessionId: table.sessionId, move: "5" };
    await table.harm("deafen");
    const error = await thrown(parlour.Unavailable, () =>
      table.client.submitMove(request, { timeoutMs: 2000 }),
    );
    same(error.reason, "DEADLINE_EXCEEDED");
    await table.harm("cut");
    const { events } = await table.client.submitMove({ ...request, requestId: error.requestId });
    same([moves(events), await logged(table)], [["5"], ["5"]]);
  },

  async longPollOutlastsTheDeadline({ client, sessionId, created }) {
    const afterVersion = given(created.session).version;
    const page = await client.listEvents({ sessionId, afterVersion, waitSeconds: 3 }, { timeoutMs: 2500 });
    same([page.events, page.version], [[], afterVersion]);
  },

  async abandoning({ client, sessionId, harm }) {
    const controller = new AbortController();
    const { signal } = controller;
    const watch = client.watch(sessionId, { signal });
    await watch.next();
    await harm("deafen");
    const waiting = [watch.next(), client.listGames({}, { signal })];
    setTimeout(() => controller.abort(new RangeError()), 100);
    await Promise.all(waiting.map((each) => thrown(RangeError, () => each)));
    await thrown(RangeError, () => client.listGames({}, { signal }));
  },

  async rateLimit({ client, created, sessionId }) {
    const watcher = client.withToken(created.watchToken);
    const looks = await Promise.all(Array.from({ length: 25 }, () => watcher.getSession({ sessionId })));
    same([...new Set(looks.map((look) => look.session?.id))], [sessionId]);
  },

  async watchResumes({ client, direct, sessionId, created, harm }) {
    const watch = client.watch(sessionId, { silenceMs: 2000 });
    same((await watch.next()).value?.session, created.session);
    const seen = [...created.events];
    for (const [move, ...harms] of [
      ["1", "cut"],
      ["4", "mute"],
      ["2", "kill", "start"],
      ["5", "stop", "start"],
    ]) {
      const next = watch.next();
      const [first, ...rest] = harms as Harm[];
      await harm(given(first));
      const played = direct.submitMove({ sessionId, move });
      for (const kind of rest) await harm(kind);
      await played;
      seen.push(...((await next).value?.events ?? []));
      same(seen, await all(direct.events(sessionId)));
    }
    await direct.deleteSession({ sessionId });
    await thrown(parlour.NotFound, () => watch.next());
  },

  async watchFromTheStart({ client, sessionId }) {
    for (const move of "14253") await client.submitMove({ sessionId, move });
    const seen = [];
    for await (const { events, session } of client.watch(sessionId, { afterVersion: 0 })) {
      seen.push(...events);
      if (session?.outcome) break;
    }
    same(moves(seen), [..."14253"]);
    same(seen, await all(client.events(sessionId)));
  },

  async sight({ client, direct, sessionId }) {
    for (const options of [{}, { seat: 1, allGestures: true, otherSeats: [0] }]) {
      const expected = given((await direct.getSight({ sessionId, options })).sight);
      same((await client.getSession({ sessionId, sight: options })).sight?.scenes, expected.scenes);
      const watch = client.watch(sessionId, { sight: options });
      same((await watch.next()).value?.sight?.scenes, expected.scenes);
      await watch.return();
    }
    const misspelt = { after_version: 0 } as parlour.WatchOptions;
    await thrown(parlour.InvalidRequest, () => client.watch(sessionId, misspelt).next());
  },

  async watchThatNeverBegins({ client, connect, sessionId, harm }) {
    await thrown(parlour.AccessDenied, () => client.withToken("wrong").watch(sessionId).next());
    await harm("deafen");
    await thrown(parlour.Unavailable, () => connect({ timeoutMs: 500 }).watch(sessionId).next());
  },

  async review({ client, sessionId, created }) {
    const [game, played] = ["tic-tac-toe", [..."14253"]];
    const seat = client.withToken(created.seatTokens[0]);
    await thrown(parlour.AccessDenied, () => seat.reviewSession({ sessionId }).next());
    for (const move of played) await client.submitMove({ sessionId, move });
    const steps = await all(seat.reviewSession({ sessionId }));
    const { BEST, BLUNDER } = parlour.Grade;
    const grades = steps.map((step) => step.move?.grade ?? step.summary?.seats.length);
    same(grades, [BEST, BLUNDER, BEST, BEST, BEST, 2]);
    same((await all(client.reviewGame({ game, moves: played }))).at(-1)?.summary, steps.at(-1)?.summary);
    await thrown(parlour.IllegalMove, () => client.reviewGame({ game, moves: ["1", "1"] }).next());
    const { moves } = await client.analysePosition({ game, state: steps[4]?.move?.state, maxMoves: 1 });
    same([moves[0]?.move, moves[0]?.winIn], ["3", 1]);
  },

  async reviewThatBreaksOff({ client, harm }) {
    const moves = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O".split(" ");
    const steps = client.reviewGame({ game: "chess", moves });
    await steps.next();
    await harm("cut");
    await thrown(parlour.Unavailable, () => all(steps));
  },

  async playStream({ server, sessionId, created }) {
    const transport = typeof server === "string" ? parlour.restTransport(server) : server;
    async function* requests() {
      const request = { case: "move" as const, value: { sessionId, move: "5" } };
      yield { tag: "first", token: created.seatTokens[0], request };
    }
    const answers = await all(bareClient(parlour.SessionService, transport).play(requests())).then(
      (parts) => parts.flatMap((part) => moves(part.events)),
      (error) => error.rawMessage,
    );
    same(answers, typeof server === "string" ? "Play needs gRPC" : ["5"]);
  },
};
