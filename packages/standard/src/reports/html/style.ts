const THEME = `
:root {
  --page: #f5f5f2; --card: #fff; --sunk: #f3f3f0; --line: #e2e2dc; --ink: #1b1d22; --dim: #5c616b; --accent: #4a52c9;
  --good: #14693c; --good-soft: #e3f4e9; --good-mark: #2b9d5f;
  --warn: #805300; --warn-soft: #fdf1d3; --warn-mark: #e0a21b;
  --bad: #b0231c; --bad-soft: #fde8e5; --bad-mark: #dd4a3f;
  --added: #f0f6fd; --removed: #fbf1ef;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #111317; --card: #1a1d23; --sunk: #23272f; --line: #2e333d; --ink: #e9eaed; --dim: #a0a6b2; --accent: #949cff;
    --good: #6fd69c; --good-soft: #173225; --good-mark: #3fb374;
    --warn: #f0c560; --warn-soft: #372c12; --warn-mark: #d9a52e;
    --bad: #ff9a90; --bad-soft: #3d1e1d; --bad-mark: #e9625a;
    --added: #1b2533; --removed: #2c2022;
  }
}
.good { --tone: var(--good); --soft: var(--good-soft); --mark: var(--good-mark); }
.warn { --tone: var(--warn); --soft: var(--warn-soft); --mark: var(--warn-mark); }
.bad { --tone: var(--bad); --soft: var(--bad-soft); --mark: var(--bad-mark); }
.quiet { --tone: var(--dim); --soft: var(--sunk); --mark: var(--dim); }
`;

const FRAME = `
* { box-sizing: border-box; margin: 0; padding: 0; min-width: 0; }
body {
  max-width: 1120px; margin: auto; padding: 0 24px 48px; background: var(--page); color: var(--ink);
  font: 15px/1.5 Inter, system-ui, -apple-system, "Segoe UI", sans-serif; overflow-wrap: anywhere;
}
ul, ol { list-style: none; }
code, pre { font: 0.87em/1.5 ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace; }
pre { padding: 12px; border-radius: 8px; background: var(--sunk); white-space: pre-wrap; }
small { color: var(--dim); font-size: 0.8em; font-weight: 400; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; border-radius: 6px; }
header { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 8px 24px; padding: 24px 0 18px; }
.brand { margin-right: 12px; color: var(--accent); font-weight: 600; }
nav { display: flex; flex-wrap: wrap; gap: 4px 18px; font-size: 14px; }
nav a { color: var(--dim); text-decoration: none; }
nav a:hover { color: var(--ink); text-decoration: underline; }
section { margin-top: 36px; scroll-margin-top: 16px; }
section > .lead { margin: 2px 0 14px; font-size: 14px; }
h1 { margin: 8px 0 4px; font-size: 32px; line-height: 1.15; letter-spacing: -0.025em; }
h2 { font-size: 19px; letter-spacing: -0.015em; }
h3 { margin-bottom: 12px; font-size: 14px; font-weight: 600; }
footer { margin-top: 40px; text-align: center; }
.lead, .dim { color: var(--dim); }
footer, .why, .more, .facts, .aside, .place, .note, td p { color: var(--dim); font-size: 13px; }
.why, .more { margin-top: 12px; }
.card { border: 1px solid var(--line); border-radius: 12px; background: var(--card); overflow: hidden; }
.padded { display: flex; flex-direction: column; padding: 18px 20px; }
.padded .why { margin-top: auto; padding-top: 12px; }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; }
.card + .pair { margin-top: 16px; }
.empty { display: grid; flex: 1; place-content: center; gap: 2px; padding: 32px 20px; text-align: center; }
.empty span { color: var(--dim); font-size: 14px; }
.badge, .stamp { display: inline-block; border-radius: 6px; font-size: 12px; font-weight: 600; white-space: nowrap; text-align: center; }
.badge { flex: none; min-width: 88px; padding: 2px 8px; background: var(--soft); color: var(--tone); }
.name { font-weight: 600; }
`;

const SUMMARY = `
.verdict { display: flex; justify-content: space-between; align-items: center; gap: 20px; padding: 24px 28px; background: linear-gradient(100deg, var(--soft), var(--card) 70%); }
.stamp { padding: 2px 10px; background: var(--tone); color: var(--card); letter-spacing: 0.08em; text-transform: uppercase; }
.ring { flex: none; width: 116px; fill: none; stroke: var(--mark); stroke-width: 9; }
.ring .track { stroke: var(--line); }
.ring text { fill: var(--dim); stroke: none; font-size: 12px; text-anchor: middle; }
.ring .number { fill: var(--ink); font-size: 34px; font-weight: 700; }
.figures { display: grid; grid-template-columns: repeat(4, 1fr); gap: 1px; background: var(--line); }
.summary > * + * { border-top: 1px solid var(--line); }
.figure { display: grid; grid-row: span 3; grid-template-rows: subgrid; row-gap: 0; padding: 14px 28px; background: var(--card); }
.figure dt { font-size: 13px; font-weight: 500; }
.value { font-size: 25px; font-weight: 650; letter-spacing: -0.02em; }
.value small { font-size: 15px; letter-spacing: 0; }
`;

