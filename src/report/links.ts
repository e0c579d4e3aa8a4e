// Where a finding's rule is explained.
import type { Finding } from '../verdict/finding.ts';

export type LinkedFinding = Finding & { ruleUrl?: string };

/** The place in the repository, and in the package. */
export function rulePlace({ rule }: Pick<Finding, 'rule'>): string {
  return `docs/rules.md#${rule}`;
}

/** Only a workflow knows which repository the action came from, and at which version. With `uses: ./` it names none. */
export function withRuleUrls<T extends Finding>(findings: T[], env = process.env): (T & LinkedFinding)[] {
  const { GITHUB_SERVER_URL: server, GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env;
  if (!server || !repository || !ref) return findings;
  const files = `${server}/${repository}/blob/${ref.split('/').map(encodeURIComponent).join('/')}`;
  return findings.map((finding) => ({ ...finding, ruleUrl: `${files}/${rulePlace(finding)}` }));
}
