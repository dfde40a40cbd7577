// <parlour-board>: any session of any game, to play or to watch. docs/embedding.md describes it.

import { toJson } from "@bufbuild/protobuf";
import { OfferKind, type Position, PositionSchema, SessionSchema } from "@parlour/client";
import { html, LitElement, type PropertyValues } from "lit";
import { recall, recallSeat, remember, rememberSeat } from "../memory";
import type { BoardElement, GameRecord, JsonObject, Phrases } from "../types";
import { actions, type Controls } from "./actions";
import { Keyboard } from "./keyboard";
import { ENGLISH, type Language } from "./language";
import { Log } from "./log";
import { Picture } from "./picture";
import { pictureViewOf } from "./picture-view";
import { playerBars } from "./player-bars";
import { Pointer } from "./pointer";
import { message, prompt } from "./prompt";
import { HOME, loadStudy, loadTranslation, type Study } from "./scripts";
import { makeSound } from "./sounds";
import { styles } from "./styles";
import type { Translations } from "./translation";
import { Viewer } from "./viewer";

const TICK_MS = 200;
const OFFERS = { draw: OfferKind.DRAW, takeback: OfferKind.TAKEBACK, rematch: OfferKind.REMATCH };

export class ParlourBoard extends LitElement implements BoardElement, Controls {
  static override properties = {
    server: {},
    session: { reflect: true },
    token: {},
    invite: {},
    record: {},
    game: {},
    home: {},
    seat: { type: Number },
    version: { type: Number },
    hint: {},
    muted: { type: Boolean },
    phrases: {},
    // The browser's own property sets the attribute, which is all that needs watching.
    langAttribute: { attribute: "lang" },
    asking: { state: true },
  };

  declare server?: string;
  declare session?: string;
  declare token?: string;
  declare invite?: string;
  declare record?: GameRecord;
  declare game?: string;
  declare home?: "left" | "right";
  declare seat?: number;
  declare version?: number;
  declare hint?: string;
  declare muted?: boolean;
  declare phrases?: Phrases | string;
  declare asking?: string;

  #viewer?: Viewer;
  /** The tokens and side that it is following with. None while it is out of the page. */
  #following = "";
  #ticker?: number;
  /** What shows a record, once it has been fetched. */
  #study?: Study;
  #translations?: Translations;
  #awaitsPhrases = false;
  #position?: string;
  #hadFocus = false;
  #unheard: CustomEvent[] = [];
  readonly #picture = new Picture();
  readonly #log = new Log();
  readonly #keyboard: Keyboard;

