// A message can use these as `{name, capital}` and `{name, stop}`.

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Adds a full stop, unless a name such as "MEAN!" has ended the sentence already. */
export function stop(text: string): string {
  return text.endsWith("!") ? text : `${text}.`;
}
