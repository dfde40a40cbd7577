// What one viewer sees of a session, and what they can do in it. It knows no game and no DOM.

import { Failure, randomId } from "../api";
import type { Effect, GameEvent, OfferKind, Session, Steps } from "../messages";
import { scored, sentence, told, trouble } from "../words";
import { Link, sleep } from "./link";

const MOVE_MS = 450;
const CHANCE_MS = 800;
const MOST_BEHIND = 8;
const FATAL = ["UNAUTHENTICATED", "TOKEN_REVOKED", "SESSION_NOT_FOUND"];

/** A picture, and how it came about. */
export interface Frame {
  svg: string;
  effects?: Effect[];
  thrown?: boolean;
}

export interface Host {
  changed(): void;
  emit(name: string, detail: object): void;
  rematchStarted(): void;
}

export class Table {
  readonly link: Link;
  /** The session as the picture shows it. While moves are played back, `latest` is ahead of it. */
  session?: Session;
  latest?: Session;
  frame?: Frame;
  picks: string[] = [];
  /** The last thing that happened. */
  news = "";
  /** Points just won. A match's next game starts at once, so a player is told until they have moved in it. */
  gain = "";
  /** Why the last thing that the viewer tried was refused. */
  refusal = "";
  /** Why the session cannot be shown at all. */
  trouble = "";
  offline = false;
  lastMover?: number;
  /** The steps before each pick and after the last. There are none unless the viewer is to move. */
  #steps: Steps[] = [];
  #unplayed: GameEvent[] = [];
  #view: { seat?: number; version?: number } = {};
  #drawn = "";
  #restUntil = 0;
  #queue = Promise.resolve();
  #tasks = 0;

