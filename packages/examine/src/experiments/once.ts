/** Makes the value of each key once. */
export function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

/** Makes a value when it is first asked for. */
export const lazy = <Value>(make: () => Value): (() => Value) => once<void, Value>(make);
