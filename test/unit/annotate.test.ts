import { expect, test } from 'vitest';
import { withLines } from '../../src/chart/annotate.ts';
import { folder } from '../support/cli.ts';

test.each([
  ['name: clusterissuers.example.com', 'name: issuers.example.com'],
  ['name: cluster-issuers.example.com', "name: 'issuers.example.com' # namespaced"],
  ['"name": "issuers.example.com.au",', '"name": "issuers.example.com",'],
])("a finding points at its own CRD, and not at an earlier one's %s", async (other, own) => {
  const dir = folder({ 'crds.yaml': `metadata:\n  ${other}\n---\nmetadata:\n  ${own}\n` });
  const [finding] = await withLines({ dir }, [{ hits: [{ crd: 'issuers.example.com', file: 'crds.yaml' }] }]);
  expect(finding.line).toBe(5);
});
