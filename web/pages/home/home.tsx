import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Created } from "../../../shared/api/answers.ts";
import { type GameName, TITLES } from "../../../shared/games/titles.ts";
import { useRequest } from "../../client/request.ts";
import { goToSeat } from "../../client/seat.ts";
import { GAMES } from "../../games/list.ts";
import type { Listing } from "../../games/listing.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorNote } from "../../ui/error-note.tsx";
import { NotLoaded, useLoaded } from "../../ui/lazy.tsx";
import { Page } from "../../ui/page.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { FindMyGames, MyGames } from "./my-games.tsx";
import { NewGame } from "./new-game.tsx";
import "./home.css";

async function loadListings(): Promise<{ default: Record<GameName, Listing> }> {
  const loading = Object.entries(GAMES).map(async ([name, { listing }]) => [
    name,
    (await listing()).default,
  ]);
  return { default: Object.fromEntries(await Promise.all(loading)) };
}

export default function Home(): VNode | null {
  const [game, setGame] = useState<GameName>("pickle");
  const listings = useLoaded(loadListings);
  const { ask, fault } = useRequest();
  if (!listings) return listings === null ? <NotLoaded /> : null;
  const listing = listings[game];

  async function tryIt(): Promise<void> {
    const made = await ask<Created>("/games", {
      game,
      players: ["You"],
      pace: "live",
      ...listing.tryOut,
    });
    goToSeat(made?.seats[0] ?? null);
  }

  return (
    <Page title="" kind="home">
      <div class="pitch stack">
        <h1>Party games for friends who can’t meet</h1>
        <p class="soft">Send everyone a link, and take turns when you like. No app, no account.</p>
        <MyGames />
        <div class="picture stack">
          <Tabs<GameName> names={TITLES} current={game} pick={setGame} />
          <listing.Picture />
          <p>{listing.pitch}</p>
          <div class="buttons">
            <a class="button plain" href={`/rules/${game}`}>
              Read the rules
            </a>
            <Button look="plain" onClick={tryIt}>
              Try it now
            </Button>
          </div>
          <ErrorNote text={fault} />
        </div>
      </div>
      <NewGame key={game} game={game} listing={listing} />
      <div class="after stack">
        <FindMyGames />
        <p class="small">
          Pickle Post is unofficial, and not affiliated with the publishers of these games.{" "}
          <a href="/privacy">Privacy</a>
        </p>
      </div>
    </Page>
  );
}
