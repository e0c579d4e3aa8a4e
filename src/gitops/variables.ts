// Flux's ${VAR}, as fluxcd/pkg/envsubst reads it.
import { BadInput } from '../model/errors.ts';
import { standInFor } from '../model/stand-in.ts';

/** The variables of one Kustomization. */
export interface Variables {
  /** Null for one that is there, and encrypted. */
  known: Map<string, string | null>;
  /** Some come from an object that is not in the repository. */
  open: boolean;
  /** Whether one that is not set, and has no default, fails the whole Kustomization. */
  isStrict?: () => boolean;
}

const DEFAULT = /^:?[=-](.*)$/s;

/** Undefined for an operator that is not read here. */
function operate(value: string, operator: string): string | undefined {
  const fallback = DEFAULT.exec(operator)?.[1];
  if (!operator || fallback !== undefined) return value || (fallback ?? '');
  if (operator === '^^') return value.toUpperCase();
  if (operator === ',,') return value.toLowerCase();
  const [, start, length] = /^:(\d+)(?::(\d+))?$/.exec(operator) ?? [];
  if (start) return value.slice(Number(start)).slice(0, length ? Number(length) : undefined);
  const [, every, old, replacement = ''] = /^\/(\/?)([^/#%][^/]*)\/?(.*)$/s.exec(operator) ?? [];
  if (old) return every ? value.replaceAll(old, () => replacement) : value.replace(old, () => replacement);
  const [, end, affix] = /^([#%])\1?([^*?[#%]+)$/.exec(operator) ?? [];
  if (!affix) return undefined;
  if (end === '#') return value.startsWith(affix) ? value.slice(affix.length) : value;
  return value.endsWith(affix) ? value.slice(0, -affix.length) : value;
}

/** A text with its variables filled in, and those that had to be guessed. */
export function substitute(text: string, { known, open, isStrict }: Variables): { text: string; standIns: string[] } {
  const standIns = new Set<string>();
  const fill = (_all: string, name: string | undefined, operator = ''): string => {
    if (!name) return '$';
    const value = known.get(name);
    const unknown = value === null || (value === undefined && open);
    if (value === undefined && !open && !/^:?[-=+?]/.test(operator) && isStrict?.())
      throw new BadInput(
        `Flux applies none of it, since \${${name}} is not set. Set it, or write $\${${name}} to keep the text`,
      );
    // A default is the best guess that there is.
    const guess = unknown && !DEFAULT.test(operator) ? standInFor(name) : '';
    const result = operate(value?.replaceAll('\n', '') ?? guess, operator);
    if (unknown || result === undefined) standIns.add(`\${${name}}`);
    return result ?? standInFor(name);
  };
  // The innermost first, for a default that is itself a variable.
  const nested = text.replace(/(?<=(?<!\$)\$\{\w+:?[=-])\$\{([A-Za-z_]\w*)([^{}]*)\}/g, fill);
  return { text: nested.replace(/\$\$|\$\{([A-Za-z_]\w*)([^}]*)\}/g, fill), standIns: [...standIns] };
}
