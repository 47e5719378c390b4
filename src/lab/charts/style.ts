/** Text and not a stylesheet, since a report must carry it. It takes its colours from the page. */
export const CHART_STYLE = `
.lab-cards { display: flex; flex-wrap: wrap; gap: 0.75rem; }
.lab-cards > * { flex: 1 1 27rem; }
.lab-cards > .lab-wide { flex-basis: 100%; }
.lab-card { box-sizing: border-box; min-width: 0; padding: 0.75rem 1rem; border: 1px solid var(--line); border-radius: 6px; background: var(--panel); break-inside: avoid; }
.lab-card h3 { margin: 0 0 0.3rem; color: var(--gold); font-size: 1.25rem; }
.lab-card p { margin: 0.35rem 0 0; }
.lab-verdicts { border-left: 3px solid var(--gold); font-size: 1.1rem; }
.lab-note { margin: 0; color: var(--text-muted); overflow-wrap: anywhere; }
.lab-failure { margin: 0; color: var(--danger); }
.lab-scroll { overflow-x: auto; }
.lab-card table { width: 100%; border-collapse: collapse; font-variant-numeric: lining-nums tabular-nums; }
.lab-card th { font-weight: 400; }
.lab-card thead { color: var(--text-muted); font-size: 0.9rem; }
.lab-bars :is(td, th) { padding: 0.2rem 0 0.2rem 0.9rem; text-align: right; vertical-align: bottom; white-space: nowrap; }
.lab-bars tbody th { width: 100%; min-width: 7rem; padding-left: 0; text-align: left; white-space: normal; }
.lab-bar { display: block; width: 100%; height: 14px; overflow: visible; }
.lab-bar rect, .lab-lengths rect { fill: var(--bar); }
.lab-bar .track { fill: var(--panel-raised); }
.lab-bar line { stroke: var(--text); stroke-width: 1.5; }
.lab-bar .mark { stroke: var(--text-muted); stroke-width: 1; stroke-dasharray: 2 2; }
.lab-lengths { display: block; width: 100%; overflow: visible; }
.lab-lengths text { fill: var(--text-muted); font-size: 0.85rem; text-anchor: middle; }
.lab-heat { display: block; width: 100%; max-height: 32rem; }
.lab-heat .table { fill: #0d0912; stroke: var(--line); vector-effect: non-scaling-stroke; }
.lab-heat :is(.ground, .region) * { fill: none; stroke: #ffffff8c; vector-effect: non-scaling-stroke; }
.lab-heat .region * { stroke: #86f59a; stroke-dasharray: 5 4; }
.lab-key { display: flex; align-items: center; gap: 0.5rem; color: var(--text-muted); font-size: 0.9rem; }
.lab-key span { display: flex; flex: 0 1 9rem; }
.lab-key i { flex: 1; height: 0.7rem; }
.lab-matrix :is(td, th) { min-width: 2.2rem; height: 2rem; padding: 0; border: 1px solid var(--panel); text-align: center; }
.lab-matrix tbody th { position: sticky; left: 0; width: 1%; max-width: 38vw; padding-right: 0.6rem; overflow: hidden; background: var(--panel); text-align: left; text-overflow: ellipsis; white-space: nowrap; }
.lab-matrix button { width: 100%; height: 2rem; padding: 0; border: 0; outline-offset: -2px; background: none; color: inherit; cursor: pointer; }
@media (width < 600px) {
  .lab-card { padding: 0.6rem; }
  .lab-bars { font-size: 0.9rem; }
  .lab-bars :is(td, thead th) { padding-left: 0.5rem; }
  .lab-wide .lab-bars td, .lab-bars thead th { white-space: normal; }
}`;
