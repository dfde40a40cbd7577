import { css } from "lit";

// Lines and tints are mixed from the text colour, so the board suits a light page or a dark one.
export const host = css`
  :host {
    display: block;
    container-type: inline-size;
    width: 100%;
    font-family: var(--parlour-font, inherit);
    --accent: var(--parlour-accent, #2c6a52);
    --pick: var(--parlour-pick, #2fb5a3);
    --mark: var(--parlour-mark, #f6bd23);
    --warning: var(--parlour-warning, #c23f2a);
    --radius: var(--parlour-radius, 8px);
    --line: color-mix(in srgb, currentColor 22%, transparent);
    --tint: color-mix(in srgb, currentColor 6%, transparent);
  }
  :host([hidden]) { display: none; }
  * { box-sizing: border-box; }
  .whole {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
    max-width: max(320px, var(--parlour-max-height, 100vh - 210px) * var(--shape));
    margin: auto;
    line-height: 1.25;
  }
  .panel { container-type: inline-size; display: grid; grid-template-columns: minmax(0, 1fr); gap: 5px; align-content: start; }
  .message { margin: 0; padding: 3em 1em; text-align: center; }
  .seats li, .offer, .message { border: 1px solid var(--line); border-radius: var(--radius); background: var(--tint); }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
`;

const picture = css`
  .parlour { font: 600 16px "Source Sans Pro", "Segoe UI", Helvetica, Arial, sans-serif; }
  .parlour { text-anchor: middle; stroke-linejoin: round; stroke-linecap: round; }
  .picture { container-type: inline-size; position: relative; outline: none; user-select: none; -webkit-user-select: none; }
  /* A swipe across the board would otherwise take the browser back a page. */
  .picture { touch-action: pan-y pinch-zoom; }
  .picture { -webkit-tap-highlight-color: transparent; -webkit-touch-callout: none; border-radius: 2.2%; }
  .picture > svg { position: absolute; inset: 0; width: 100%; height: 100%; will-change: transform; }
  .picture:focus-visible { outline: 2px solid var(--pick); outline-offset: 2px; }
  .picture:not([data-banner=""])::after {
    content: attr(data-banner);
    position: absolute; left: 50%; top: 50%; translate: -50% -50%; width: max-content; max-width: 84%; padding: 8px 14px;
    border: 2px solid var(--mark); border-radius: var(--radius); background: #000c; color: #fff;
    font-weight: 600; text-align: center; overflow-wrap: anywhere;
  }
  .offline .picture { opacity: 0.6; }
  .mirrored text:not(.dice *) { transform-box: fill-box; transform-origin: center; scale: -1 1; }
  .mirrored .dice { scale: -1 1; }
  .areas { fill: none; pointer-events: all; }
  .pickable, [data-dice] { cursor: pointer; stroke: var(--pick); stroke-width: 4; fill: var(--pick); fill-opacity: 0; }
  .crowded:not(.holding) .pickable { stroke-opacity: 0.5; stroke-width: 3; }
  .holding .pickable { fill-opacity: 0.34; }
  @media (hover: hover) { .picture :is(.pickable, [data-dice]):hover { fill-opacity: 0.3; } }
  .picture:focus-visible .cursor { stroke: #fff; stroke-opacity: 1; stroke-width: 9; fill-opacity: 0.5; }
  .source, .target { fill: var(--mark); stroke: var(--mark); stroke-width: 4; fill-opacity: 0.36; }
  .source { fill-opacity: 0.18; stroke-dasharray: 9 9; }
  .pick { fill: var(--pick); fill-opacity: 0.6; }
  .premove, .hint, .arrow { fill: var(--parlour-plan, #3b6fd4); fill-opacity: 0.65; }
  .arrow { fill-opacity: 0.85; stroke: #fff; stroke-width: 2; }
  .tally, .badge circle { fill: var(--parlour-ink, #3d2413); }
  .badge text, .caption, .dish { fill: var(--parlour-ivory, #f9f1de); }
  .caption { font-size: 32px; }
  .figure { fill: #8a7560; }
  .spent { opacity: 0.45; }
  .veil { fill: #000; fill-opacity: 0.45; }
  .dish { fill: var(--parlour-board, #e2bf8a); }
  /* The player bars have the scores, by the players' names. */
  [data-score] { display: none; }
  @container (max-width: 520px) { [data-fine] { display: none; } }
`;

const playerBars = css`
  .seats { display: grid; grid-template-columns: repeat(auto-fit, minmax(110px, 1fr)); gap: 5px; }
  .seats { margin: 0; padding: 0; list-style: none; }
  .seats li { display: flex; align-items: center; gap: 7px; min-height: 36px; padding: 2px 7px; }
  .seats .turn, .seats .won { border-color: var(--mark); }
  .seats .turn { box-shadow: inset 4px 0 var(--mark), inset 0 0 0 1px var(--mark); }
  .seats .won { background: color-mix(in srgb, var(--mark) 28%, transparent); }
  .seats .away { border-style: dashed; background: none; }
  .emblem, .haul { flex: none; display: flex; border-radius: 14px; background: var(--parlour-board, #e2bf8a); }
  .emblem svg { width: 28px; height: 28px; }
  .who { flex: 1; display: flex; align-items: baseline; gap: 0 6px; min-width: 0; }
  .who b, .who small { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .who small { flex: 1 1 0; font-size: 0.78em; opacity: 0.8; }
  .many li { flex-wrap: wrap; gap: 0 6px; font-size: 0.9em; }
  .many .emblem svg { width: 20px; height: 20px; }
  .many .who { display: contents; }
  .many .who b { flex: 1 1 44px; }
  .many .who small { order: 1; flex-basis: 100%; }
  .many li:has(.clock) small { display: none; }
  .many .clock { padding-block: 0; font-size: 1em; }
  .presence { flex: none; width: 9px; height: 9px; border: 1.5px solid; border-radius: 50%; opacity: 0.5; }
  .presence.here { border: none; background: #2f9e5b; opacity: 1; }
  .haul { align-items: center; padding: 0 6px 0 3px; color: var(--parlour-ink, #3d2413); font-size: 0.8em; font-weight: 600; }
  .haul span { display: flex; padding-right: 11px; }
  .haul svg { width: 20px; height: 22px; margin-right: -14px; }
  .score, .clock { font-variant-numeric: tabular-nums; font-weight: 600; font-size: 1.15em; }
  .gift { min-width: 0; min-height: 28px; padding: 0 0.45em; font-size: 0.8em; }
  .clock { padding: 2px 7px; border-radius: 5px; background: var(--tint); }
  .clock.running { background: var(--accent); color: #fff; }
  .clock.low { background: var(--warning); }
`;

