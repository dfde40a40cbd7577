// Animates the difference between two pictures of a board. Effects only say by what route a piece went.

import type { Effect } from "../messages";

const HOP_MS = 240;
const LONGEST_MS = 900;
const STAGGER_MS = 70;

interface Spot {
  x: number;
  y: number;
}

type Piece = SVGGraphicsElement;

/** Call it before `before` leaves the page, and call the result once `after` is in it. */
export function prepareMotion(before: SVGSVGElement, after: SVGSVGElement, effects: Effect[]): () => void {
  const gone = surplus(before, after);
  const come = surplus(after, before);
  const art = [...before.querySelectorAll("defs > [id]")];
  return () => {
    const stagger = Math.min(STAGGER_MS, LONGEST_MS / 2 / come.length);
    for (const [index, piece] of come.entries()) {
      const [origin, stops] = originOf(piece, gone, effects);
      if (origin) {
        gone.splice(gone.indexOf(origin), 1);
        const route = [spot(origin), ...stops.flatMap((stop) => spaceSpot(after, stop))];
        travel(after, piece, route, stagger * index);
      } else {
        piece.animate({ opacity: [0, 1] }, HOP_MS);
      }
    }
    if (!gone.length) return;
    after.querySelector("defs")?.append(...art.filter(({ id }) => !after.getElementById(id)));
    for (const piece of gone) fadeOut(after, piece);
  };
}

export function throwDice(board: SVGSVGElement): void {
  board.querySelectorAll("[data-die]").forEach((die, index) => {
    const from = `translate(${-150 - 40 * index}px, ${index % 2 ? 60 : -50}px) rotate(-320deg) scale(1.25)`;
    die.animate(
      [
        { transform: from, opacity: 0 },
        { opacity: 1, offset: 0.3 },
        { transform: "translate(0, 0) rotate(0deg) scale(1)" },
      ],
      { duration: 420 + 60 * index, easing: "cubic-bezier(.2, .7, .3, 1)" },
    );
  });
}

/** The pieces of one picture that the other lacks. Of a pile, those are the top ones. */
function surplus(board: SVGSVGElement, other: SVGSVGElement): Piece[] {
  const key = ({ dataset }: Piece) => `${dataset.piece} ${dataset.at}`;
  const counts = new Map<string, number>();
  for (const piece of other.querySelectorAll<Piece>("[data-piece]")) {
    counts.set(key(piece), (counts.get(key(piece)) ?? 0) + 1);
  }
  return [...board.querySelectorAll<Piece>("[data-piece]")].filter((piece) => {
    const left = counts.get(key(piece)) ?? 0;
    counts.set(key(piece), left - 1);
    return left <= 0;
  });
}

/** The vanished piece that this one was, and the spaces at which it stopped on the way. */
function originOf(piece: Piece, gone: Piece[], effects: Effect[]): [Piece | undefined, string[]] {
  const stops: string[] = [];
  let { at, piece: kind } = piece.dataset;
  const hops = effects.filter(({ source, target }) => source && target);
  for (const hop of hops.reverse()) {
    if (hop.target !== at || (stops.length && hop.piece !== kind)) continue;
    // The last hop may be by another kind of piece, since a promoted one travelled as what it was.
    const origin = gone.findLast(({ dataset }) => dataset.at === hop.source && dataset.piece === hop.piece);
    if (origin) return [origin, stops];
    [at, kind] = [hop.source, hop.piece];
    stops.unshift(at ?? "");
  }
  return [gone.findLast(({ dataset }) => dataset.piece === piece.dataset.piece), []];
}

function travel(board: SVGSVGElement, piece: Piece, route: Spot[], delay: number): void {
  const end = spot(piece);
  const frames = [...route, end].map(({ x, y }) => ({
    translate: `${x - end.x}px ${y - end.y}px`,
    easing: "ease-in-out",
  }));
  const duration = Math.min(HOP_MS * route.length + 60, LONGEST_MS);
  // It flies above the other pieces, and then takes its place among them again.
  const marker = document.createComment("");
  piece.after(marker);
  board.append(piece);
  piece.animate(frames, { duration, delay, fill: "backwards" }).onfinish = () => marker.replaceWith(piece);
}

function fadeOut(board: SVGSVGElement, piece: Piece): void {
  piece.removeAttribute("data-piece");
  piece.removeAttribute("data-at");
  board.append(piece);
  piece.animate({ opacity: [1, 0] }, { duration: 1.5 * HOP_MS, easing: "ease-in" }).onfinish = () =>
    piece.remove();
}

function spaceSpot(board: SVGSVGElement, space: string): Spot[] {
  const area = board.querySelector<Piece>(`[data-space="${CSS.escape(space)}"]`);
  return area ? [spot(area)] : [];
}

function spot(element: Piece): Spot {
  const { e, f } = element.transform.baseVal.getItem(0).matrix;
  return { x: e, y: f };
}
