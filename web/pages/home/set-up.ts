import { KEYS, type SetUp } from "../../client/keys.ts";
import { recall, remember, useRemembered } from "../../client/storage.ts";
import { readNames } from "../names.ts";

/** One invitation for a group chat, or a link for each named friend. */
export type Way = "invite" | "links";

/** What has been chosen for a new game. It is remembered, so that going back loses nothing. */
export function useSetUp(): [
  SetUp & { name: string },
  (change: Partial<SetUp & { name: string }>) => void,
] {
  const [stored, store] = useRemembered(KEYS.setUp);
  // The first release remembered one list, with the player's own name first.
  const [first = "", ...friends] = readNames(recall(KEYS.names) ?? "");
  const setUp: SetUp = {
    game: "pickle",
    pace: "daily",
    friends: friends.join(", "),
    people: 4,
    bots: 0,
    chosen: {},
    ...stored,
  };
  return [
    { ...setUp, name: recall(KEYS.myName) ?? first },
    ({ name, ...change }) =>
      name === undefined ? store({ ...setUp, ...change }) : remember(KEYS.myName, name),
  ];
}