const LISTS = `
details + details { border-top: 1px solid var(--line); }
summary { display: flex; align-items: center; gap: 12px; padding: 11px 20px; cursor: pointer; list-style: none; }
summary::-webkit-details-marker { display: none; }
summary:hover { background: var(--page); }
summary::before { content: ""; flex: none; width: 7px; height: 7px; border: solid var(--dim); border-width: 0 1.5px 1.5px 0; transform: rotate(-45deg); }
[open] > summary::before { transform: rotate(45deg); }
.inside { padding: 0 20px 16px 39px; }
.aside { flex: none; margin-left: auto; }
.preview { flex: 1 1 0; overflow: hidden; color: var(--dim); font-size: 14px; text-overflow: ellipsis; white-space: nowrap; }
[open] .preview { display: none; }
.title { flex: 1 1 0; font-weight: 550; }
.title code { margin-right: 4px; color: var(--dim); }
.findings li { padding-left: 14px; border-left: 2px solid var(--line); }
.findings li + li { margin-top: 14px; }
.message { white-space: pre-line; }
.remedy { margin-top: 6px; font-size: 14px; }
.command { display: inline-block; padding: 6px 10px; border-radius: 6px; background: var(--sunk); white-space: pre-wrap; user-select: all; }
.problem, td .problem { color: var(--warn); }
.facts { display: flex; flex-wrap: wrap; align-items: baseline; gap: 2px 16px; margin-top: 10px; }
.status { color: var(--tone); font-weight: 600; }
table { width: 100%; border-collapse: collapse; font-size: 14px; }
th { color: var(--dim); font-size: 12px; font-weight: 500; text-align: left; }
th, td { padding: 8px 16px 8px 0; vertical-align: baseline; }
td { border-top: 1px solid var(--line); }
.card > table :is(th, td):first-child { padding-left: 20px; }
.criteria th:first-child, .servers th:first-child { width: 104px; box-sizing: content-box; }
.criteria th:last-child { width: 38%; }
table + details { border-top: 1px solid var(--line); }
.waivers th:first-child { width: 136px; }
.fleet th:first-child { width: 76px; }
.fleet .badge { min-width: 56px; }
.fleet td:is(:nth-child(3), :nth-child(5), :nth-child(7), :last-child) { white-space: nowrap; }
.cells, .artifacts { display: flex; flex-wrap: wrap; gap: 4px; }
.artifacts { gap: 4px 14px; }
.family { flex: none; width: 11.5em; font-weight: 550; }
.check { min-width: 19.5em; }
.cell { display: inline-block; width: 20px; border-radius: 4px; background: var(--soft); color: var(--tone); font-size: 12px; font-weight: 700; line-height: 20px; text-align: center; }
.cells .cell { width: 30px; line-height: 24px; }
`;

const CHARTS = `
.dimensions li { display: grid; grid-template-columns: 11em 1fr 4.5em; align-items: center; gap: 12px; padding: 2px 0; font-size: 14px; }
.earned { font-variant-numeric: tabular-nums; text-align: right; }
.meter { width: 100%; fill: var(--mark); }
.meter .track { fill: var(--sunk); }
.meter.bad .track { fill: var(--soft); stroke: var(--mark); }
.gains li { display: grid; grid-template-columns: 3.4em 1fr; gap: 8px; padding: 12px 0; border-top: 1px solid var(--line); }
.gains p { margin-top: 3px; color: var(--dim); font-size: 14px; }
.points { color: var(--accent); }
.chart { display: grid; grid-template-columns: 42px 1fr; gap: 8px; }
.chart svg { width: 100%; overflow: visible; }
.chart text { fill: var(--dim); font-size: 12px; text-anchor: middle; }
.axis text { text-anchor: end; }
.plot line { stroke: var(--line); }
.plot rect { fill: var(--accent); }
.plot .above { fill: var(--ink); font-weight: 600; }
`;

