export function deduplicate<Value>(values: Iterable<Value>): Value[] {
  return [...new Set(values)];
}

/** Unlike `getOrInsert(key, []).push(value)`, this reserves no room for 17 values in each list. */
export function appendToGroup<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/** Like `Map.groupBy`, for items that have several keys. */
export function indexItems<Item>(
  items: readonly Item[],
  getKeys: (item: Item) => Iterable<string>,
): Map<string, Item[]> {
  const index = new Map<string, Item[]>();
  for (const item of items) for (const key of getKeys(item)) appendToGroup(index, key, item);
  return index;
}

/** The first of the most frequent values. */
export function findMostCommon<Value>(values: Iterable<Value>): { value: Value; count: number } | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  let best: { value: Value; count: number } | undefined;
  for (const [value, count] of counts) if (!best || count > best.count) best = { value, count };
  return best;
}

/** The upper median, or 0 if `values` is empty. */
export function getMedian(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** Calls `compute` on first use and caches the result. */
export function createLazyValue<Value>(compute: () => Value): () => Value {
  const getCached = memoize<void, Value>(compute);
  return () => getCached();
}

export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new Map<Key, Value>();
  return (key) => {
    let value = cache.get(key);
    if (value === undefined && !cache.has(key)) cache.set(key, (value = compute(key)));
    return value as Value;
  };
}

/** Like `memoize`, but caches only the last `size` keys. */
export function memoizeLatest<Key, Value>(size: number, compute: (key: Key) => Value): (key: Key) => Value {
  const keys: Key[] = [];
  const values: Value[] = [];
  let missCount = 0;
  return (key) => {
    const index = keys.indexOf(key);
    if (index >= 0) return values[index]!;
    const value = compute(key);
    keys[missCount % size] = key;
    values[missCount++ % size] = value;
    return value;
  };
}
