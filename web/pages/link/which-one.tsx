import type { VNode } from "preact";
import text from "#text/page/link";
import { at } from "../../../shared/base/lists.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { TITLES } from "../../../shared/games/titles.ts";
import { isolated } from "../../../shared/text/message.ts";
import { KEYS } from "../../client/keys.ts";
import { recall } from "../../client/storage.ts";
import { nameOf } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { useSession } from "../../game-page/session.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Answers, Button, ErrorNote } from "../../ui/controls.tsx";
import { hasRoom, peopleIn, type SetDoor } from "./door.ts";
import "../../game-page/people/faces.css";

const MOST_LARGE_FACES = 9;

type Props = {
  setDoor: SetDoor;
  /** A player who was picked, and has no seat any more. */
  lost?: string;
  /** The player whose call for help brought this visitor here. */
  asker?: Seat;
};

export function WhichOne({ setDoor, lost, asker }: Props): VNode {
  const { view } = useSession();
  const people = peopleIn(view);
  const isOpen = hasRoom(view);
  const trouble = lost
    ? text.seatLost({ name: isolated(lost) })
    : recall(KEYS.whyLinkStopped(view.id));
  const foot = (
    <>
      <Answers about={isOpen}>
        <Button look="plain" onClick={() => setDoor(null)}>
          {text.watch()}
        </Button>
        {isOpen && (
          <Button look="plain" onClick={() => setDoor("join")}>
            {text.imNew()}
          </Button>
        )}
      </Answers>
      {!!recall(KEYS.links(view.id)) && (
        <a class="link" href={`/share/${view.id}`}>
          {text.youMadeIt()}
        </a>
      )}
    </>
  );
  const hint = text.whichOneHint({ title: TITLES[view.game], status: view.status, isOpen });
  return (
    <Screen name="which-one" title={text.whichOne()} hint={hint} untimed foot={foot}>
      <ErrorNote text={trouble} />
      {asker !== undefined && (
        <p class="note hint">{text.cameToHelp({ name: nameOf(view, asker) })}</p>
      )}
      <div class="felt scene">
        <ul class={people.length > MOST_LARGE_FACES ? "cluster chairs many" : "cluster chairs"}>
          {people.map((seat) => {
            const { name } = at(view.seats, seat);
            return (
              <li key={name}>
                <button type="button" onClick={() => setDoor({ name })}>
                  <Avatar seats={view.seats} seat={seat} />
                  <bdi translate={false}>{name}</bdi>
                </button>
              </li>
            );
          })}
        </ul>
      </div>
    </Screen>
  );
}
