// <parlour-board>: any session of any game, to play or to watch. docs/embedding.md describes it.

import { html, LitElement, nothing, type PropertyValues } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { recallSeat, rememberSeat } from "../memory";
import type { Session } from "../messages";
import { actions, type Controls, prompt, seats } from "./panels";
import { Picture } from "./picture";
import { styles } from "./styles";
import { Table } from "./table";

const TICK_MS = 200;
const SCRIPT = document.currentScript?.getAttribute("src");
const HOME = SCRIPT?.replace(/[^/]*(\?.*)?$/, "") || "/";

export class ParlourBoard extends LitElement implements Controls {
  static override styles = styles;
  static override properties = {
    server: {},
    session: { reflect: true },
    token: {},
    invite: {},
    seat: { type: Number },
    version: { type: Number },
    resigning: { state: true },
  };

  declare server?: string;
  declare session?: string;
  declare token?: string;
  declare invite?: string;
  declare seat?: number;
  declare version?: number;
  declare resigning: boolean;

  #table?: Table;
  #ticker?: number;
  #hadFocus = false;
  readonly #picture = new Picture({
    choose: (space, name) => this.#table?.choose(space, name),
    undoPick: () => this.#table?.undoPick(),
  });

  /** The session as the board shows it. */
  get current(): Session | undefined {
    return this.#table?.session;
  }

  /** Plays a typed move, and tells whether it was accepted. */
  async play(move: string): Promise<boolean> {
    return (await this.#table?.play(move)) ?? false;
  }

  flip(): void {
    if (this.#table && this.current) this.seat = (this.#table.nearSeat + 1) % this.current.seats.length;
  }

  join(name: string): void {
    this.#table?.join(name, (token, seat) => {
      if (this.session) rememberSeat(this.session, token);
      this.token = token;
      this.#emit("join", { token, seat });
    });
  }

  followRematch(): void {
    this.#table?.followRematch((session, tokens, watchToken) => {
      Object.assign(this, {
        session,
        token: tokens.join(" "),
        invite: "",
        seat: undefined,
        version: undefined,
      });
      this.#emit("rematch", { session, token: this.token, watchToken });
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#ticker = setInterval(() => this.#table?.latest?.clock?.deadline && this.requestUpdate(), TICK_MS);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#ticker);
    this.#leave();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (["server", "session", "token", "invite"].some((name) => changed.has(name))) this.#leave();
    const sitting = !this.#table && this.isConnected && this.session;
    if (sitting) this.#table = this.#sit(sitting);
    if (sitting || changed.has("seat") || changed.has("version")) {
      this.#table?.look(this.seat ?? undefined, this.version || undefined);
    }
    const table = this.#table;
    const spaces = table?.choices.filter((pick) => !pick.label).map((pick) => pick.id) ?? [];
    this.#picture.show(table?.frame, spaces, !!table?.picks.length);
    this.#picture.element.ariaBusy = `${table?.busy ?? false}`;
    this.#hadFocus = !!this.shadowRoot?.activeElement;
  }

  protected override render() {
    const table = this.#table;
    const session = table?.session;
    if (!table || table.trouble || !session) {
      const waiting = table?.offline
        ? "The server cannot be reached. Trying again…"
        : "Setting up the board…";
      const message = table ? table.trouble || waiting : "No session is given.";
      return html`<p class="message" part="message" role="status">${message}</p>`;
    }
    return html`<div class="table ${table.offline ? "offline" : ""}" style=${styleMap({ "--shape": this.#picture.shape })}>
      ${seats(table, session, this.#picture)}
      ${table.frame ? this.#picture.element : nothing}
      ${prompt(table, session, this)}
      ${actions(table, session, this.#picture, this)}
    </div>`;
  }

  protected override updated(): void {
    // A button that had the focus has gone, and a keyboard player should not be thrown out of the game.
    if (this.#hadFocus && !this.shadowRoot?.activeElement)
      this.#picture.element.focus({ preventScroll: true });
  }

  #sit(session: string): Table {
    const held = this.token || (this.invite && (recallSeat(session) ?? this.invite)) || "";
    return new Table(this.server || HOME, session, held.split(/\s+/).filter(Boolean), {
      changed: () => this.requestUpdate(),
      emit: (name, detail) => this.#emit(name, detail),
      rematchStarted: () => this.followRematch(),
    });
  }

  #leave(): void {
    this.#table?.link.close();
    this.#table = undefined;
    this.resigning = false;
  }

  #emit(name: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(`parlour-${name}`, { detail, bubbles: true, composed: true }));
  }
}

if (!customElements.get("parlour-board")) customElements.define("parlour-board", ParlourBoard);
