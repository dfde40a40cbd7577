// The playground. Its routes are in the fragment, which keeps invite tokens out of servers' logs.

import { html, render } from "lit";
import { keyed as keyedBy } from "lit/directives/keyed.js";
import { Failure } from "../api";
import { sentence } from "../words";
import { lobby } from "./lobby";
import { setup } from "./setup";
import "./room";
import { keepKey, keyed } from "./visitor";

const main = document.querySelector("main") as HTMLElement;
let visit = 0;

async function page() {
  const [path = "", query] = location.hash.split("?");
  const [, route, id = ""] = path.split("/");
  if (route === "play") {
    return html`<parlour-room .session=${id} .query=${new URLSearchParams(query)}></parlour-room>`;
  }
  return route === "new" ? setup(id) : lobby();
}

function keyForm() {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    keepKey(`${new FormData(event.target as HTMLFormElement).get("key")}`.trim());
    show();
  };
  return html`<form class="card narrow" @submit=${submit}>
    <h1>This server needs a key</h1>
    <p>Give an API key to start games. It stays in this tab. To join someone's game, open their invite link.</p>
    <label>API key <input name="key" type="password" required autocomplete="off"></label>
    ${keyed().token ? html`<p class="warning" role="alert">That key was not accepted.</p>` : ""}
    <button class="main">Continue</button>
  </form>`;
}

function apology(failure: Failure) {
  return html`<div class="card narrow">
    <p class="warning" role="alert">${sentence(failure)}</p>
    <button @click=${show}>Try again</button>
  </div>`;
}

async function show(): Promise<void> {
  const thisVisit = ++visit;
  const content = await page().catch((error) => {
    const failure = Failure.of(error);
    return failure.status === 401 ? keyForm() : apology(failure);
  });
  if (thisVisit !== visit) return;
  render(keyedBy(thisVisit, content), main);
  scrollTo(0, 0);
}

addEventListener("hashchange", show);
show();
