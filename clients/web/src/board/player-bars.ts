// Each player's name, score, clock and presence, on their own side of the board.

import { type Session, SessionStatus } from "@parlour/client";
import { html, nothing, svg } from "lit";
import { readCell } from "./cells";
import { timeInHand } from "./clocks";
import type { Language } from "./language";
import type { Frame } from "./playback";
import type { Viewer } from "./viewer";
import { clockFace, nameOf, sideOf } from "./words";

const LOW_SECONDS = 20;

type Side = "near" | "far";

export function playerBars(viewer: Viewer, session: Session, frame: Frame, side: Side) {
  return barsOn(side, session.seats.length, viewer.nearSeat, (seat) =>
    playerBar(viewer, session, frame, seat),
  );
}

/** The near seat's bar goes under the board, and the others above it. */
export function barsOn(side: Side, count: number, nearSeat: number, bar: (seat: number) => unknown) {
  const inTurn = Array.from({ length: count }, (_, step) => (nearSeat + step) % count);
  const seats = side === "near" ? inTurn.slice(0, 1) : inTurn.slice(1);
  if (!seats.length) return nothing;
  return html`<ul class="seats ${side} ${seats.length > 1 ? "many" : ""}" part="seats">
    ${seats.map(bar)}
  </ul>`;
}

function playerBar(viewer: Viewer, session: Session, frame: Frame, number: number) {
  const { outcome, position, seats, status } = session;
  const { language } = viewer;
  const { say, said } = language;
  const { name, open, bot, out } = seats[number] ?? {};
  const counted = position?.counters[`score_${number}`];
  const gained = (!viewer.past && viewer.playback.gains[number]) || 0;
  const score = counted === undefined ? counted : (outcome?.scores[number] ?? counted + gained);
  const isOwn = viewer.ownSeats.includes(number);
  const isHere = open || bot || isOwn ? undefined : viewer.presence?.connected[number];
  const hasStanding = score === undefined && !out && !viewer.past && !viewer.curtain.isDrawn;
  const notes = [
    name && seats.length > 1 && language.name(sideOf(viewer, number)),
    open && say("seat.open"),
    bot && say("seat.bot", { level: bot.level || 3 }),
    isOwn && viewer.ownSeats.length === 1 && seats.length > 1 && say("seat.you"),
    isHere === false && say("seat.away"),
    out && say("seat.out"),
  ];
  // A narrow bar has room for little, and how the game stands matters most.
  notes[seats.length > 2 ? "unshift" : "push"](hasStanding && said(viewer.words?.standings[number]));
  const mover = (viewer.past ? undefined : viewer.playback.actor) ?? position?.toMove;
  const state = {
    turn: status === SessionStatus.ACTIVE && mover === number,
    won: !!outcome?.winners.includes(number),
    away: !!(out || open),
  };
  const presence = say(isHere ? "seat.connected" : "seat.disconnected");
  return html`<li class=${classes(state)} data-seat=${number}>
    ${emblem(frame, number)}
    <span class="who">
      <b title=${name || nothing}>${language.name(nameOf(viewer, number))}</b>
      ${isHere === undefined ? nothing : html`<i class="presence ${isHere ? "here" : ""}" role="img" aria-label=${presence} title=${presence}></i>`}
      <small>${notes.filter(Boolean).join(" · ")}</small>
    </span>
    ${viewer.curtain.isDrawn ? nothing : haul(language, frame, number)}
    ${score === undefined ? nothing : html`<span class="score" title=${say("score")}>${score}</span>`}
    ${gift(viewer, session, number)}${clock(viewer, number)}
  </li>`;
}

function classes(states: Record<string, boolean>): string {
  return Object.keys(states)
    .filter((name) => states[name])
    .join(" ");
}

function icon({ stage }: Frame, kind: string) {
  return html`<svg class="parlour" viewBox="-58 -58 116 116" aria-hidden="true">${svg`<use href="#${stage.lookPrefix}${kind}"/>`}</svg>`;
}

export function emblem(frame: Frame, seat: number) {
  const kind = frame.stage.pieceKinds.find((each) => each.seat === seat);
  return kind ? html`<span class="emblem">${icon(frame, kind.id)}</span>` : nothing;
}

export function haul({ say, term }: Language, frame: Frame, seat: number) {
  const { cells, lead } = frame.scene.hauls.find((each) => each.seat === seat) ?? {};
  if (!cells) return nothing;
  const piles = cells.map(readCell);
  const nameOfKind = (kind: string) => term(frame.stage.pieceKinds.find(({ id }) => id === kind)?.name);
  const taken = piles.map(({ kind, count }) => say("taken.kind", { count, piece: nameOfKind(kind) }));
  const label = say("taken", { pieces: taken.join(", ") });
  const groups = piles.map(({ kind, count }) => html`<span>${Array(count).fill(icon(frame, kind))}</span>`);
  return html`<span class="haul" role="img" aria-label=${label} title=${label}>${groups}${lead ? `+${lead}` : ""}</span>`;
}

function gift(viewer: Viewer, { allowed }: Session, seat: number) {
  const [giver = seat, ...others] = viewer.ownSeats;
  if (allowed.length !== 2 || others.length || giver === seat || !allowed[giver]?.giveTime) return nothing;
  const label = viewer.language.say("give_time", { player: nameOf(viewer, seat) });
  return html`<button type="button" class="gift" part="button give-time" aria-label=${label} title=${label}
    @click=${() => viewer.commands.giveTime(giver)}>+15</button>`;
}

function clock({ latest, connection, language, past }: Viewer, seat: number) {
  const session = (past?.session ?? latest) as Session;
  const seconds = timeInHand(session, seat, past ? undefined : connection.now);
  if (seconds === undefined) return nothing;
  const running = session.clock?.runningSeat === seat && !(session.clock.firstMove || session.paused || past);
  const state = { clock: true, running, low: running && seconds < LOW_SECONDS };
  return html`<span role="timer" class=${classes(state)}>${clockFace(language, seconds)}</span>`;
}
