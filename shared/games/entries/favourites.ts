// Apart from the rules, so that the page, a mail and an award all name the same favourites.

/** All that tie for the most picks. With no picks there is none. */
export function favouritesIn<Entry extends { picks: number }>(entries: Entry[]): Entry[] {
  const most = Math.max(1, ...entries.map(({ picks }) => picks));
  return entries.filter(({ picks }) => picks === most);
}
