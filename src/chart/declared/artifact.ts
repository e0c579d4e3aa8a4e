// Flux does not read a checkout, but an archive of it: Archive in source-controller's storage.go.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Minimatch } from 'minimatch';

const SOURCE_IGNORE = '.sourceignore';
const AS_GIT = { dot: true, nobrace: true, noext: true, nonegate: true, nocomment: true };

interface Rule {
  keeps: boolean;
  /** `path` ends in a slash if it is a folder. */
  fits(path: string): boolean;
}

const named = (pattern: RegExp): Rule => ({ keeps: false, fits: (path) => pattern.test(path) });
const OF_GIT = named(/(^|\/)\.git(ignore|modules|attributes)$/);
/** These count only where the repository and its source have no pattern at all: SourceIgnoreFilter in fluxcd/pkg. */
const DEFAULTS = [
  /\.(jpe?g|gif|png|wmv|flv|tar\.gz|zip)(\/|$)/,
  /(^|\/)\.(github|circleci)\//,
  /(^|\/)(\.travis|\.gitlab-ci|appveyor|\.drone|codeship-services|codeship-steps|\.goreleaser)\.yml$/,
  /(^|\/)(cloudbuild|\.sops|\.flux)\.yaml$/,
].map(named);

/** Lines as in .gitignore, which count from `folder`. One that fits a folder fits all that is below it. */
function rulesIn(text: string, folder: string): Rule[] {
  const lines = text.split(/\r?\n/).map((line) => line.trimEnd());
  return lines
    .filter((line) => !/^(#|!?$)/.test(line))
    .map((line) => {
      const pattern = line.replace(/^!/, '');
      const glob = /\/./.test(pattern) ? pattern.replace(/^\//, '') : `**/${pattern}`;
      const matchers = [glob, posix.join(glob, '**')].map((own) => new Minimatch(own, AS_GIT));
      const fits = (path: string): boolean => matchers.some((own) => own.match(path.slice(folder.length)));
      return { keeps: line !== pattern, fits };
    });
}

/**
 * The paths below `top` that the archive lacks: every symlink, and what a .sourceignore or the source's `ignore` names.
 * The last line that fits decides, and unlike in git it may bring back a file in a folder that is ignored.
 */
export function leftOutByFlux(top: string, ignore = ''): string[] {
  const last = rulesIn(ignore, '');
  let hasPatterns = last.length > 0;
  const walk = (folder: string, above: Rule[]): string[] => {
    const entries = readdirSync(join(top, folder), { withFileTypes: true }).filter(({ name }) => name !== '.git');
    const hasOwn = entries.some((entry) => entry.name === SOURCE_IGNORE && entry.isFile());
    const rules = hasOwn
      ? [...above, ...rulesIn(readFileSync(join(top, folder, SOURCE_IGNORE), 'utf8'), folder)]
      : above;
    hasPatterns ||= rules.length > above.length;
    const isIgnored = (path: string): boolean =>
      [...rules, ...last].findLast((rule) => rule.fits(path))?.keeps === false;
    const missing = entries.map((entry) => {
      const path = folder + entry.name;
      if (entry.isDirectory()) return walk(`${path}/`, rules);
      return entry.isFile() && !isIgnored(path) ? [] : [path];
    });
    const isEmptied = entries.every(({ name }, index) => missing[index]?.[0] === folder + name);
    return folder && isEmptied && isIgnored(folder) ? [folder.slice(0, -1)] : missing.flat();
  };
  const missing = walk('', [OF_GIT]);
  return hasPatterns ? missing : walk('', [OF_GIT, ...DEFAULTS]);
}
