// This runs in the browser. It reads only what the markup holds, and writes only text.

/** @typedef {HTMLAnchorElement} Cell A trial's mark in the grid. */

/**
 * @template {Element} T
 * @param {new () => T} type
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {T[]}
 */
function all(type, selector, root = document) {
  return [...root.querySelectorAll(selector)].flatMap((element) => (element instanceof type ? [element] : []));
}

/**
 * @template {Element} T
 * @param {new () => T} type
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {T}
 */
function one(type, selector, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

const trials = new Map(all(HTMLDetailsElement, '.trial').map((trial) => [trial.id, trial]));
const lost = one(HTMLElement, '#lost');

/** @type {(button: HTMLElement, text: string) => Promise<void>} */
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
  const { label = button.textContent } = button.dataset;
  button.dataset.label = label;
  button.textContent = copied ? 'Copied' : 'Not copied';
  setTimeout(() => {
    button.textContent = label;
  }, 1500);
}

/** @type {(hash: string) => string} */
function keyOf(hash) {
  try {
    return decodeURIComponent(hash.slice(1));
  } catch {
    return hash.slice(1);
  }
}

/**
 * A link from a run with other legs, or with none, still names the same trial.
 * @type {(key: string) => HTMLDetailsElement | undefined}
 */
function trialCalled(key) {
  const names = [key, key.replace(/@[^@/]*$/, '')];
  return trials.get(key) ?? [...trials.values()].find(({ dataset }) => names.includes(dataset.trial ?? ''));
}

/**
 * What to tell someone whose link does not lead to the trial that it names.
 * @type {(key: string, shown: HTMLDetailsElement | undefined) => string}
 */
function whyLost(key, shown) {
  if (!shown) return `This report has no trial ${key}. The plan may have changed, or the run was narrowed.`;
  const { trial: id = '' } = shown.dataset;
  const [asked, found] = [key, shown.id].map((name) => name.slice(id.length + 1));
  const instead = found ? `This is the trial in the leg ${found}.` : 'This is its only run of that trial.';
  return `${asked ? `This report has no leg ${asked} for ${id}` : 'The link names no leg'}. ${instead}`;
}

/** The grid of trials, and the filter above it. */
class Grid {
  words = one(HTMLInputElement, '#words');
  verdict = one(HTMLSelectElement, '#verdict');
  clearButton = one(HTMLButtonElement, '#clear');
  caption = one(HTMLElement, '#caption');
  box = one(HTMLElement, '#overview .scroll');

  /** @param {HTMLTableElement} table */
  constructor(table) {
    this.table = table;
    this.cells = all(HTMLAnchorElement, 'a', table);
    this.rows = all(HTMLTableRowElement, 'tbody tr:not(.mode)', table);
    this.heads = all(HTMLTableCellElement, 'thead th', table);

    for (const cell of this.cells) {
      cell.addEventListener('keydown', (event) => this.move(cell, event));
      cell.addEventListener('mouseover', () => this.explain(cell));
      cell.addEventListener('focus', () => {
        this.restOn(cell);
        this.explain(cell);
      });
    }
    this.clearButton.addEventListener('click', () => {
      this.clear();
      this.words.focus();
    });
    for (const input of [this.words, this.verdict]) input.addEventListener('input', () => this.filter());
    this.filter();
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    for (const element of [table, document.body]) sizes.observe(element);
  }

  /**
   * Heads cannot stick to the window from inside a box that scrolls sideways, so only a grid that needs such a box has one.
   * @type {() => void}
   */
  fit() {
    this.box.classList.toggle('fits', this.table.offsetWidth <= this.box.offsetWidth);
    this.box.style.setProperty('--heads', `${this.table.tHead?.offsetHeight}px`);
  }

  /** @type {(cell: Cell) => void} */
  goTo(cell) {
    cell.focus({ preventScroll: true });
    cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (!this.box.classList.contains('fits')) this.box.parentElement?.scrollIntoView({ block: 'nearest' });
  }

  /** @type {(root: ParentNode | undefined) => Cell[]} */
  shownIn(root) {
    return root ? all(HTMLAnchorElement, 'a:not([hidden])', root) : [];
  }

  /** @type {(cell: Cell) => { row: HTMLTableRowElement | undefined, column: number }} */
  placeOf(cell) {
    return { row: cell.closest('tr') ?? undefined, column: cell.closest('td')?.cellIndex ?? 0 };
  }

  /**
   * The grid is one tab stop.
   * @type {(stop: Cell | undefined) => void}
   */
  restOn(stop) {
    for (const cell of this.cells) cell.tabIndex = cell === stop ? 0 : -1;
  }

