import { html } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { Marked } from "marked";
import type { Game } from "../messages";

// Raw HTML in the Markdown is dropped, and so is its title, which the page has already.
const markdown = new Marked({ renderer: { html: () => "" } });

export function rules(game: Game) {
  const body = markdown.parse((game.rules ?? "").replace(/^# .*/, ""), { async: false });
  return html`<div class="rules">${unsafeHTML(body)}</div>`;
}
