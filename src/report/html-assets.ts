export const STYLE = `
:root { color-scheme: light dark; --line: #8884; --soft: #8881; --fail: #d1242f; --warn: #9a6700; --pass: #1a7f37; --note: #0969da; --inconclusive: #8250df; --skipped: #6e7781; }
@media (prefers-color-scheme: dark) { :root { --fail: #ff7b72; --warn: #e3b341; --pass: #56d364; --note: #79c0ff; --inconclusive: #d2a8ff; } }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { font-size: 1.35rem; color: var(--c); } h2 { font-size: 1.1rem; margin-top: 2rem; } h3 { font-size: 1rem; margin: .4rem 0; }
.fail, .error { --c: var(--fail); } .warn, .warning { --c: var(--warn); } .pass { --c: var(--pass); } .note { --c: var(--note); }
.inconclusive { --c: var(--inconclusive); } .skipped { --c: var(--skipped); }
.mark { color: var(--c); font-weight: 600; text-decoration: none; } .quiet { opacity: .75; font-weight: 400; }
article { border-left: 4px solid var(--c); background: var(--soft); padding: .3rem 1rem; margin: .8rem 0; }
article p, article ul { margin: .4rem 0; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .15rem .8rem; margin: .4rem 0; } dt { font-weight: 600; } dd { margin: 0; }
code, pre { font: 13px/1.45 ui-monospace, monospace; } pre { white-space: pre-wrap; background: var(--soft); padding: .5rem; margin: .3rem 0; }
.scroll { overflow-x: auto; } table { border-collapse: collapse; } th, td { border: 1px solid var(--line); padding: .2rem .6rem; text-align: left; }
#grid th { font-weight: 500; white-space: nowrap; } #grid thead th { vertical-align: bottom; } #grid thead span { writing-mode: vertical-rl; rotate: 180deg; }
#grid td { text-align: center; white-space: nowrap; padding: 0; } #grid td a { display: inline-block; padding: .2rem .6rem; background: color-mix(in srgb, var(--c) 14%, transparent); }
input, select { font: inherit; padding: .2rem .4rem; margin: 0 .5rem .8rem 0; } summary { cursor: pointer; }
.trial { border-top: 1px solid var(--line); padding: .25rem 0; } .trial:target { outline: 2px solid var(--c); outline-offset: 3px; }
.dimmed { opacity: .15; }
`;

export const SCRIPT = `
const words = document.getElementById('words');
const verdict = document.getElementById('verdict');
function filter() {
  const wanted = words.value.toLowerCase().split(/\\s+/);
  for (const trial of document.querySelectorAll('.trial')) {
    const text = trial.dataset.words.toLowerCase();
    trial.hidden = !wanted.every((word) => text.includes(word)) || (verdict.value !== '' && !trial.classList.contains(verdict.value));
  }
  for (const row of document.querySelectorAll('#grid tbody tr')) {
    const links = [...row.querySelectorAll('a')];
    for (const link of links) link.classList.toggle('dimmed', document.getElementById(link.hash.slice(1)).hidden);
    row.hidden = links.every((link) => link.classList.contains('dimmed'));
  }
}
function reveal(hash) {
  const trial = document.getElementById(hash.slice(1));
  if (trial) Object.assign(trial, { open: true, hidden: false });
}
words.addEventListener('input', filter);
verdict.addEventListener('input', filter);
document.addEventListener('click', (event) => reveal(event.target.hash ?? ''));
reveal(location.hash);
`;
