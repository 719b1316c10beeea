import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../../shared/api/answers.ts";
import { DAY } from "../../../shared/base/time.ts";
import { KEYS } from "../../client/keys.ts";
import { recall, remember } from "../../client/storage.ts";
import { hasOpenSeat } from "../../game-page/people/people.ts";
import { useSession } from "../../game-page/session.ts";
import { type Door, peopleIn, type SetDoor } from "./door.ts";
import { Invitation } from "./invitation.tsx";
import { WayBack } from "./way-back.tsx";
import { WhichOne } from "./which-one.tsx";

/** An endless game has no lobby, and its first days stand in for one. */
const GATHERING_MS = 2 * DAY;

/** What was under way goes on. Otherwise joining comes first only where most visitors are new. */
function firstDoor(view: View, cameToHelp: boolean): Door {
  const asking = recall(KEYS.asking(view.id));
  if (asking) return asking;
  const isGathering =
    view.status === "lobby" ||
    (view.isEndless && hasOpenSeat(view) && view.now < view.createdAt + GATHERING_MS);
  const isNew =
    isGathering && view.series.games === 0 && !cameToHelp && !recall(KEYS.whyLinkStopped(view.id));
  return isNew || recall(KEYS.joining(view.id)) || peopleIn(view).length === 0 ? "join" : "faces";
}

/** The group link, in a browser that has no seat in its game. */
export default function WayIn(props: { door: Door; setDoor: SetDoor; landOn?: string }): VNode {
  const { view } = useSession();
  const asker = props.landOn === "question" ? view.requests.at(-1)?.seat : undefined;
  const [first] = useState(() => firstDoor(view, asker !== undefined));
  const door = props.door === "any" ? first : props.door;
  function setDoor(next: Door | null): void {
    remember(KEYS.isWatching(view.id), next === null || null);
    props.setDoor(next);
  }
  if (door === "join") return <Invitation setDoor={setDoor} />;
  if (typeof door === "string") return <WhichOne setDoor={setDoor} asker={asker} />;
  const seat = peopleIn(view).find((one) => view.seats[one]?.name === door.name);
  if (seat === undefined) return <WhichOne setDoor={setDoor} lost={door.name} />;
  return <WayBack key={door.name} seat={seat} goBack={() => setDoor("faces")} />;
}