  constructor(
    server: string,
    id: string,
    tokens: string[],
    readonly host: Host,
  ) {
    this.link = new Link(server, id, tokens, {
      advanced: (session, events) => this.#advance(session, events),
      reachable: (yes) => {
        if (this.offline === !yes || this.link.closed) return;
        this.offline = !yes;
        host.emit("connection", { connected: yes });
        host.changed();
      },
    });
    this.link.follow().catch((error) => this.#fail(Failure.of(error), true));
  }

  get busy(): boolean {
    return this.#tasks > 0;
  }

  /** The seats that the viewer plays. */
  get mine(): number[] {
    return [...this.link.seats.keys()].sort((a, b) => a - b);
  }

  /** Of those, the one that is to move or else the first still in the game. */
  get acting(): number | undefined {
    const { position, seats } = this.latest ?? {};
    return (
      this.mine.find((seat) => seat === position?.toMove) ?? this.mine.find((seat) => !seats?.[seat]?.out)
    );
  }

  get nearSeat(): number {
    return this.#view.seat ?? this.mine[0] ?? 0;
  }

  get lookingBack(): boolean {
    return this.#view.version !== undefined;
  }

  get choices(): NonNullable<Steps["nextPicks"]> {
    return this.#steps.at(-1)?.nextPicks ?? [];
  }

  look(seat?: number, version?: number): void {
    this.#view = { seat, version };
    this.#then(() => this.#refresh());
  }

  /** A click counts only in the position that it was made in, however long it waits its turn. */
  choose(id: string, name = id): void {
    const seen = this.#steps[0];
    if (!seen) return;
    this.#act(async () => {
      if (seen !== this.#steps[0]) return;
      const [before, now] = [this.#steps.at(-2), this.#steps.at(-1)];
      const offers = (steps?: Steps) => steps?.nextPicks?.some((pick) => pick.id === id);
      const onlySelected = `${before?.cells}` === `${now?.cells}`;
      if (offers(now)) await this.#pick([...this.picks, id]);
      else if (id === this.picks.at(-1)) await this.#pick(this.picks.slice(0, -1));
      else if (onlySelected && offers(before)) await this.#pick([...this.picks.slice(0, -1), id]);
      else throw new Failure(400, "ILLEGAL_PICK", `you cannot pick ${name} now: choose what is highlighted`);
    });
  }

  undoPick(): void {
    this.#act(async () => {
      if (this.picks.length) await this.#pick(this.picks.slice(0, -1));
    });
  }

  /** Plays a move in any spelling, and tells whether it was accepted. */
  play(move: string): Promise<boolean> {
    const session = this.session;
    return this.#act(() => this.#submit(move, session));
  }

  resign(): void {
    const seat = this.acting;
    this.#act(() => this.link.command("resign", seat, {}));
  }

  abort(): void {
    this.#act(() => this.link.command("abort", this.mine[0], {}));
  }

  offer(kind: OfferKind): void {
    const justMoved =
      kind === "OFFER_KIND_TAKEBACK" ? this.mine.find((seat) => seat === this.lastMover) : undefined;
    this.#act(() => this.link.command("offer", justMoved ?? this.acting ?? this.mine[0], { kind }));
  }

  answer(seats: number[], accept: boolean): void {
    const offerVersion = this.session?.offer?.version;
    this.#act(async () => {
      for (const seat of seats) await this.link.command("answer", seat, { accept, offerVersion });
    });
  }

  join(name: string, seated: (token: string, seat: number) => void): void {
    this.#act(async () => {
      const body = { name, seed: randomId() };
      const reply = await this.link.command<{ session: Session; seatToken: string; seat: number }>(
        "join",
        undefined,
        body,
      );
      seated(reply.seatToken, reply.seat);
    });
  }

  followRematch(found: (session: string, tokens: string[], watchToken?: string) => void): void {
    this.#act(async () => {
      const views = await this.link.rematch();
      const tokens = views.map((view) => view.seatTokens?.find(Boolean) ?? view.watchToken ?? "");
      if (views[0]) found(views[0].session.id, tokens.filter(Boolean), views[0].watchToken);
    });
  }

  #advance(session: Session, events: GameEvent[]): void {
    if (!this.latest && session.fairness?.waitForSeeds && session.status === "SESSION_STATUS_WAITING") {
      for (const seat of this.mine.filter((seat) => !session.seats[seat]?.seed)) {
        this.#then(() => this.link.command("seed", seat, { seed: randomId() }));
      }
    }
    this.latest = session;
    this.#unplayed.push(...events);
    this.#then(() => this.#refresh());
  }

  /** Plays back what has happened at a pace that can be followed, and then shows the session as it is. */
  async #refresh(): Promise<void> {
    const session = this.latest;
    if (!session) return;
    const events = this.#unplayed.splice(0);
    const visible = (event: GameEvent) => event.effects || event.type === "EVENT_TYPE_CHANCE";
    const beats = this.lookingBack ? [] : events.filter(visible).slice(-MOST_BEHIND);
    const last = beats.at(-1)?.version === session.positionVersion ? beats.pop() : undefined;
    if (beats.length || last) this.#clearPicks();
    for (const beat of beats) {
      await this.#show(await this.link.picture(beat.version, this.nearSeat, []), beat);
    }
    await this.#settle(session, last);
    for (const event of events) {
      this.news = told(session, event) || this.news;
      if (event.type === "EVENT_TYPE_MOVED") this.lastMover = event.seat;
      if (event.move) this.host.emit("move", { event });
    }
    const isNew = session !== this.session;
    if (isNew && this.session) {
      const acted = events.some(({ seat }) => seat !== undefined && this.mine.includes(seat));
      const stale = acted || !this.mine.length;
      this.gain = scored(this.session, session) || (stale ? "" : this.gain);
    }
    this.session = session;
    if (isNew) this.host.emit("update", { session, events });
    const types = events.map((event) => event.type);
    if (types.includes("EVENT_TYPE_FINISHED")) this.host.emit("finish", { outcome: session.outcome });
    if (types.includes("EVENT_TYPE_REMATCH_STARTED") && this.mine.length) this.host.rematchStarted();
  }

  /** Draws the session and lists its first picks, unless nothing that bears on them has changed. */
  async #settle(session: Session, cause?: GameEvent): Promise<void> {
    const { position, game, status } = session;
    const [version, seat] = [
      Math.min(this.#view.version ?? session.positionVersion, session.version),
      this.nearSeat,
    ];
    const toPlay =
      status === "SESSION_STATUS_ACTIVE" && !this.lookingBack && this.link.seats.has(position.toMove ?? -1);
    const wanted = `${version} ${seat} ${toPlay}`;
    if (wanted === this.#drawn) return;
    this.#clearPicks();
    const [svg, steps] = await Promise.all([
      this.link.picture(version, seat, []),
      toPlay && this.link.rules<Steps>(game, "steps", { state: position.state }),
    ]);
    await this.#show(svg, cause);
    this.#steps = steps ? [steps] : [];
    this.#drawn = wanted;
    this.refusal = "";
  }

  async #show(svg: string, cause?: GameEvent): Promise<void> {
    const thrown = cause?.type === "EVENT_TYPE_CHANCE";
    if (cause && this.latest) {
      await sleep(Math.max(0, this.#restUntil - Date.now()));
      this.#restUntil = Date.now() + (thrown ? CHANCE_MS : MOVE_MS);
      this.news = told(this.latest, cause);
    }
    this.frame = { svg, effects: cause?.effects, thrown };
    this.host.changed();
  }

  async #pick(picks: string[]): Promise<void> {
    const session = this.session;
    if (!session) return;
    const known = picks.length < this.picks.length ? this.#steps[picks.length] : undefined;
    const steps =
      known ??
      (await this.link.rules<Steps>(session.game, "steps", { state: session.position.state, picks }));
    if (steps.move) return this.#submit(steps.move, session);
    this.frame = { svg: await this.link.picture(session.positionVersion, this.nearSeat, picks) };
    this.#steps = [...this.#steps.slice(0, picks.length), steps];
    this.picks = picks;
  }

  async #submit(move: string, seen?: Session): Promise<void> {
    this.#restUntil = 0;
    await this.link.command("move", this.acting, { move, expectedVersion: seen?.version });
    this.#clearPicks();
  }

  #clearPicks(): void {
    this.picks = [];
    this.#steps = [];
    this.#drawn = "";
  }

  #act(task: () => Promise<unknown>): Promise<boolean> {
    return this.#then(() => {
      this.refusal = "";
      return task();
    });
  }

  /** One thing happens at a time, so no answer can overtake another. */
  #then(task: () => Promise<unknown>): Promise<boolean> {
    this.#tasks++;
    this.host.changed();
    const done = this.#queue.then(async () => {
      try {
        if (!this.link.closed) await task();
        return !this.link.closed;
      } catch (error) {
        this.#fail(Failure.of(error), !this.frame);
        return false;
      } finally {
        this.#tasks--;
        this.host.changed();
      }
    });
    this.#queue = done.then(() => {});
    return done;
  }

  #fail(failure: Failure, fatal: boolean): void {
    if (this.link.closed) return;
    const ends = fatal || FATAL.includes(failure.reason);
    if (ends) this.trouble = trouble(failure);
    else this.refusal = sentence(failure);
    this.host.emit("error", { reason: failure.reason, message: this.trouble || this.refusal, fatal: ends });
    if (ends) this.link.close();
    this.host.changed();
  }
}