const panels = css`
  .prompt { display: grid; grid-template: "stakes words picks" / auto minmax(0, 1fr) auto; align-items: start; min-height: 58px; }
  .stakes { grid-area: stakes; }
  .stakes:has(button) { margin-right: 10px; }
  .picks { grid-area: picks; justify-content: end; }
  .picks:has(button) { margin-left: 10px; }
  .words { grid-area: words; display: grid; overflow-wrap: anywhere; }
  .status { font-size: 1.05em; }
  .news, .warning, .sending, .deadline { font-size: 0.88em; }
  .keys { display: none; }
  .picture:focus-visible ~ .panel .keys { display: block; }
  .news, .sending { opacity: 0.8; }
  .sending { margin-left: 6px; animation: late 0.15s step-end; }
  @keyframes late { from { visibility: hidden; } }
  .warning, .deadline { color: var(--warning); font-weight: 600; font-variant-numeric: tabular-nums; }
  /* The newest comes first and lowest. An older one that does not fit whole wraps out of sight. */
  .news { display: flex; flex-flow: column-reverse wrap; justify-content: start; max-height: clamp(var(--least, 2lh), 13vh, 6lh); overflow: hidden; }
  .news span { width: 100%; }
  .offer { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 6px; }
  .offer { padding: 3px; border-color: var(--mark); overflow-wrap: anywhere; }
  .offer > span, .question { flex: 1 1 120px; font-weight: 600; overflow-wrap: anywhere; }
  .question { flex-basis: 100%; font-size: 0.9em; }
  .question ~ :last-child { margin-left: auto; }
  /* A question needs the room of the news, and one with many answers that of the whole prompt. */
  .panel:has(.question) .news, .panel:has(.question + button + button + button + button) .prompt { display: none; }
  .question:has(+ button + button + button + button) ~ button { flex: auto; }

  .buttons, .settings { display: flex; flex-wrap: wrap; gap: 6px; }
  .settings { margin-left: auto; }
  .settings svg { display: block; width: 18px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
  button, input { min-height: 44px; padding: 0 14px; border: 1px solid var(--line); border-radius: var(--radius); }
  button, input { font: inherit; color: inherit; background: none; }
  input { flex: 1; width: 8em; padding: 0 10px; }
  button { font-weight: 600; cursor: pointer; touch-action: manipulation; }
  @media (hover: hover) { button:hover { background: var(--tint); } }
  :is(button, input):focus-visible { outline: 2px solid var(--pick); outline-offset: 1px; }
  .actions button { min-height: 34px; padding: 0 9px; font-size: 0.85em; font-weight: 500; }
  .costly, .grave { animation: arming 0.4s; }
  @keyframes arming { from { cursor: default; } }
  .stakes button { border: 2px solid var(--mark); white-space: nowrap; }
  .buttons .main, button.main { border-color: transparent; background: var(--accent); color: #fff; font-weight: 600; }
  .picks .main, .gap { min-width: 100px; }
  .buttons .grave { border-color: transparent; background: var(--warning); color: #fff; }

  /* Stacked, the right of the first row is kept for routine buttons even while there are none. */
  .prompt { --stacked: "stakes picks" "words words" minmax(58px, auto) / minmax(0, 1fr) minmax(190px, auto); }
  @container (max-width: 460px) {
    .prompt { grid-template: var(--stacked); }
  }
  /* Answers go under their question, clear of the routine buttons' row. */
  .prompt:has(.stakes button + button) { grid-template: "words picks" minmax(52px, auto) "stakes stakes" / minmax(0, 1fr) auto; }
  .stakes:has(button + button) button { flex: auto; padding: 0 6px; font-size: 0.9em; }
  .prompt button { margin-bottom: 3px; }
`;

// On a screen that is wider than it is tall, all but the picture goes in a column beside it.
const sideways = css`
  @media (orientation: landscape) {
    @container (min-width: 560px) {
      .whole {
        --picture: min(100cqw - 312px, var(--parlour-max-height, max(100dvh - 120px, min(100dvh - 16px, 380px))) * var(--shape));
        grid-template: "picture far" "picture panel" 1fr "picture near" / var(--picture) minmax(0, 440px);
        column-gap: 12px;
        justify-content: center;
        max-width: none;
      }
      .picture { grid-area: picture; align-self: start; }
      .far { grid-area: far; }
      .near { grid-area: near; }
      .panel { grid-area: panel; }
      .whole:not(:has(li:nth-child(4))) { --least: 4lh; }
    }
  }
`;

export const styles = [host, picture, playerBars, panels, sideways];
