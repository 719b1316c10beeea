// The least that a stored move can cost on this runtime: one log row, a snapshot and an answer.
import { DurableObject } from "cloudflare:workers";

const FILLING = "x".repeat(3000);

export class Floor extends DurableObject {
  create() {
    this.ctx.storage.sql.exec(`
      CREATE TABLE snapshot (id INTEGER PRIMARY KEY, json TEXT);
      CREATE TABLE log (n INTEGER PRIMARY KEY, json TEXT);
    `);
  }

  move(body) {
    const { sql } = this.ctx.storage;
    sql.exec("INSERT INTO log (json) VALUES (?)", body);
    sql.exec("INSERT OR REPLACE INTO snapshot VALUES (1, ?)", body + FILLING);
  }
}

export default {
  async fetch(request, env) {
    const [, , id, method] = new URL(request.url).pathname.split("/");
    await env.FLOORS.getByName(id)[method](await request.text());
    return Response.json({});
  },
};
