// The connection to one session. It outlasts the server, and passes on each event once and in order.

import { Api, Failure, randomId, sessionPath } from "../api";
import type { GameEvent, Opened, Session, Update } from "../messages";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 4000;

export interface Listener {
  /** `events` lead from the session given last time to this one. */
  advanced(session: Session, events: GameEvent[]): void;
  reachable(yes: boolean): void;
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((wake) => setTimeout(wake, milliseconds));
}

export class Link {
  /** The token for each seat that is played from here. */
  readonly seats = new Map<number, string>();
  readonly #closing = new AbortController();
  readonly #api: Api;
  #version = 0;
  #unreported: GameEvent[] = [];
  #clockError = 0;

  constructor(
    server: string,
    readonly id: string,
    readonly tokens: string[],
    readonly listener: Listener,
  ) {
    this.#api = new Api(server, tokens[0], this.#closing.signal);
  }

  get closed(): boolean {
    return this.#closing.signal.aborted;
  }

  /** The time by the server's clock, in milliseconds. */
  get now(): number {
    return Date.now() - this.#clockError;
  }

  close(): void {
    this.#closing.abort();
  }

  /** Runs until it is closed, or fails in a way that waiting will not cure. */
  async follow(): Promise<void> {
    const [first = "", ...others] = this.tokens;
    const [session] = await Promise.all([this.#look(first), ...others.map((token) => this.#look(token))]);
    this.#version = session.version;
    this.listener.advanced(session, []);
    while (!this.closed) {
      await this.#persist(() =>
        this.#api.watch(sessionPath(this.id, `:watch?afterVersion=${this.#version}`), (update) => {
          this.listener.reachable(true);
          this.#receive(update);
        }),
      );
      await sleep(FIRST_WAIT_MS);
    }
  }

  /** Every try bears the same request id, so the command takes effect once. */
  async command<Reply extends Update>(verb: string, seat: number | undefined, body: object): Promise<Reply> {
    const api = this.#api.as(this.seats.get(seat ?? -1) ?? this.#api.token);
    const request = { ...body, requestId: randomId() };
    const reply = await this.#persist(() => api.json<Reply>(sessionPath(this.id, `:${verb}`), request));
    // After a gap, the watch will bring these events in their turn.
    if ((reply.events?.[0]?.version ?? Infinity) <= this.#version + 1) this.#receive(reply);
    return reply;
  }

  rules<Reply>(game: string, verb: string, body: object): Promise<Reply> {
    return this.#persist(() => this.#api.json<Reply>(`games/${encodeURIComponent(game)}:${verb}`, body));
  }

  picture(version: number, seat: number, picks: string[]): Promise<string> {
    const query = new URLSearchParams({ alt: "media", version: `${version}`, seat: `${seat}` });
    for (const pick of picks) query.append("picks", pick);
    return this.#persist(() => this.#api.text(sessionPath(this.id, `:render?${query}`)));
  }

  /** The rematch, as each of the tokens sees it. */
  rematch(): Promise<Opened[]> {
    const ask = (token: string) => this.#api.as(token).json<Opened>(sessionPath(this.id, "/rematch"));
    return Promise.all(
      (this.tokens.length ? this.tokens : [""]).map((token) => this.#persist(() => ask(token))),
    );
  }

  async #look(token: string): Promise<Session> {
    const { session, seat, serverTime } = await this.#persist(() =>
      this.#api.as(token).json<{ session: Session; seat?: number; serverTime: string }>(sessionPath(this.id)),
    );
    if (seat !== undefined) this.seats.set(seat, token);
    this.#clockError = Date.now() - Date.parse(serverTime);
    return session;
  }

  #receive({ session, events = [] }: Update): void {
    this.#unreported.push(...events.filter((event) => event.version > this.#version));
    this.#version = this.#unreported.at(-1)?.version ?? this.#version;
    if (session?.version === this.#version && this.#unreported.length) {
      this.listener.advanced(session, this.#unreported.splice(0));
    }
  }

  async #persist<Result>(attempt: () => Promise<Result>): Promise<Result> {
    for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
      const started = Date.now();
      try {
        const result = await attempt();
        this.listener.reachable(true);
        return result;
      } catch (error) {
        if (this.closed || !Failure.of(error).passing) throw error;
        this.listener.reachable(false);
        // A watch that lasted a while before it broke is worth trying again at once.
        if (Date.now() - started > LONGEST_WAIT_MS) wait = FIRST_WAIT_MS;
        await sleep(wait * (0.5 + Math.random()));
      }
    }
  }
}
