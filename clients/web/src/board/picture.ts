// The server's drawing, made live: it takes clicks, touches and keys, and shows what can be picked.

import { prepareMotion, throwDice } from "./motion";
import type { Frame } from "./table";

const FINGER_PIXELS = 20;
const CROWD = 16;
const HEADINGS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

type Area = SVGGraphicsElement;

export interface Hands {
  choose(space: string, name: string): void;
  undoPick(): void;
}

export class Picture {
  /** It keeps the focus itself, since the drawing inside it is replaced at every step. */
  readonly element = document.createElement("div");
  /** Width over height. */
  shape = 1;
  #frame?: Frame;
  #svg?: SVGSVGElement;
  #cursor?: string;

  constructor(readonly hands: Hands) {
    Object.assign(this.element, { className: "picture", tabIndex: 0, role: "application" });
    this.element.part.add("board");
    this.element.addEventListener("click", (event) => this.#click(event));
    this.element.addEventListener("keydown", (event) => this.#press(event));
  }

  /** Whether it looks different from another seat. */
  get turns(): boolean {
    return this.#svg?.dataset.turns === "true";
  }

  /** The address of the piece that stands for a seat. */
  emblem(seat: number): string | undefined {
    return this.#svg?.querySelector(`[data-seat="${seat}"]`)?.getAttribute("href") ?? undefined;
  }

  show(frame: Frame | undefined, pickable: string[], midMove: boolean): void {
    if (frame !== this.#frame) this.#replace(frame);
    this.element.classList.toggle("mid-move", midMove);
    this.element.classList.toggle("crowded", pickable.length > CROWD);
    for (const area of this.#areas("[data-space]")) {
      const offered = pickable.includes(area.dataset.space ?? "");
      area.classList.toggle("pickable", offered);
      area.role = offered ? "button" : null;
      area.ariaLabel = offered ? (area.dataset.name ?? null) : null;
    }
    const last = this.#area(this.#cursor);
    const areas = this.#areas(".pickable");
    this.#point(last ? nearest(areas, (area) => distance(centre(area), centre(last))) : areas[0]);
  }

  #replace(frame?: Frame): void {
    const before = this.#svg;
    const svg = frame && parse(frame.svg);
    [this.#frame, this.#svg] = [frame, svg];
    if (!svg) {
      this.element.replaceChildren();
      return;
    }
    // The players are named in the page, so the drawing's own name plates are cropped off.
    const [width, height] = [svg.viewBox.baseVal.width, Number(svg.dataset.boardHeight)];
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.shape = width / height;
    this.element.style.aspectRatio = `${this.shape}`;
    const title = svg.querySelector("title");
    this.element.ariaLabel = title?.textContent ?? "";
    title?.remove();
    svg.role = "none";
    for (const lettering of svg.querySelectorAll("text")) lettering.ariaHidden = "true";
    const moving = before && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const animate = moving ? prepareMotion(before, svg, frame.effects ?? []) : undefined;
    this.element.replaceChildren(svg);
    animate?.();
    if (moving && frame.thrown) throwDice(svg);
  }

  #click(event: MouseEvent): void {
    let area = (event.target as Element).closest<Area>("[data-space]") ?? undefined;
    if (!area?.matches(".pickable") && (event as PointerEvent).pointerType === "touch") {
      const reach = (other: Area) => distance(centre(other), [event.clientX, event.clientY]);
      const within = this.#areas(".pickable").filter((other) => reach(other) < FINGER_PIXELS);
      area = nearest(within, reach) ?? area;
    }
    this.#choose(area);
  }

  #press(event: KeyboardEvent): void {
    const heading = HEADINGS[event.key];
    const from = this.#areas(".cursor")[0];
    if (event.altKey || event.ctrlKey || event.metaKey || !from) return;
    if (heading) this.#point(this.#toward(from, heading));
    else if (event.key === "Enter" || event.key === " ") this.#choose(from);
    else if (event.key === "Escape" || event.key === "Backspace") this.hands.undoPick();
    else return;
    event.preventDefault();
  }

  /** Left and right go through every choice in reading order, so none is out of reach. */
  #toward(from: Area, [across, down]: [number, number]): Area {
    const areas = this.#areas(".pickable");
    const [x, y] = centre(from);
    if (across) {
      areas.sort((a, b) => Math.round(centre(a)[1] - centre(b)[1]) || centre(a)[0] - centre(b)[0]);
      return areas.at((areas.indexOf(from) + across) % areas.length) ?? from;
    }
    const ahead = areas.filter((area) => (centre(area)[1] - y) * down > 1);
    return nearest(ahead, (area) => Math.hypot(2 * (centre(area)[0] - x), centre(area)[1] - y)) ?? from;
  }

  #point(area?: Area): void {
    for (const other of this.#areas(".cursor")) other.classList.remove("cursor");
    this.element.removeAttribute("aria-activedescendant");
    if (!area) return;
    this.#cursor = area.dataset.space;
    area.classList.add("cursor");
    area.id = `space-${this.#cursor}`;
    this.element.setAttribute("aria-activedescendant", area.id);
  }

  #choose(area?: Area): void {
    const { space, name } = area?.dataset ?? {};
    if (!space) return;
    this.#cursor = space;
    this.hands.choose(space, name ?? space);
  }

  #area(space?: string): Area | undefined {
    return this.#areas("[data-space]").find((area) => area.dataset.space === space);
  }

  #areas(selector: string): Area[] {
    return [...this.element.querySelectorAll<Area>(selector)];
  }
}

function parse(markup: string): SVGSVGElement | undefined {
  const root = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  return root instanceof SVGSVGElement ? document.adoptNode(root) : undefined;
}

function centre(area: Area): [number, number] {
  const { x, y, width, height } = area.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function distance([x, y]: [number, number], [otherX, otherY]: [number, number]): number {
  return Math.hypot(x - otherX, y - otherY);
}

function nearest(areas: Area[], measure: (area: Area) => number): Area | undefined {
  return areas.map((area) => [measure(area), area] as const).sort(([a], [b]) => a - b)[0]?.[1];
}
