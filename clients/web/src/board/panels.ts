// What surrounds the picture: the seats above it, and the status and buttons below.

import { html, nothing, svg, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { Session } from "../messages";
import { capitalised, clockFace, nameOf, offered, spoken, status } from "../words";
import type { Picture } from "./picture";
import type { Table } from "./table";

const LOW_SECONDS = 20;

/** What the panels need of the element. */
export interface Controls {
  /** Whether the viewer is being asked to confirm a resignation. */
  resigning: boolean;
  invite?: string;
  flip(): void;
  join(name: string): void;
  followRematch(): void;
}

type Content = TemplateResult | typeof nothing;

export function seats(table: Table, session: Session, picture: Picture): Content {
  const { outcome, position } = session;
  const active = session.status === "SESSION_STATUS_ACTIVE";
  const plates = session.seats.map((seat, number) => {
    const emblem = picture.emblem(number);
    const score = position.counters?.[`score_${number}`];
    const notes = [
      seat.name && seat.side,
      seat.open && "open seat",
      seat.bot && `bot, level ${seat.bot.level ?? 3}`,
      table.mine.length === 1 && table.mine[0] === number && "you",
      seat.out && "out",
    ];
    const state = {
      turn: active && position.toMove === number,
      won: !!outcome?.winners?.includes(number),
      away: !!(seat.out || seat.open),
    };
    return html`<li class=${classMap(state)}>
      ${emblem ? html`<svg class="parlour" viewBox="-60 -60 120 120" aria-hidden="true">${svg`<use href=${emblem}></use>`}</svg>` : nothing}
      <b title=${seat.name ?? nothing}>${nameOf(session, number)}</b>
      <small>${notes.filter(Boolean).join(" · ")}</small>
      ${score === undefined ? nothing : html`<span class="score" title="Score">${score}</span>`}
      ${clock(table, number)}
    </li>`;
  });
  return html`<ul class="seats" part="seats">${plates}</ul>`;
}

export function prompt(table: Table, session: Session, controls: Controls): Content {
  const headline = table.lookingBack ? "Looking back" : status(session, table.mine);
  const warning = table.offline ? "The server cannot be reached. Trying again…" : table.refusal;
  const news = table.lookingBack ? "" : [table.gain, table.news].filter(Boolean).join(" · ");
  const labelled = table.choices.filter((pick) => pick.label);
  const canJoin = controls.invite && !table.mine.length && session.status === "SESSION_STATUS_WAITING";
  return html`<div class="prompt" part="status">
      <div class="words" role="status">
        <b class="status">${headline}</b>
        ${warning ? html`<span class="warning">${warning}</span>` : html`<span class="news">${news}</span>`}
      </div>
      <div class="buttons picks">
        ${table.picks.length ? button("Undo", () => table.undoPick()) : nothing}
        ${labelled.map(({ id, label }, index) => button(label ?? id, () => table.choose(id), index ? "" : "main"))}
      </div>
    </div>
    ${canJoin && session.seats.some((seat) => seat.open) ? joining(controls) : nothing}
    ${offer(table, session)}`;
}

export function actions(table: Table, session: Session, picture: Picture, controls: Controls): Content {
  const ask = (resigning: boolean) => () => {
    controls.resigning = resigning;
  };
  const closing = (action: () => void) => () => {
    controls.resigning = false;
    action();
  };
  const playing =
    session.status === "SESSION_STATUS_ACTIVE" && table.acting !== undefined && !table.lookingBack;
  const claims = table.choices.length ? (session.position.claims ?? []) : [];
  const claim = (move: string) =>
    button(
      capitalised(spoken(move)),
      closing(() => table.play(move)),
    );
  // Claims with a size, such as resign:2, give something up, and wait behind the Resign button.
  const concessions = claims.filter((move) => move.includes(":"));
  if (playing && controls.resigning) {
    return html`<div class="buttons actions" part="actions">
      ${concessions.map(claim)}
      ${button(
        concessions.length ? "Resign the whole match" : "Yes, resign",
        closing(() => table.resign()),
        "grave",
      )}
      ${button("Play on", ask(false))}
    </div>`;
  }
  const others = session.seats.length > 1;
  const mayOffer = !session.offer && table.mine.length > 0;
  const finished = session.status === "SESSION_STATUS_FINISHED";
  const shown = [
    ...claims.filter((move) => !concessions.includes(move)).map(claim),
    picture.turns && button("Flip", () => controls.flip()),
    playing && mayOffer && button("Take back", () => table.offer("OFFER_KIND_TAKEBACK")),
    playing && mayOffer && others && button("Offer draw", () => table.offer("OFFER_KIND_DRAW")),
    playing && button("Resign", ask(true)),
    session.status === "SESSION_STATUS_WAITING" &&
      table.mine.length > 0 &&
      button("Call off", () => table.abort()),
    finished &&
      mayOffer &&
      !session.nextSessionId &&
      button(others ? "Rematch" : "Play again", () => table.offer("OFFER_KIND_REMATCH"), "main"),
    session.nextSessionId && button("Go to the rematch", () => controls.followRematch(), "main"),
  ];
  return html`<div class="buttons actions" part="actions">${shown.filter(Boolean)}</div>`;
}

function clock(table: Table, seat: number): Content {
  const { remainingSeconds, runningSeat, deadline } = table.latest?.clock ?? {};
  let seconds = remainingSeconds?.[seat];
  if (seconds === undefined) return nothing;
  const running = runningSeat === seat;
  // During a delay the deadline is further off than the time in hand, which stands still.
  if (running && deadline)
    seconds = Math.max(0, Math.min(seconds, (Date.parse(deadline) - table.link.now) / 1000));
  const state = { clock: true, running, low: running && seconds < LOW_SECONDS };
  return html`<span role="timer" class=${classMap(state)}>${clockFace(seconds)}</span>`;
}

function offer(table: Table, session: Session): Content {
  if (!session.offer?.awaitingSeats) return nothing;
  const { kind, seat, awaitingSeats } = session.offer;
  const asked = awaitingSeats.filter((other) => table.mine.includes(other));
  const answers = asked.length
    ? [
        button("Accept", () => table.answer(asked, true), "main"),
        button("Decline", () => table.answer(asked.slice(0, 1), false)),
      ]
    : table.mine.includes(seat) && button("Withdraw", () => table.answer([seat], false));
  return html`<div class="offer" role="status">
    <span>${nameOf(session, seat)} ${kind === "OFFER_KIND_TAKEBACK" ? "asks for" : "offers"} ${offered(kind)}</span>
    <div class="buttons">${answers || nothing}</div>
  </div>`;
}

function joining(controls: Controls): Content {
  const join = (event: SubmitEvent) => {
    event.preventDefault();
    controls.join(`${new FormData(event.target as HTMLFormElement).get("name")}`.trim());
  };
  return html`<form class="offer" @submit=${join}>
    <input name="name" maxlength="40" placeholder="Your name" aria-label="Your name" autocomplete="nickname">
    <button class="main" part="button">Take a seat</button>
  </form>`;
}

let lastPressed = "";

function button(label: string, action: () => void, look = ""): TemplateResult {
  // The second half of a double click must not press the button that has taken the first one's place.
  const press = (event: MouseEvent) => {
    if (event.detail > 1 && label !== lastPressed) return;
    lastPressed = label;
    action();
  };
  return html`<button type="button" part="button" class=${look} @click=${press}>${label}</button>`;
}
