import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);

// src/model/data.ts
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function valueAt(value, path) {
  let current = value;
  for (const key of path) {
    if (typeof current !== "object" || current === null || !Object.hasOwn(current, key)) return void 0;
    current = current[key];
  }
  return current;
}
function leaves(value, path = []) {
  const children = Array.isArray(value) ? [...value.entries()] : isRecord(value) ? Object.entries(value) : [];
  if (children.length === 0) return path.length > 0 ? [[path, value]] : [];
  return children.flatMap(([key, child]) => leaves(child, [...path, key]));
}
function nest(path, value) {
  return path.reduceRight((inner, key) => ({ [key]: inner }), value);
}
function mergeValues(...layers) {
  const merged = /* @__PURE__ */ new Map();
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer))) {
    const earlier = merged.get(key);
    merged.set(key, isRecord(earlier) && isRecord(value) ? mergeValues(earlier, value) : value);
  }
  return Object.fromEntries(merged);
}
function canonical(value) {
  return JSON.stringify(
    value ?? null,
    (_key, inner) => isRecord(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => byText(a, b))) : inner
  );
}
function byText(a, b) {
  return a < b ? -1 : Number(a > b);
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
function unique(items) {
  return [...new Set(items)];
}
function uniqueBy(items, keyOf) {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}
function fieldPath(path) {
  return path.map((key) => typeof key === "number" ? "[*]" : `.${key}`).join("").replace(/^\./, "");
}
function isWithin(path, outer) {
  if (!path || !outer) return false;
  return path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);
}
function jsonPointer(path) {
  return path.map((key) => `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}
function memo(cache, key, make) {
  const known = cache.get(key);
  if (known !== void 0) return known;
  const made = make();
  cache.set(key, made);
  return made;
}

export {
  isRecord,
  valueAt,
  leaves,
  nest,
  mergeValues,
  canonical,
  byText,
  groupBy,
  unique,
  uniqueBy,
  fieldPath,
  isWithin,
  jsonPointer,
  memo
};
