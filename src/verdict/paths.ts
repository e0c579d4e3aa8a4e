/** Whether a field is `outer`, or inside it. */
export function isWithin(path: string | null | undefined, outer: string | null | undefined): boolean {
  if (!path || !outer) return false;
  return path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);
}
