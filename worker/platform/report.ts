/** Logs where an error arose, but not its message, which may quote a hand or a secret. */
export function report(during: string, error: unknown): void {
  const { name, stack = "" } = error instanceof Error ? error : new Error();
  const frames = stack.split("\n").filter((line) => /^\s+at /.test(line));
  console.error([`${name} during ${during}`, ...frames].join("\n"));
}
