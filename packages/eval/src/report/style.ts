import { html, type Markup } from './markup.ts';

/** The series take Okabe and Ito's colours, which colour-blind readers can tell apart. */
export const STYLE: Markup = html`<style>
:root { color-scheme: light dark; --soft: light-dark(#5b6370, #a0a8b5); --rule: light-dark(#e2e5ea, #30353d);
  --gain: light-dark(#00795a, #3fc79f); --loss: light-dark(#b84a00, #ff9552); }
body { max-width: 60rem; margin: 0 auto; padding: 2.5rem 1.25rem; font: 15px/1.5 system-ui, sans-serif;
  color: light-dark(#1b1f26, #e8eaee); background: light-dark(#fff, #15181d); }
h1 { margin: 0; font-size: 1.7rem; overflow-wrap: anywhere; }
h2 { margin: 2.5rem 0 .5rem; font-size: 1.15rem; }
p { margin: .25rem 0 1rem; color: var(--soft); }
.table { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .45rem .6rem; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; }
th { color: var(--soft); font-weight: 500; }
tr > :first-child { min-width: 7rem; padding-left: 0; text-align: left; white-space: normal; overflow-wrap: anywhere; }
summary { padding: .4rem 0; cursor: pointer; }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr)); gap: 1.5rem 2rem; margin-top: 1.5rem; }
figure { margin: 0; }
figcaption { font-weight: 600; }
text { fill: var(--soft); font-size: 12px; }
polyline { fill: none; stroke: currentColor; stroke-width: 2; }
circle, .gain, .loss { fill: currentColor; }
.grid { stroke: var(--rule); }
.gain { color: var(--gain); }
.loss { color: var(--loss); }
.key { display: inline-block; width: .7em; height: .7em; margin-right: .5em; border-radius: 50%; background: currentColor; }
.series-0 { color: #e69f00; } .series-1 { color: #56b4e9; } .series-2 { color: #cc79a7; }
.series-3 { color: #009e73; } .series-4 { color: #0072b2; } .series-5 { color: #d55e00; }
</style>`;
