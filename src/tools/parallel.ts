import pLimit from 'p-limit';

/** Maps with bounded concurrency. On a failure it lets the running calls end first, so that none outlives it. */
export async function mapLimited<T, R>(items: T[], work: (item: T) => Promise<R>, concurrency = 8): Promise<R[]> {
  const limit = pLimit(concurrency);
  const errors: unknown[] = [];
  const results = await Promise.all(
    items.map((item) => limit(() => (errors.length > 0 ? undefined : work(item).catch((error) => errors.push(error))))),
  );
  if (errors.length > 0) throw errors[0];
  return results as R[];
}