  constructor() {
    super();
    const input = () => (this.version ? undefined : this.#viewer?.input);
    new Pointer(this.#picture, input);
    this.#keyboard = new Keyboard(this.#picture, input, () => this.version && this.lookAt(undefined));
  }

  /** The session as the board shows it, in the API's JSON. */
  get current(): JsonObject | undefined {
    const session = this.#viewer?.session;
    return session && (toJson(SessionSchema, session) as JsonObject);
  }

  /** For the move list and the review. */
  get viewer(): Viewer | undefined {
    return this.#viewer;
  }

  get isMuted(): boolean {
    return this.muted ?? recall<boolean>("muted") ?? false;
  }

  get isMirrored(): boolean {
    return (this.home ?? recall("home")) === "left";
  }

  get serverAddress(): string {
    return this.server || HOME;
  }

  languageOf(game = ""): Language {
    return this.#translations?.(game, this.closest<HTMLElement>("[lang]")?.lang ?? "") ?? ENGLISH;
  }

  /** Plays a typed move, and tells whether it was accepted. */
  async play(move: string): Promise<boolean> {
    return (await this.#viewer?.commands.play(move)) ?? false;
  }

  async resign(): Promise<boolean> {
    return !!(await this.#viewer?.commands.resign());
  }

  async callOff(): Promise<boolean> {
    return !!(await this.#viewer?.commands.abort());
  }

  async offer(kind: keyof typeof OFFERS): Promise<boolean> {
    const seat = kind === "takeback" ? this.#viewer?.takebackSeat : undefined;
    return !!(await this.#viewer?.commands.offer(OFFERS[kind], seat));
  }

  async answer(accept: boolean): Promise<boolean> {
    return !!(await this.#viewer?.commands.answer(accept));
  }

  ask(id?: string): void {
    this.asking = id;
  }

  flip(): void {
    const { nearSeat = 0, session } = this.#viewer ?? {};
    if (session) this.seat = (nearSeat + 1) % session.seats.length;
  }

  toggleSound(): void {
    this.muted = !this.isMuted;
    remember("muted", this.muted);
  }

  mirror(): void {
    this.home = this.isMirrored ? "right" : "left";
    remember("home", this.home);
  }

  lookAt(version?: number): void {
    this.version = version;
    this.emit("look", { version });
  }

  join(name: string): void {
    this.#viewer?.commands.join(name);
  }

  followRematch(): void {
    this.#viewer?.commands.followRematch((session, tokens, watchToken) => {
      Object.assign(this, {
        session,
        token: tokens.join(" "),
        invite: "",
        seat: undefined,
        version: undefined,
      });
      this.emit("rematch", { session, token: this.token, watchToken });
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const isTimed = () => this.#viewer?.latest?.clock?.deadline ?? this.#viewer?.presence?.forfeitTime;
    this.#ticker = setInterval(() => isTimed() && this.requestUpdate(), TICK_MS);
    this.requestUpdate();
  }

  /** An element that is only being moved is back before the update, and so never stops watching. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#ticker);
    this.requestUpdate();
  }

  /** A constructed style sheet would be lost when the element is moved to another document. */
  protected override createRenderRoot() {
    const root = super.createRenderRoot();
    root.append(Object.assign(document.createElement("style"), { textContent: styles.join("") }));
    return root;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("phrases")) this.#translate(this.phrases);
    const viewer = this.#viewerNow();
    if (this.#unheard.length) queueMicrotask(() => this.#dispatch());
    if (changed.has("version") || changed.has("session")) viewer?.lookback.show(this.version || undefined);
    if (changed.has("hint")) viewer?.lookback.showHint(this.hint ?? "");
    const { session, frame } = viewer?.past ?? { session: viewer?.session, frame: viewer?.playback.frame };
    if (viewer && session && frame)
      this.#picture.show(pictureViewOf(viewer, session, frame), this.isMirrored);
    if (!viewer && this.record && !this.#study) this.#loadStudy();
    this.#picture.element.ariaBusy = `${viewer?.busy ?? false}`;
    this.#hadFocus = !!this.shadowRoot?.activeElement;
  }

  protected override render() {
    const [viewer, { say }] = [this.#viewer, this.languageOf()];
    if (!viewer?.session && this.#awaitsPhrases) return message("");
    if (!viewer && this.record && this.#study) return this.#study.showRecord(this, this.#picture);
    const [session, frame] = [viewer?.session, viewer?.past?.frame ?? viewer?.playback.frame];
    if (!viewer || viewer.fatalError || !session || !frame) {
      const waiting = say(viewer?.offline ? "offline" : "loading");
      return message(viewer?.fatalError || (viewer || this.record ? waiting : say("no_session")));
    }
    const pictured = viewer.past?.session ?? session;
    return html`<div class="whole ${viewer.offline ? "offline" : ""}" style="--shape: ${this.#picture.shape}">
      ${playerBars(viewer, pictured, frame, "far")}
      ${this.#picture.element}
      ${playerBars(viewer, pictured, frame, "near")}
      <div class="panel">${prompt(viewer, session, this, this.#log)}${actions(viewer, session, frame.stage, this)}</div>
    </div>`;
  }

  protected override updated(): void {
    // A button that had the focus has gone, and a keyboard player should not be thrown out of the game.
    if (this.#hadFocus && !this.shadowRoot?.activeElement)
      this.#picture.element.focus({ preventScroll: true });
    this.#keyboard.settle();
    const shown = this.#viewer?.past?.session ?? this.#viewer?.session;
    if (shown?.position) this.announce(shown.position, shown.positionVersion);
  }

  /** Tells the page of the position on show, if it is a new one. */
  announce(position: Position, version: number): void {
    const key = `${this.session} ${version} ${position.state}`;
    if (key === this.#position) return;
    this.#position = key;
    this.emit("position", { position: toJson(PositionSchema, position), version });
  }

  async #translate(phrases?: Phrases | string): Promise<void> {
    this.#awaitsPhrases = !!phrases && !this.#translations;
    const translations = !phrases
      ? undefined
      : await loadTranslation()
          .then(({ translationsOf }) => translationsOf(phrases))
          .catch(
            (error) =>
              void this.emit("error", {
                reason: "INVALID_PHRASES",
                message: ENGLISH.cause(error),
                fatal: false,
              }),
          );
    if (phrases !== this.phrases) return;
    [this.#translations, this.#awaitsPhrases] = [translations, false];
    this.requestUpdate();
  }

  async #loadStudy(): Promise<void> {
    this.#study = await loadStudy().catch((error) => ({
      showRecord: () => message(this.languageOf().cause(error)),
    }));
    this.requestUpdate();
  }

  /** Only another server or session begins anew. */
  #viewerNow(): Viewer | undefined {
    const [server, id] = [this.serverAddress, this.session];
    if (
      this.#viewer &&
      (this.#viewer.connection.server !== server || this.#viewer.connection.sessionId !== id)
    ) {
      this.#leave();
    }
    if (!id) return undefined;
    this.#viewer ??= new Viewer(server, id, {
      changed: () => this.requestUpdate(),
      languageOf: (game) => this.languageOf(game),
      emit: (name, detail) => this.emit(name, detail),
      // After the paint, since the first sound has the audio device to open. A hidden page has no paint.
      sound: (sound) => {
        const make = () => this.isMuted || setTimeout(() => makeSound(sound));
        document.hidden ? make() : requestAnimationFrame(make);
      },
      joined: (token, seat, watchToken) => {
        rememberSeat(id, token);
        if (id !== this.session) return;
        this.token = token;
        this.emit("join", { token, seat, watchToken });
      },
      rematchStarted: () => this.followRematch(),
      beginAnew: () => {
        this.#leave();
        this.requestUpdate();
      },
    });
    const held = this.token || (this.invite && (recallSeat(id) ?? this.invite)) || "";
    const following = this.isConnected ? `${held}/${this.seat}` : "";
    // What the server first says must not come before the words to say it in.
    const isEarly = this.#awaitsPhrases && !this.#following;
    if (isEarly || following === this.#following) return this.#viewer;
    this.#following = following;
    if (following) this.#viewer.follow(held.split(/\s+/).filter(Boolean), this.seat ?? undefined);
    else this.#viewer.pause();
    if (following && held && held === this.invite) this.#viewer.commands.join();
    return this.#viewer;
  }

  #leave(): void {
    this.#viewer?.close();
    [this.#viewer, this.#following, this.asking] = [undefined, "", undefined];
  }

  /** Out of the page an event would not bubble, so it waits. */
  emit(name: string, detail: object): void {
    this.#unheard.push(new CustomEvent(`parlour-${name}`, { detail, bubbles: true, composed: true }));
    this.#dispatch();
  }

  #dispatch(): void {
    while (this.isConnected && this.#unheard.length) this.dispatchEvent(this.#unheard.shift() as CustomEvent);
  }
}

if (!customElements.get("parlour-board")) customElements.define("parlour-board", ParlourBoard);
