// What this browser holds: the API key, for the life of the tab, and the tokens of its recent games.

import { Api } from "../api";
import { recall, remember } from "../memory";

const MOST_KEPT = 50;

export const SERVER = new URL(".", location.href).href.replace(/\/$/, "");

export interface Ticket {
  session: string;
  game: string;
  /** The seat tokens, with spaces between them. */
  token: string;
  watch?: string;
  invite?: string;
}

export function keyed(): Api {
  return new Api(SERVER, recall<string>("key", "sessionStorage"));
}

export function keepKey(key: string): void {
  remember("key", key, "sessionStorage");
}

/** The newest first. */
export function tickets(): Ticket[] {
  return recall<Ticket[]>("tickets") ?? [];
}

export function keepTicket(ticket: Ticket): void {
  const others = tickets().filter(({ session }) => session !== ticket.session);
  remember("tickets", [ticket, ...others].slice(0, MOST_KEPT));
}

export function tableLink(session: string, query: Record<string, string> = {}): string {
  return `#/play/${encodeURIComponent(session)}?${new URLSearchParams(query)}`.replace(/\?$/, "");
}
