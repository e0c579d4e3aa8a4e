import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { createTwoFilesPatch } from 'diff';
import { byText, memo } from '../model/data.ts';
import type { FileEdits } from '../model/settings.ts';
import { Outline } from './source/outline.ts';
import { type Splice, spliced } from './source/splices.ts';
import { writeAllOrNone } from './write.ts';

/** Null where there is no such file, or none that could be written back as it was. */
function onDisk(path: string): string | null {
  const bytes = existsSync(path) ? readFileSync(path) : undefined;
  return bytes && isUtf8(bytes) ? bytes.toString() : null;
}

/** The user's files with some edits, which are only in memory. Paths are absolute, with symlinks followed. */
export class Draft {
  constructor(
    readonly edits: FileEdits = {},
    private readonly originals = new Map<string, { text: string | null }>(),
    private readonly outlines = new Map<string, Outline>(),
  ) {}

  private original(path: string): string | null {
    return memo(this.originals, path, () => ({ text: onDisk(path) })).text;
  }

  read(path: string): string | null {
    const edited = this.edits[path];
    return edited === undefined ? this.original(path) : edited;
  }

  outline(path: string): Outline {
    const text = this.read(path) ?? '';
    return memo(this.outlines, text, () => new Outline(text));
  }

  /** Null removes the file. One that is there but cannot be read as text is left alone. */
  with(path: string, text: string | null): Draft {
    if (text === this.read(path) || (this.original(path) === null && existsSync(path))) return this;
    return new Draft({ ...this.edits, [path]: text }, this.originals, this.outlines);
  }

  splice(path: string, splices: Splice[]): Draft {
    return splices.length > 0 ? this.with(path, spliced(this.read(path) ?? '', splices)) : this;
  }

  changedSince(earlier: Draft = new Draft({}, this.originals)): string[] {
    return Object.keys(this.edits)
      .filter((path) => this.read(path) !== earlier.read(path))
      .sort(byText);
  }

  /** A patch for `git apply`, with paths from `root`. */
  patch(root: string): string {
    const patches = this.changedSince().map((path) => {
      const [name, before, after] = [relative(root, path), this.original(path), this.read(path)];
      const hunks = createTwoFilesPatch(name, name, before ?? '', after ?? '', '', '', { context: 3 });
      // Git reads a name with a space in it up to a tab.
      const end = name.includes(' ') ? '\t' : '';
      return [
        `diff --git a/${name} b/${name}`,
        ...(before === null ? ['new file mode 100644'] : after === null ? ['deleted file mode 100644'] : []),
        `--- ${before === null ? '/dev/null' : `a/${name}${end}`}`,
        `+++ ${after === null ? '/dev/null' : `b/${name}${end}`}`,
        hunks.slice(hunks.indexOf('\n@@ ') + 1),
      ].join('\n');
    });
    return patches.join('');
  }

  /** Makes the edits on disk: all of them, or none. */
  write(): Promise<void> {
    return writeAllOrNone(
      this.changedSince().map((path) => ({ path, before: this.original(path), after: this.read(path) })),
    );
  }
}
