/** A deep copy of plain JSON. `structuredClone` takes several times as long, on every move. */
export function copyOf<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = { ...value };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}

/** An object with `change` applied to each field. It is copied only if one comes back different. */
export function withFields(value: object, change: (field: unknown) => unknown): object {
  let fields = value as Record<string, unknown>;
  for (const key in fields) {
    const changed = change(fields[key]);
    if (changed !== fields[key]) fields = { ...fields, [key]: changed };
  }
  return fields;
}
