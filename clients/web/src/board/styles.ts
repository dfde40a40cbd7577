import { css } from "lit";

// Lines and tints are mixed from the text colour, so the board suits a light page or a dark one.
export const styles = css`
  :host {
    display: block;
    width: 100%;
    font-family: var(--parlour-font, inherit);
    --accent: var(--parlour-accent, #2c6a52);
    --pick: var(--parlour-pick, #2fb5a3);
    --warning: var(--parlour-warning, #c8452f);
    --radius: var(--parlour-radius, 8px);
    --line: color-mix(in srgb, currentColor 22%, transparent);
    --tint: color-mix(in srgb, currentColor 6%, transparent);
  }
  :host([hidden]) { display: none; }
  * { box-sizing: border-box; }
  .table {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    max-width: max(320px, var(--parlour-max-height, 100vh - 210px) * var(--shape));
    margin: auto;
    line-height: 1.25;
  }

  .picture { outline: none; touch-action: manipulation; user-select: none; -webkit-user-select: none; }
  .picture { -webkit-tap-highlight-color: transparent; border-radius: 2.2%; }
  .picture > svg { display: block; width: 100%; height: 100%; }
  .picture [data-piece] { pointer-events: none; }
  .picture:focus-visible { outline: 2px solid var(--pick); outline-offset: 2px; }
  .offline .picture { opacity: 0.6; }
  .pickable { cursor: pointer; stroke: var(--pick); stroke-width: 4.5; fill: var(--pick); fill-opacity: 0; }
  .crowded .pickable { stroke-opacity: 0.5; stroke-width: 3; }
  .mid-move .pickable { fill-opacity: 0.34; }
  @media (hover: hover) { .picture .pickable:hover { fill-opacity: 0.45; } }
  .picture:focus-visible .cursor { stroke: #fff; stroke-opacity: 1; stroke-width: 9; fill-opacity: 0.5; }

  .seats { display: grid; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: 6px; }
  .seats { margin: 0; padding: 0; list-style: none; }
  .seats li { display: grid; grid-template: "emblem name score clock" "emblem notes score clock" / auto 1fr auto auto; }
  .seats li { align-items: center; align-content: center; min-height: 46px; padding: 3px 9px; }
  .seats li, .offer, .message { border: 1px solid var(--line); border-radius: var(--radius); background: var(--tint); }
  .seats .turn, .seats .won { border-color: var(--parlour-mark, #e3a917); }
  .seats .turn { box-shadow: inset 0 -3px var(--parlour-mark, #e3a917); }
  .seats .won { background: color-mix(in srgb, var(--parlour-mark, #e3a917) 28%, transparent); }
  .seats .away { border-style: dashed; background: none; }
  .seats svg { grid-area: emblem; margin-right: 7px; width: 30px; height: 30px; border-radius: 50%; background: var(--parlour-board, #e2bf8a); }
  .seats svg { text-anchor: middle; font-weight: 600; stroke-linejoin: round; stroke-linecap: round; }
  .seats b, .seats small { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .seats b { grid-area: name; }
  .seats small { grid-area: notes; }
  small, .news { opacity: 0.75; }
  small { font-size: 0.78em; }
  .score, .clock { font-variant-numeric: tabular-nums; font-weight: 600; }
  .score { grid-area: score; font-size: 1.15em; }
  .score, .clock { margin-left: 7px; }
  .clock { grid-area: clock; padding: 3px 5px; border-radius: 5px; background: var(--tint); }
  .clock.running { background: var(--accent); color: #fff; }
  .clock.low { background: var(--warning); }

  @container (max-width: 480px) {
    .seats li { grid-template-areas: "emblem name name name" "emblem notes score clock"; font-size: 0.92em; }
    .score, .clock { padding-block: 0; font-size: 1em; }
  }

  .prompt, .offer { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 6px; }
  .prompt { min-height: 46px; }
  .words { flex: 1 1 130px; display: grid; min-width: 0; overflow-wrap: anywhere; }
  .status { font-size: 1.1em; }
  .news, .warning { min-height: 1.25em; font-size: 0.9em; }
  .warning { color: var(--warning); font-weight: 600; }
  .offer { padding: 7px 10px; overflow-wrap: anywhere; }
  .message { margin: 0; padding: 3em 1em; text-align: center; }

  .buttons { display: flex; flex-wrap: wrap; gap: 6px; }
  button, input { min-height: 44px; padding: 0 16px; border: 1px solid var(--line); border-radius: var(--radius); }
  button, input { font: inherit; color: inherit; background: none; }
  input { flex: 1; width: 8em; padding: 0 10px; }
  button { font-weight: 600; cursor: pointer; touch-action: manipulation; }
  button:hover { background: var(--tint); }
  :is(button, input):focus-visible { outline: 2px solid var(--pick); outline-offset: 1px; }
  .actions button { min-height: 36px; padding: 0 10px; font-size: 0.85em; font-weight: 500; }
  .buttons .main, button.main { border-color: transparent; background: var(--accent); color: #fff; font-weight: 600; }
  .picks .main { min-width: 88px; }
  .buttons .grave { border-color: transparent; background: var(--warning); color: #fff; }
`;
