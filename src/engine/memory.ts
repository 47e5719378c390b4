/** Works something out once for each object, which must never change afterwards. */
export function remembering<Key extends object, Value extends object>(
  make: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  // Most questions are about the same thing as the last.
  const last: { key?: Key; value?: Value } = { key: undefined, value: undefined };
  return (key) => {
    if (key === last.key) return last.value!;
    let value = known.get(key);
    if (!value) known.set(key, (value = make(key)));
    last.key = key;
    last.value = value;
    return value;
  };
}
