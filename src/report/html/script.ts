// These run in the browser. They read only what the markup holds, and write only text.

export const COPY_SCRIPT = `
async function copy(button, text) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page that is served over plain HTTP has no clipboard to ask.
    const area = Object.assign(document.createElement('textarea'), { value: text });
    button.after(area);
    area.select();
    copied = document.execCommand('copy');
    area.remove();
    button.focus();
  }
  button.dataset.label ??= button.textContent;
  button.textContent = copied ? 'Copied' : 'Not copied';
  setTimeout(() => { button.textContent = button.dataset.label; }, 1500);
}
document.addEventListener('click', ({ target }) => target.dataset.copy === undefined || copy(target, target.dataset.copy));
`;

export const SCRIPT = `${COPY_SCRIPT}
const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const [words, verdict, grid] = ['words', 'verdict', 'grid'].map(byId);
const trials = new Map(all('.trial').map((trial) => [trial.id, trial]));
const cells = all('a', grid);
const rows = all('tbody tr:not(.mode)', grid);
const shownIn = (root) => all('a:not([hidden])', root);

function keyOf(hash) {
  try { return decodeURIComponent(hash.slice(1)); } catch { return hash.slice(1); }
}
const trialOf = (cell) => trials.get(keyOf(cell.hash));

// The grid is one tab stop.
function rest(on) {
  for (const cell of cells) cell.tabIndex = cell === on ? 0 : -1;
}

function filter() {
  const wanted = words.value.toLowerCase().split(/\\s+/).filter(Boolean);
  let found = 0;
  for (const trial of trials.values()) {
    const text = trial.dataset.words.toLowerCase();
    trial.hidden = !wanted.every((word) => text.includes(word)) || (verdict.value !== '' && trial.dataset.mark !== verdict.value);
    if (!trial.hidden) found++;
  }
  for (const cell of cells) cell.hidden = trialOf(cell).hidden;
  for (const row of rows) row.hidden = shownIn(row).length === 0;
  for (const body of grid.tBodies) body.hidden = shownIn(body).length === 0;
  for (const head of all('thead th', grid).slice(1)) {
    const column = rows.map((row) => row.cells[head.cellIndex]);
    const empty = column.every((cell) => shownIn(cell).length === 0);
    for (const cell of [head, ...column]) cell.hidden = empty;
  }
  for (const head of all('.mode th', grid)) head.colSpan = all('thead th:not([hidden])', grid).length;
  const filtering = wanted.length > 0 || verdict.value !== '';
  const total = trials.size + (trials.size === 1 ? ' trial' : ' trials');
  byId('matches').textContent = !filtering ? total : found > 0 ? found + ' of ' + total : 'No trial matches this filter.';
  byId('clear').hidden = !filtering;
  byId('overview').hidden = found === 0;
  byId('caption').textContent = '';
  rest(shownIn(grid)[0]);
}

function clear() {
  words.value = verdict.value = '';
  filter();
}

// A link from a run with other legs, or with none, still names the same trial.
function find(key) {
  const bare = (id) => id.replace(/@[^@/]*$/, '');
  return trials.get(key) ?? [...trials.values()].find(({ id }) => bare(id) === bare(key));
}

function reveal(hash) {
  const key = keyOf(hash);
  const trial = find(key);
  const lost = byId('lost');
  lost.hidden = key === '' || Boolean(trial ?? byId(key));
  lost.textContent = 'This report has no trial ' + key + '. The plan may have changed, or the run was narrowed.';
  if (!trial) return;
  if (trial.hidden) clear();
  for (const other of all('.trial.linked')) other.classList.remove('linked');
  trial.classList.add('linked');
  trial.open = true;
  trial.scrollIntoView();
  trial.firstElementChild.focus({ preventScroll: true });
}

function neighbour(cell, key) {
  const row = cell.closest('tr');
  const across = shownIn(row);
  const column = cell.parentElement.cellIndex;
  const down = rows.flatMap((other) => (other === row ? cell : shownIn(other.cells[column]).slice(0, 1)));
  const step = (line, by) => line[line.indexOf(cell) + by] ?? cell;
  return {
    ArrowLeft: step(across, -1), ArrowRight: step(across, 1), Home: across[0], End: across.at(-1),
    ArrowUp: step(down, -1), ArrowDown: step(down, 1),
  }[key];
}

function explain(cell) {
  if (!cells.includes(cell)) return;
  const scenario = grid.tHead.rows[0].cells[cell.parentElement.cellIndex];
  byId('caption').textContent = [cell.title + '.', scenario.title, cell.closest('tr').cells[0].title].join(' ');
}

grid.addEventListener('keydown', (event) => {
  const plain = !(event.altKey || event.ctrlKey || event.metaKey);
  const next = plain && cells.includes(event.target) && neighbour(event.target, event.key);
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.scrollIntoView({ block: 'nearest', inline: 'nearest' });
});
grid.addEventListener('focusin', ({ target }) => {
  if (cells.includes(target)) rest(target);
  explain(target);
});
grid.addEventListener('mouseover', ({ target }) => explain(target));
document.addEventListener('click', ({ target, ctrlKey, metaKey }) => {
  const { link, back } = target.dataset;
  const trial = target.closest('.trial');
  if (link !== undefined) copy(target, new URL(link, location.href).href);
  if (back !== undefined) cells.find((cell) => trialOf(cell) === trial).focus();
  // A link to where the address already points changes nothing, and so is not told of.
  if (target.hash && target.hash === location.hash && !ctrlKey && !metaKey) setTimeout(() => reveal(target.hash));
  if (trial && !trial.open) {
    history.replaceState(null, '', trial.querySelector('[data-link]').dataset.link);
    byId('lost').hidden = true;
  }
});
byId('clear').addEventListener('click', () => { clear(); words.focus(); });
words.addEventListener('input', filter);
verdict.addEventListener('input', filter);
addEventListener('hashchange', () => reveal(location.hash));
// After a reload the browser goes back to where the page was scrolled, and the page may be another by now.
addEventListener('load', () => setTimeout(() => document.querySelector('.trial.linked')?.scrollIntoView()));
filter();
reveal(location.hash);
`;
