export const STYLE = `
:root { color-scheme: light dark; --line: #8884; --soft: #8881; --fail: #d1242f; --warn: #9a6700; --pass: #1a7f37; --note: #0969da; --inconclusive: #8250df; --skipped: #6e7781; }
@media (prefers-color-scheme: dark) { :root { --fail: #ff7b72; --warn: #e3b341; --pass: #56d364; --note: #79c0ff; --inconclusive: #d2a8ff; } }
[hidden] { display: none !important; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; background: Canvas; }
h1 { font-size: 1.35rem; color: var(--c); } h2 { font-size: 1.1rem; margin-top: 2rem; } h3 { font-size: 1rem; margin: .5rem 0 .3rem; }
.fail, .error { --c: var(--fail); } .warn, .warning { --c: var(--warn); } .pass { --c: var(--pass); } .note { --c: var(--note); }
.inconclusive { --c: var(--inconclusive); } .skipped { --c: var(--skipped); }
.mark { color: var(--c); font-weight: 600; text-decoration: none; } .quiet { opacity: .75; font-weight: 400; }
article, #lost { border-left: 4px solid var(--c); background: var(--soft); padding: .3rem 1rem; margin: .8rem 0; }
#lost { position: sticky; top: 0; z-index: 2; background: color-mix(in srgb, var(--c) 20%, Canvas); }
p, ul { margin: .4rem 0; } ul, ol { padding-left: 1.4rem; }
dl { display: grid; grid-template-columns: fit-content(30%) minmax(0, 1fr); gap: .2rem .8rem; margin: .5rem 0; } dt { font-weight: 600; } dd { margin: 0; }
dd ul { list-style: none; margin: 0; padding: 0; }
code, pre { font: 13px/1.45 ui-monospace, monospace; } pre { white-space: pre-wrap; background: var(--soft); padding: .5rem; margin: .3rem 0; }
button, input, select { font: inherit; padding: .2rem .5rem; } button { font-size: 13px; font-weight: 400; cursor: pointer; white-space: nowrap; } summary { cursor: pointer; }
.copyable { display: flex; align-items: start; gap: .4rem; margin: .3rem 0; } .copyable pre { flex: 1; min-width: 0; margin: 0; }
figure { margin: .5rem 0; } figcaption { font-weight: 600; } .diff span { display: block; }
.removed { color: var(--fail); } .added { color: var(--pass); } .refused { color: var(--warn); } .same { opacity: .75; }
.filters { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem; margin: .6rem 0; } #words { flex: 0 1 20rem; min-width: 0; }
.scroll { overflow-x: auto; scroll-padding-left: 11rem; container-type: inline-size; }
table { border-collapse: separate; border-spacing: 0; } th, td { border: solid var(--line); border-width: 0 1px 1px 0; padding: .2rem .6rem; text-align: left; font-weight: 500; }
td { font-weight: 400; } tr > th:first-child { position: sticky; left: 0; z-index: 1; background: Canvas; }
#grid tr > th:first-child { width: 9.5rem; min-width: 9.5rem; } #grid thead th { vertical-align: bottom; }
#grid thead th + th { padding: .3rem 0; text-align: center; } #grid thead span { writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; }
#grid .mode th { position: static; background: var(--soft); font-weight: 600; } .mode span { position: sticky; left: .6rem; display: inline-block; max-width: 92cqw; }
#grid td { text-align: center; white-space: nowrap; padding: 0; }
#grid td a { display: inline-block; width: 2rem; padding: .25rem 0; outline-offset: -2px; background: color-mix(in srgb, var(--c) 14%, transparent); }
#legs th, #legs td { min-width: 8rem; vertical-align: top; } #caption { min-height: 3em; } .key { white-space: nowrap; margin-right: 1rem; } #legend { margin-bottom: 1rem; }
.trial { border-top: 1px solid var(--line); padding: .25rem 0; scroll-margin-top: .6rem; } .trial.linked[open] { outline: 2px solid var(--c); outline-offset: 4px; }
.step { margin: .6rem 0; padding: .1rem .6rem; border-left: 4px solid transparent; } .step.marked { border-color: var(--c); background: color-mix(in srgb, var(--c) 6%, transparent); }
@media (max-width: 36rem) {
  body { margin: 1rem auto; padding: 0 .6rem; } article { padding: .3rem .6rem; } dl { display: block; } dd { margin-bottom: .4rem; }
  .copyable { flex-direction: column; align-items: stretch; } .copyable button { align-self: end; } #grid tr > th:first-child { font-size: 13px; padding: .2rem .3rem; }
}
`;
