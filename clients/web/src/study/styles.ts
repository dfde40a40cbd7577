import { css } from "lit";
import { host } from "../board/styles";

const steps = css`
  .steps { display: flex; gap: 6px; }
  .steps button { flex: 1; padding: 0; font-size: 1.3em; }
  [aria-disabled="true"] { opacity: 0.45; cursor: default; }
`;

/** Added to the board's own. */
export const recordStyles = css`
  ${steps}
  .panel .prompt { grid-template: "words picks" / minmax(0, 1fr) auto; gap: 6px; min-height: 42px; }
`;

// Every colour is mixed with that of the text, so that it can be read on a light page or a dark one.
const shared = css`
  :host { --chosen: color-mix(in srgb, var(--mark) 25%, transparent); line-height: 1.35; overflow-wrap: anywhere; }
  small, tbody th, s { color: color-mix(in srgb, currentColor 80%, transparent); }
  h2 { margin: 0; font-size: 1.1em; }
  p { margin: 6px 0; }
  button { min-height: 40px; padding: 3px 10px; border: 1px solid var(--line); border-radius: var(--radius); }
  button { font: inherit; color: inherit; background: none; cursor: pointer; touch-action: manipulation; }
  @media (hover: hover) { button:hover { background: var(--tint); } }
  button.main { width: 100%; min-height: 46px; border: 0; background: var(--accent); color: #fff; font-weight: 600; }
  :focus-visible { outline: 2px solid var(--pick); outline-offset: -2px; }
  [tabindex="-1"]:not(button):focus-visible { outline: none; }
  .warning { color: var(--warning); font-weight: 600; }
  .inaccuracy { color: color-mix(in srgb, #1f7fff 60%, currentColor); }
  .mistake { color: color-mix(in srgb, #e07800 50%, currentColor); }
  .blunder { color: color-mix(in srgb, #f02a1a 58%, currentColor); }
  b:is(.annotated, .inaccuracy, .mistake, .blunder) { margin-inline: 3px; }
`;

const moves = css`
  .sheet { position: relative; height: 240px; margin-top: 8px; overflow-y: auto; font-size: 0.92em; }
  .sheet table { width: 100%; border-spacing: 0; table-layout: fixed; }
  .sheet td { padding: 0; }
  .sheet thead > tr > * { position: sticky; top: 0; z-index: 1; padding: 2px 6px; border-bottom: 1px solid var(--line); }
  .sheet thead > tr > * { backdrop-filter: blur(24px); text-align: left; }
  thead th { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .sheet tbody th { padding-right: 6px; font-weight: 400; text-align: right; white-space: nowrap; }
  .numbers { width: 2.3em; }
  .turn { display: block; width: 100%; min-height: 28px; padding: 3px 6px; border: 0; text-align: left; }
  .turn[aria-current="true"] { background: var(--chosen); font-weight: 600; }
  .undone { text-decoration: line-through; }
  .sheet .divider td { padding: 5px 8px; border-block: 1px solid var(--line); background: var(--tint); }
  .divider { font-weight: 600; text-align: center; }
  .annotation { max-height: 40vh; margin-top: 8px; padding-top: 8px; border-top: 1px solid var(--line); overflow-y: auto; }
  .annotation p { white-space: pre-line; }
  .variation { padding-left: 8px; border-left: 2px solid var(--line); }
`;

const review = css`
  .choice { display: flex; flex-wrap: wrap; align-items: baseline; align-content: center; justify-content: space-between; }
  .choice { gap: 0 10px; width: 100%; min-height: 34px; text-align: left; }
  .choice[aria-pressed="true"] { background: var(--chosen); }
  .verdict { margin-bottom: 10px; padding-bottom: 8px; border-bottom: 1px solid var(--line); }
  .verdict .choice { margin-block: 4px; }
  .verdict h2::first-letter { text-transform: uppercase; }
  .findings { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; }
  .progress { display: flex; align-items: center; gap: 10px; }
  progress { flex: 1; accent-color: var(--accent); }
  .results { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr)); gap: 10px 20px; align-items: start; }
  .figures { width: 100%; table-layout: fixed; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  .figures :is(td, th) { padding: 4px; border-bottom: 1px solid var(--line); text-align: right; }
  .figures thead td { width: 8.5em; }
  .figures tbody th { color: inherit; font-weight: 400; text-align: left; white-space: nowrap; }
  .mistakes { max-height: 300px; margin: 0; padding: 0; overflow-y: auto; list-style: none; }
  .mistakes .choice { border-color: transparent; }
  .mistakes small { width: 100%; }
`;

const graph = css`
  .graph { margin: 0; }
  .graph > svg { display: block; width: 100%; height: 110px; margin-top: 6px; overflow: visible; background: var(--tint); cursor: pointer; }
  .graph polygon { fill: var(--accent); fill-opacity: 0.25; }
  .graph polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
  .graph circle { fill: currentColor; }
  .graph i { display: inline-block; width: 14px; margin: 0 4px 0 8px; border-top: 3px solid; vertical-align: middle; }
  .even { stroke: currentColor; stroke-dasharray: 3 4; stroke-opacity: 0.45; }
  .now { stroke: var(--mark); stroke-width: 2; }
  .line0 { color: #3d946f; }
  .line1 { color: #9568cc; }
  .line2 { color: #c2931f; }
  .line3 { color: #3aa0bd; }
  .line4 { color: #d2609b; }
  .line5 { color: #93826f; }
`;

export const styles = [host, steps, shared, moves, review, graph];
