// A session's page: the board, with its moves, hints, links and rules beside it.

import { fromJson, type JsonValue } from "@bufbuild/protobuf";
import { type Game, type Session, SessionSchema, SessionStatus, type Words } from "@parlour/client";
import { html } from "lit";
import { nameOf } from "../board/words";
import { cause, oneAtATime, warning } from "../study/helpers";
import { mayBegin } from "./begun-notice";
import { exampleMove } from "./example";
import "./hints";
import { Panel, setTitle } from "./parts";
import { rules } from "./rules";
import { client, SERVER } from "./server";
import { copyable, save, snippet } from "./sharing";
import {
  credential,
  holdTicket,
  isHeld,
  keepTicket,
  link,
  linkTo,
  type Ticket,
  winsForRematch,
  winsSoFar,
} from "./tickets";
import { isOver } from "./your-games";

class Room extends Panel {
  static override properties = {
    ticket: {},
    shown: { state: true },
    game: { state: true },
    version: { state: true },
    hint: { state: true },
    failure: { state: true },
    isPlayable: { state: true },
  };

  declare ticket: Ticket;
  declare shown?: Session;
  declare game?: Game;
  /** The past version on show, if any. */
  declare version?: number;
  declare hint?: string;
  declare failure?: string;
  /** Whether the snippet carries the seat tokens. */
  declare isPlayable?: boolean;

  /** The seat of the ticket's first token. */
  #seat?: number;
  #seatToken?: string;
  #words?: Words;
  #example?: unknown;
  /** A game of pure chance never has anything to give a hint about. */
  #hasHadChoice = false;

  protected override render() {
    const { session, token, watch, invite } = this.ticket;
    return html`<div class="room">
      <parlour-board server=${SERVER} .session=${session} .token=${token || (invite ? "" : watch)}
        .invite=${invite} .hint=${this.hint}
        @parlour-look=${({ detail }: CustomEvent) => this.#look(detail.version)}
        @parlour-update=${this.#update} @parlour-join=${this.#join} @parlour-rematch=${this.#rematch}></parlour-board>
      ${this.shown && this.#aside(this.shown)}
    </div>`;
  }

