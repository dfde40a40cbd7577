// The front page: every game, and this browser's recent ones.

import { html } from "lit";
import { until } from "lit/directives/until.js";
import type { Game, Position } from "../messages";
import { keyed, tableLink, tickets } from "./visitor";

const MOVES_SHOWN = 3;
const RECENT = 6;

const pictures = new Map<string, Promise<string>>();

export async function lobby() {
  const { games } = await keyed().json<{ games: Game[] }>("games");
  const names = new Map(games.map((game) => [game.id, game.name]));
  const recent = tickets()
    .slice(0, RECENT)
    .map(({ session, game }) => html`<a href=${tableLink(session)}>${names.get(game) ?? game}</a>`);
  return html`<h1>Choose a game</h1>
    ${recent.length ? html`<nav class="recent" aria-label="Recent games"><span>Go back to</span>${recent}</nav>` : ""}
    <ul class="games">${games.map(card)}</ul>`;
}

export function thumbnail(game: Game) {
  const picture = pictures.get(game.id) ?? draw(game);
  pictures.set(game.id, picture);
  const image = picture.then(
    (address) => html`<img src=${address} alt="">`,
    () => void pictures.delete(game.id),
  );
  return html`<span class="thumbnail">${until(image)}</span>`;
}

export function seatRange({ minSeats, maxSeats }: Game): string {
  return minSeats < maxSeats
    ? `${minSeats} to ${maxSeats} players`
    : `${minSeats} player${minSeats > 1 ? "s" : ""}`;
}

function card(game: Game) {
  return html`<li><a class="card" href="#/new/${encodeURIComponent(game.id)}">
    ${thumbnail(game)}<h2>${game.name}</h2><p>${game.summary}</p><small>${seatRange(game)}</small>
  </a></li>`;
}

/** A few moves in, since some games start with an empty board. */
async function draw(game: Game): Promise<string> {
  const [api, path] = [keyed(), `games/${encodeURIComponent(game.id)}`];
  const ask = (verb: string, body: object) =>
    api.json<{ position: Position }>(`${path}:${verb}`, { ...body, drawChance: true });
  let { position } = await ask("start", {});
  for (let played = 0; played < MOVES_SHOWN && position.legalMoves; played++) {
    const move = position.legalMoves[(position.legalMoves.length - 1) >> 1];
    const next = (await ask("apply", { state: position.state, moves: [move] })).position;
    if (next.legalMoves) position = next;
  }
  const svg = await api.text(`${path}:render?alt=media`, { state: position.state });
  return URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
}
