// The built Worker, unchanged, with a meter round it and a clock that the benchmark moves.
import app, * as built from "../../../dist/worker/index.js";
import { installMeter, readMeter } from "../../support/meter.ts";

// Far enough ahead that no alarm fires by the real clock.
let now = Date.UTC(2100, 0, 1, 12);
Date.now = () => now;

const calls = { requests: 0, objectRequests: 0 };

/** Every call on a stub is a billed request. */
function counting(namespace) {
  const stubOf = (id) => {
    const call =
      (_, method) =>
      (...args) => {
        calls.objectRequests++;
        return namespace.get(id)[method](...args);
      };
    return new Proxy({}, { get: call });
  };
  return {
    get: stubOf,
    getByName: (name) => stubOf(namespace.idFromName(name)),
    idFromName: (name) => namespace.idFromName(name),
    idFromString: (id) => namespace.idFromString(id),
  };
}

function countingEnv(env) {
  const namespaces = ["TABLES", "MAILBOXES", "SITE"].map((name) => [name, counting(env[name])]);
  return { ...env, ...Object.fromEntries(namespaces) };
}

function metered(Built) {
  return class extends Built {
    constructor(ctx, env) {
      super(ctx, countingEnv(env));
      installMeter(ctx.storage);
    }
  };
}

export const Mailbox = metered(built.Mailbox);
export const Site = metered(built.Site);

export class GameTable extends metered(built.GameTable) {
  webSocketClose(socket) {
    calls.objectRequests++;
    super.webSocketClose(socket);
  }

  /** Lets time pass, running each alarm at its moment. */
  async pass(ms) {
    const { storage } = this.ctx;
    const end = now + ms;
    for (let at = await storage.getAlarm(); at && at <= end; at = await storage.getAlarm()) {
      now = Math.max(now, at);
      calls.objectRequests++;
      await storage.deleteAlarm();
      await this.alarm();
    }
    now = end;
  }

  /** The usage since the last reading. */
  usage() {
    const usage = { ...calls, ...readMeter() };
    Object.assign(calls, { requests: 0, objectRequests: 0 });
    return usage;
  }

  stored() {
    const { sql } = this.ctx.storage;
    const rowsIn = (table) => sql.exec(`SELECT count(*) AS n FROM ${table}`).one().n;
    const rows = rowsIn("sheet") + rowsIn("log") + rowsIn("moves") + rowsIn("lists");
    const { record } = sql
      .exec("SELECT sum(length(CAST(json AS BLOB))) AS record FROM sheet")
      .one();
    // Counting them is not the game's cost.
    readMeter();
    return { rows, record, bytes: sql.databaseSize };
  }
}

export default {
  async fetch(request, env, ctx) {
    const [, id, method] = /^\/api\/meter\/(\w+)\/(\w+)/.exec(new URL(request.url).pathname) ?? [];
    if (id) {
      const { ms } = await request.json();
      return Response.json((await env.TABLES.getByName(id)[method](ms)) ?? {});
    }
    calls.requests++;
    return app.fetch(request, countingEnv(env), ctx);
  },
};
