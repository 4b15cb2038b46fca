/** Remembering what takes time to work out. */

interface Store<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** The stored value, or else a new one, which is stored. */
export function remembered<K, V>(store: Store<K, NoInfer<V>>, key: K, derive: () => V): V {
  let value = store.get(key);
  if (value === undefined) store.set(key, (value = derive()));
  return value;
}

/** Derives a value once for each object, and keeps it for as long as the object is in use. */
export function oncePer<K extends object, V>(derive: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => known.get(key) ?? remembered(known, key, () => derive(key));
}