  /** @type {() => void} */
  filter() {
    const wanted = this.words.value.toLowerCase().split(/\s+/).filter(Boolean);
    const verdict = this.verdict.value;
    for (const trial of trials.values()) {
      const { words = '', mark } = trial.dataset;
      trial.hidden = !wanted.every((word) => words.toLowerCase().includes(word)) || ![mark, ''].includes(verdict);
    }
    for (const cell of this.cells) cell.hidden = trials.get(keyOf(cell.hash))?.hidden ?? true;
    this.hideEmptyLines();

    const found = [...trials.values()].filter(({ hidden }) => !hidden).length;
    const filtering = wanted.length > 0 || verdict !== '';
    const total = `${trials.size} ${trials.size === 1 ? 'trial' : 'trials'}`;
    const matches = found > 0 ? `${found} of ${total}` : 'No trial matches this filter.';
    one(HTMLElement, '#matches').textContent = filtering ? matches : total;
    one(HTMLElement, '#overview').hidden = found === 0;
    this.clearButton.hidden = !filtering;
    this.caption.textContent = 'Point at a mark to see which trial it stands for.';
    this.restOn(this.shownIn(this.table)[0]);
  }

  /** @type {() => void} */
  hideEmptyLines() {
    for (const part of [...this.rows, ...this.table.tBodies]) part.hidden = this.shownIn(part).length === 0;
    for (const head of this.heads.slice(1)) {
      const column = this.rows.flatMap((row) => row.cells[head.cellIndex] ?? []);
      const empty = column.every((box) => this.shownIn(box).length === 0);
      for (const box of [head, ...column]) box.hidden = empty;
    }
    for (const mode of all(HTMLTableCellElement, '.mode th', this.table))
      mode.colSpan = this.heads.filter(({ hidden }) => !hidden).length;
  }

  /** @type {() => void} */
  clear() {
    this.words.value = '';
    this.verdict.value = '';
    this.filter();
  }

  /** @type {(cell: Cell, event: KeyboardEvent) => void} */
  move(cell, event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { row, column } = this.placeOf(cell);
    const across = this.shownIn(row);
    const down = this.rows.flatMap((other) => (other === row ? cell : this.shownIn(other.cells[column]).slice(0, 1)));
    /** @type {(line: Cell[], by: number) => Cell} */
    const step = (line, by) => line[line.indexOf(cell) + by] ?? cell;
    const next = {
      ArrowLeft: step(across, -1),
      ArrowRight: step(across, 1),
      ArrowUp: step(down, -1),
      ArrowDown: step(down, 1),
      Home: across[0],
      End: across.at(-1),
    }[event.key];
    if (!next) return;
    event.preventDefault();
    this.goTo(next);
  }

  /** @type {(cell: Cell) => void} */
  explain(cell) {
    const { row, column } = this.placeOf(cell);
    this.caption.textContent = [`${cell.title}.`, this.heads[column]?.title, row?.cells[0]?.title].join(' ');
  }

  /** @type {(trial: Element) => void} */
  focusOn(trial) {
    const cell = this.cells.find(({ hash }) => keyOf(hash) === trial.id);
    if (cell) this.goTo(cell);
  }
}

// The page of check has no grid.
const [grid] = all(HTMLTableElement, '#grid').map((table) => new Grid(table));

/** @type {(hash: string) => void} */
function reveal(hash) {
  const id = keyOf(hash);
  const key = trials.has(id) ? id : id.replace(/~(try-\d+-)?step-\d+$/, '');
  const trial = trialCalled(key);
  // A step's number means something only in the trial that the link was made for.
  const target = document.getElementById(id) ?? trial;
  lost.hidden = key === '' || document.getElementById(key) !== null;
  lost.textContent = whyLost(key, trial);
  if (!target) return;
  if (trial?.hidden) grid?.clear();
  for (const other of all(HTMLElement, '.linked')) other.classList.remove('linked');
  target.classList.add('linked');
  for (const fold of all(HTMLDetailsElement, 'details.linked, details:has(.linked)')) fold.open = true;
  target.scrollIntoView();
  (target instanceof HTMLDetailsElement ? one(HTMLElement, 'summary', target) : target).focus({ preventScroll: true });
}

document.addEventListener('click', ({ target, ctrlKey, metaKey }) => {
  if (!(target instanceof HTMLElement)) return;
  const { copy: text, link, back } = target.dataset;
  const trial = target.closest('.trial');
  if (target !== lost) lost.hidden = true;
  if (text !== undefined) void copy(target, text);
  if (link !== undefined) void copy(target, new URL(link, location.href).href);
  if (back !== undefined && trial) grid?.focusOn(trial);
  // A link to where the address already points changes nothing, and so is not told of.
  if (target instanceof HTMLAnchorElement && target.hash && target.hash === location.hash && !ctrlKey && !metaKey)
    setTimeout(() => reveal(target.hash));
  if (trial instanceof HTMLDetailsElement && !trial.open)
    history.replaceState(null, '', one(HTMLElement, '[data-link]', trial).dataset.link);
});
addEventListener('hashchange', () => reveal(location.hash));
// After a reload the browser goes back to where the page was scrolled, and the page may be another by now.
addEventListener('load', () => setTimeout(() => document.querySelector('.linked')?.scrollIntoView()));
reveal(location.hash);
