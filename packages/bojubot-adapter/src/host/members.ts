export type Method = (this: unknown, ...args: unknown[]) => unknown;

/** The value at a path through objects that may lack any step of it. */
export function member(owner: unknown, ...path: string[]): unknown {
  return path.reduce<unknown>(
    (value, key) => (typeof value === "object" && value ? Reflect.get(value, key) : undefined),
    owner,
  );
}

export const isMethod = (value: unknown): value is Method => typeof value === "function";

/** Calls a method if it is there. */
export function call(owner: unknown, name: string, ...args: unknown[]): unknown {
  const method = member(owner, name);
  return isMethod(method) ? method.apply(owner, args) : undefined;
}

export const asText = (value: unknown) => (typeof value === "string" ? value : undefined);