  #aside(session: Session) {
    const { token, invite } = this.ticket;
    const names = session.seats.map((_, seat) => nameOf({ session, words: this.#words }, seat));
    const wins = winsSoFar(this.ticket, session).map((count, seat) => `${count} by ${names[seat]}`);
    const mayReview = session.status === SessionStatus.FINISHED;
    return html`<aside>
      <h1>${this.game?.name ?? "Game"} ${token || invite ? "" : html`<small class="watching">You are watching</small>`}</h1>
      ${this.ticket.wins && names.length > 1 ? html`<p class="wins">Games won: ${wins.join(", ")}</p>` : ""}
      ${this.#invitation(session)}
      ${mayReview ? html`<a class="button main" href=${linkTo("review", this.ticket)}>Review the game</a>` : ""}
      ${this.#hints(session)}
      <parlour-moves class="card"></parlour-moves>
      <button @click=${this.#download}>Download the game</button>
      ${warning(this.failure)}
      ${this.#sharing(session)}
      ${this.game ? html`<details class="card" @toggle=${this.#addExample}><summary>How to play</summary>${this.#example}${rules(this.game)}</details>` : ""}
    </aside>`;
  }

  #invitation({ id, seats, status }: Session) {
    const { invite } = this.ticket;
    if (!invite || !isHeld(this.ticket) || status !== SessionStatus.WAITING) return "";
    if (!seats.some((seat) => seat.open)) return "";
    return html`<section class="card invitation">${copyable("Invite link", `${SERVER}/${link("play", id, { invite })}`)}
      <small>Whoever opens it may take an open seat.</small></section>`;
  }

  #hints({ position, policy, status, seats }: Session) {
    if (!policy?.allowHints || !this.ticket.token || status !== SessionStatus.ACTIVE) return "";
    const toMove = position?.toMove ?? -1;
    const isOwnTurn = this.ticket.token.includes(" ") ? !seats[toMove]?.bot : toMove === this.#seat;
    const hasChoice = (position?.legalMoves.length ?? 0) > 1;
    this.#hasHadChoice ||= hasChoice;
    if (!this.#hasHadChoice) return "";
    const mark = (move: string) => {
      this.hint = move;
    };
    const play = (move: string) => this.querySelector("parlour-board")?.play(move);
    return html`<parlour-hints label="Hint" .chosen=${this.hint} .token=${credential(this.ticket)}
      .position=${isOwnTurn && hasChoice && !this.version ? position : undefined} .mark=${mark} .play=${play}></parlour-hints>`;
  }

  #sharing({ position }: Session) {
    const { session, token, watch } = this.ticket;
    const toggle = () => {
      this.isPlayable = !this.isPlayable;
    };
    const embedded = this.isPlayable ? token : watch;
    return html`<details class="card"><summary>Share and embed</summary>
      ${watch ? copyable("Link for spectators", `${SERVER}/${link("play", session, { watch })}`) : ""}
      ${copyable("Present position", position?.text ?? "")}
      ${embedded ? copyable("Embed snippet", snippet(session, embedded), 6) : ""}
      ${token ? html`<label class="tick"><input type="checkbox" @change=${toggle}> Let an embedded board play for me</label>` : ""}
      ${
        embedded
          ? html`<small>${this.isPlayable ? "Whoever sees this snippet can play your moves. " : ""}The page's origin
        must be among the server's <code>--cors-origins</code>.</small>`
          : ""
      }
    </details>`;
  }

  #addExample(): void {
    this.#example ??= exampleMove(this.game as Game, credential(this.ticket));
    this.requestUpdate();
  }

  readonly #look = (version?: number) => {
    [this.version, this.hint] = [version, ""];
  };

  #update({ detail }: CustomEvent<{ session: JsonValue }>): void {
    const session = fromJson(SessionSchema, detail.session);
    if (session.id !== this.ticket.session) return;
    if (session.positionVersion !== this.shown?.positionVersion) this.hint = "";
    const marks = (each?: Session) => each && { isOver: isOver(each), isAwaited: mayBegin(each) };
    const isNews = JSON.stringify(marks(session)) !== JSON.stringify(marks(this.shown));
    if (isNews && isHeld(this.ticket)) holdTicket({ ...this.ticket, ...marks(session) });
    this.shown = session;
    this.#read();
  }

  readonly #read = oneAtATime(async () => {
    const [{ id, game, position, status }, { token }] = [this.shown as Session, this.ticket];
    const api = client(credential(this.ticket));
    try {
      if (token !== this.#seatToken) {
        const { seat, words } = await api.getSession({ sessionId: id, withWords: true });
        [this.#seat, this.#words, this.#seatToken] = [seat, words, token];
        this.requestUpdate();
      }
      this.game ??= (await api.getGame({ game })).game;
      const isOwnTurn = status === SessionStatus.ACTIVE && this.#seat === (position?.toMove ?? -1);
      if (this.isConnected)
        setTitle(isOwnTurn && !token.includes(" ") ? "Your turn" : "", this.game?.name ?? "");
    } catch {
      // The board reports a dead server itself, and its next update tries this again.
    }
  });

  async #download(): Promise<void> {
    try {
      save(await client(credential(this.ticket)).exportSession({ sessionId: this.ticket.session }));
      this.failure = "";
    } catch (error) {
      this.failure = cause(error);
    }
  }

  #join({ detail }: CustomEvent<{ token: string; seat: number; watchToken?: string }>): void {
    const guest = isHeld(this.ticket) ? this.ticket.guest : `${detail.seat}`;
    this.ticket = { ...this.ticket, token: detail.token, watch: detail.watchToken, guest };
    holdTicket(this.ticket);
    history.replaceState(null, "", linkTo("play", this.ticket));
    this.#read();
  }

  #rematch({ detail }: CustomEvent<{ session: string; token: string; watchToken?: string }>): void {
    const { session, watchToken: watch } = detail;
    const next = {
      session,
      token: detail.token === watch ? "" : detail.token,
      watch,
      guest: this.ticket.guest,
      wins: this.shown && winsForRematch(this.ticket, this.shown),
    };
    if (isHeld(next)) {
      keepTicket({ ...this.ticket, isOver: true, isFollowed: true, isAwaited: false });
      holdTicket(next);
    }
    location.hash = linkTo("play", next);
  }
}

customElements.define("parlour-room", Room);
