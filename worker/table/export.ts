import type { Visit } from "./links.ts";
import { worded } from "./log.ts";
import type { Store } from "./store.ts";
import { viewOf } from "./view.ts";

const EVENTS_AT_A_TIME = 200;

/** The game as anyone may keep it. Streamed, since a full log is more than one answer may hold. */
export function exportOf(visit: Visit, store: Store): ReadableStream<Uint8Array> {
  const { sheet } = visit;
  const { id, game, options, pace, status, winners, table } = viewOf(
    { ...visit, seat: null },
    store,
  );
  const seats = sheet.seats.map(({ name, role }) => ({ name, role }));

  function* parts(): Generator<string> {
    const whole = JSON.stringify({
      id,
      game,
      options,
      pace,
      status,
      seats,
      winners,
      table,
      events: [],
    });
    yield whole.slice(0, -"]}".length);
    for (let after = 0; after < sheet.logLength; after += EVENTS_AT_A_TIME) {
      const events = store.eventsAfter(after, Math.min(EVENTS_AT_A_TIME, sheet.logLength - after));
      yield `${after ? "," : ""}${JSON.stringify(worded(sheet, events)).slice(1, -1)}`;
    }
    yield "]}";
  }
  const unsent = parts();
  return new ReadableStream({
    pull(stream) {
      const { done, value } = unsent.next();
      if (done) stream.close();
      else stream.enqueue(new TextEncoder().encode(value));
    },
  });
}
