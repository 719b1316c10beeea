/** An object's methods as its callers see them. The platform's own type gives up on `unknown`. */
export type Remote<T> = {
  [Name in keyof T]: T[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

export function remote<T>(stub: DurableObjectStub): Remote<T> {
  return stub as unknown as Remote<T>;
}