const CHANGE = `
.sentence { font-size: 24px; line-height: 1.3; letter-spacing: -0.015em; }
.sentence code { font-weight: inherit; }
a { color: var(--accent); }
.mark { flex: none; padding: 0 7px; border-radius: 5px; background: var(--soft); color: var(--tone); font-size: 12px; font-weight: 600; line-height: 20px; white-space: nowrap; }
.tallies { display: flex; flex-wrap: wrap; gap: 6px 24px; padding: 12px 28px; color: var(--dim); font-size: 13px; }
.tallies .mark { display: inline-block; margin-right: 2px; }
.items > li { padding: 14px 20px; }
.items > li + li, .items + details { border-top: 1px solid var(--line); }
.items > :is(.brief, .head) { padding-block: 9px; }
.inside > .items > li { padding-inline: 0; }
.head { display: flex; flex-wrap: wrap; align-items: baseline; gap: 4px 12px; }
.head + .message { margin-top: 8px; }
.head .title { font-weight: 400; font-size: 14px; }
.head .title .name { color: var(--ink); }
.brief { display: grid; grid-template-columns: 15em 1fr; align-items: baseline; gap: 2px 16px; font-size: 14px; }
:is(.brief > p, .message, .beside, .said) > code { padding: 1px 4px; border-radius: 4px; background: var(--sunk); }
.evidence { margin: 10px 0; border: 1px solid var(--line); border-radius: 8px; overflow: hidden; }
.evidence div { display: grid; grid-template-columns: 4.5em 1fr; align-items: baseline; padding: 5px 12px; }
.evidence dt { color: var(--dim); font-size: 12px; }
.evidence .was, .removed { background: var(--removed); }
.evidence .now, .added { background: var(--added); }
.file + .file { margin-top: 12px; }
.file > summary { flex-wrap: wrap; gap: 6px 10px; }
.file[open] > summary { border-bottom: 1px solid var(--line); }
.file > .more { margin: 0; padding: 8px 20px; }
.later { content-visibility: auto; contain-intrinsic-size: auto 2100px; }
.row { display: flex; align-items: baseline; padding-right: 10px; border-left: 4px solid var(--mark, transparent); font-size: 14px; }
.row code { flex: 1 1 0; white-space: pre-wrap; tab-size: 4; }
.row .number, .sign { flex: none; color: var(--dim); font-size: 12px; font-variant-numeric: tabular-nums; text-align: right; user-select: none; }
.row .number { width: 3.4em; }
.sign { width: 2em; text-align: center; }
.verdict-of { display: flex; flex-direction: row-reverse; align-items: baseline; gap: 8px; max-width: 38%; padding-left: 8px; }
.by { overflow: hidden; color: var(--dim); font-size: 12px; text-overflow: ellipsis; white-space: nowrap; }
.skipped { padding: 2px 0 2px 69px; background: var(--sunk); color: var(--dim); font-size: 12px; }
.beside { margin: 6px 10px 8px 69px; padding: 6px 12px; border: 1px solid var(--line); border-left: 3px solid var(--mark); border-radius: 6px; font-size: 13px; scroll-margin-top: 40vh; }
.beside strong { margin-right: 4px; color: var(--tone); }
.beside:target { outline: 2px solid var(--accent); }
.said { display: block; color: var(--dim); font-size: 13px; font-weight: 400; }
.commit h3 { margin: 16px 0 8px; }
@media (max-width: 760px) {
  .sentence { font-size: 19px; }
  .tallies, .items > li { padding-inline: 14px; }
  .brief { grid-template-columns: 1fr; }
  .row .number { width: 2.4em; }
  .verdict-of { flex-direction: column; align-items: end; gap: 0; max-width: 30%; }
  .by { max-width: 100%; }
  .beside { margin-left: 10px; }
}
`;

const NARROW = `
@media (max-width: 760px) {
  body { padding: 0 12px 32px; }
  h1 { font-size: 24px; }
  .verdict, .figure { display: grid; grid-row: span 3; grid-template-rows: subgrid; row-gap: 0; padding: 16px; }
  .ring { width: 84px; }
  .figures { grid-template-columns: 1fr 1fr; }
  .pair { grid-template-columns: 1fr; }
  summary { flex-wrap: wrap; gap: 6px 10px; padding: 11px 14px; }
  summary .badge { min-width: 64px; }
  .check, .family { flex: 1 1 0; min-width: 0; }
  .preview { white-space: normal; }
  .preview, .title, .cells { order: 1; flex-basis: 100%; padding-left: 17px; }
  .cells .cell { width: 20px; line-height: 20px; }
  .inside { padding: 0 14px 14px; }
  thead { display: none; }
  table, tbody, tr { display: block; }
  tr { padding: 8px 0; border-top: 1px solid var(--line); }
  .card > table tr { margin-top: -1px; padding: 10px 14px; }
  td, .card > table td:is(:first-child, *) { display: grid; grid-template-columns: 6.5em 1fr; align-items: baseline; gap: 8px; padding: 2px 0; border: 0; }
  td::before { content: attr(data-label); color: var(--dim); font-size: 12px; }
}
@media print {
  body { background: none; print-color-adjust: exact; }
  nav { display: none; }
  details::details-content { content-visibility: visible; }
  tr, .padded, .findings li { break-inside: avoid; }
}
`;

export const STYLE = [THEME, FRAME, SUMMARY, LISTS, CHARTS, NARROW, CHANGE].join("");
