import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import text from "#text/page/new-game";
import type { Created } from "../../../shared/api/answers.ts";
import { FIRST_FACES } from "../../../shared/base/faces.ts";
import { range } from "../../../shared/base/lists.ts";
import { TITLES } from "../../../shared/games/titles.ts";
import { tidy } from "../../../shared/text/player-text.ts";
import { KEYS } from "../../client/keys.ts";
import { useRequest } from "../../client/request.ts";
import { takeSeat } from "../../client/seat.ts";
import { recall } from "../../client/storage.ts";
import { Choice } from "../../games/choices.tsx";
import type { Listing } from "../../games/listing.ts";
import { LISTINGS } from "../../games/listings.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Button, ErrorNote } from "../../ui/controls.tsx";
import { NotLoaded, useLoaded } from "../../ui/lazy.tsx";
import { goTo, Page } from "../../ui/page.tsx";
import { incomingText, TextBox } from "../../ui/text-fields.tsx";
import { asShown, namesProblem, ownNameProblem, readNames } from "../names.ts";
import { saveLinks } from "../share/saved-links.ts";
import { GameForm, type Settings } from "./game-form.tsx";
import { useSetUp, type Way } from "./set-up.ts";
import "./home.css";

const MOST_CHIPS = 40;
const MOST_TYPED = 10_000;

type FriendsProps = { players: string[]; typed: string; onInput(typed: string): void };

function Friends({ players, typed, onInput }: FriendsProps): VNode {
  const [isTooMuch, setIsTooMuch] = useState(false);
  const names = players.slice(0, MOST_CHIPS).map(asShown);
  function refuseIfLong(event: InputEvent & { currentTarget: HTMLTextAreaElement }): void {
    const isOver = incomingText(event).length > Math.max(MOST_TYPED, typed.length);
    setIsTooMuch(isOver);
    if (isOver) event.preventDefault();
  }
  return (
    <div class="stack tight">
      <label for="friends">
        <b>{text.friends()}</b>
      </label>
      <TextBox
        id="friends"
        placeholder={text.friendsExample()}
        autocapitalize="words"
        spellcheck={false}
        value={typed}
        onBeforeInput={refuseIfLong}
        onInput={onInput}
      />
      <ErrorNote text={isTooMuch && text.tooMuchText({ most: MOST_TYPED })} />
      <p class="small" role="status">
        {text.understood({ count: players.length })}
      </p>
      <ol class="chips" aria-label={text.order()}>
        {names.map((name, seat) => (
          <li key={seat}>
            <Avatar seats={FIRST_FACES} seat={seat} />
            <bdi translate={false}>{name}</bdi>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Form({ way, name, listing }: { way: Way; name: string; listing: Listing }): VNode {
  const [setUp, change] = useSetUp();
  const requester = useRequest();
  const { forMore, isEndless } = listing;
  const { min, max } = listing.players;
  const players = [tidy(name), ...(way === "links" ? readNames(setUp.friends) : [])];
  const sizes = listing.sizes?.all ?? range(max - min + 1).map((more) => min + more);
  const people = sizes.includes(setUp.people) ? setUp.people : (listing.sizes?.usual ?? max);
  const openSeats = way === "invite" && !isEndless ? people - 1 : 0;

  async function deal(settings: Settings): Promise<void> {
    const created = await requester.ask<Created>("/games", { ...settings, players, openSeats });
    if (!created) return;
    // With no links to hand out, the share page has nothing to say.
    if (created.seats.length === 1) return takeSeat(created.seats[0] ?? null);
    saveLinks(created, settings.game);
    goTo(`/share/${created.id}`);
  }

  return (
    <GameForm
      {...{ listing, setUp, change, requester, deal }}
      people={players.length + openSeats}
      peopleProblem={(bots) => namesProblem(players, listing.players, openSeats + bots)}
      action={openSeats > 0 ? text.makeInvitation() : text.deal()}
    >
      {way === "links" ? (
        <Friends
          players={players}
          typed={setUp.friends}
          onInput={(friends) => change({ friends })}
        />
      ) : isEndless ? (
        <p>{text.inviteLater()}</p>
      ) : (
        <Choice
          legend={text.people()}
          value={`${openSeats + 1}`}
          pick={(people) => change({ people: Number(people) })}
          answers={sizes.map((size) => [`${size}`, `${size}`])}
        />
      )}
      {forMore && (way === "invite" || players.length > max) && (
        <Button look="link" onClick={() => change({ game: forMore })}>
          {text.forMore({ max, title: TITLES[forMore] })}
        </Button>
      )}
    </GameForm>
  );
}

export default function NewGame({ way }: { way: Way }): VNode | null {
  const [{ game }] = useSetUp();
  const name = recall(KEYS.myName) ?? "";
  const listing = useLoaded(LISTINGS[game]);
  const hasName = !ownNameProblem(name);
  useEffect(() => void (hasName || location.replace("/new")), []);
  const title = text.title({ title: TITLES[game] });
  return (
    <Page title={title}>
      <h1>{title}</h1>
      {listing === null && <NotLoaded />}
      {listing && hasName && <Form way={way} name={name} listing={listing} />}
    </Page>
  );
}
