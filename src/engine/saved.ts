/** A copy that shares nothing with the value, and is just what a saved file would give back. */
export function asSaved<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}
