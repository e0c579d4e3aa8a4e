const MOST_STEPPING_STONES = 3;

/** Given the releases in between, newest first: the ways through one of them, and then through all. */
export function steppingStones<T>(between: T[]): T[][] {
  const single = between.slice(0, MOST_STEPPING_STONES).map((release) => [release]);
  return between.length > 1 ? [...single, between.toReversed()] : single;
}
