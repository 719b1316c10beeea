// A game's record, straight from its storage.
import { LongLists } from "../../worker/storage/long-lists.ts";

export function readRecord(sql, lists = new LongLists(sql)) {
  return lists.parse(sql.exec("SELECT json FROM sheet").one());
}

export function rewriteRecord(sql, change) {
  const lists = new LongLists(sql);
  const record = readRecord(sql, lists);
  change(record);
  sql.exec("UPDATE sheet SET json = ?", lists.stringify(record));
}
