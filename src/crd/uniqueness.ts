import type { Schema } from '../model/kube.ts';

/** The ways that CEL says "no two items are equal", without spaces, and with X for the comparison of two items. */
const SPELLINGS = [
  /^self\.all\(\w+,self\.exists_one\(\w+,X\)\)$/,
  /^self\.all\(\w+,(size\(self\.filter\(\w+,X\)\)|self\.filter\(\w+,X\)\.size\(\))(==1|<=1|<2)\)$/,
  /^size\(self\.filter\(\w+,size\(self\.filter\(\w+,X\)\)>1\)\)==0$/,
  /^self\.filter\(\w+,self\.filter\(\w+,X\)\.size\(\)>1\)\.size\(\)==0$/,
];
const DISTINCT = /^(ALL==DISTINCT|DISTINCT==ALL)$/;

/** Whether a rule asks no more than the list's type already did: that its items, or their one key, are unique. */
export function restatesListType(rule: string, list: Schema): boolean {
  const type = list['x-kubernetes-list-type'];
  const keys = list['x-kubernetes-list-map-keys'] ?? [];
  if (type !== 'set' && !(type === 'map' && keys.length === 1)) return false;
  const text = rule.replace(/\s/g, '');
  const sizes = text
    .replace(/size\(self\.distinct\(\)\)|self\.distinct\(\)\.size\(\)/, 'DISTINCT')
    .replace(/size\(self\)|self\.size\(\)/, 'ALL');
  if (DISTINCT.test(sizes)) return true;
  const [a, b] = [...text.matchAll(/\((\w+),/g)].map(([, name]) => (type === 'map' ? `${name}.${keys[0]}` : name));
  const shape = text.replace(`,${a}==${b})`, ',X)').replace(`,${b}==${a})`, ',X)');
  return SPELLINGS.some((spelling) => spelling.test(shape));
}
