import { expect, test } from "vitest";
import { Database } from "../../worker/storage/database.ts";
import { newGame } from "./client.ts";

// The runtime logs an error that leaves an object, message and all.
test.each(["sheet", "lists", "log"])(
  "the error for a damaged %s quotes none of it",
  async (table) => {
    const game = await newGame();
    const error = await game.inside((storage) => {
      storage.sql.exec(`UPDATE ${table} SET json = 'hunter2'`);
      try {
        return new Database(storage).recent;
      } catch (error) {
        return error;
      }
    });
    expect([error.message, error.cause]).toEqual(["A stored row is damaged", undefined]);
  },
);
