import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameName } from "../../shared/games.ts";
import type { Created } from "../../shared/protocol.ts";
import { goToSeat } from "../affairs/take-seat.ts";
import { GAMES, type Offer } from "../games.ts";
import { useAsk } from "../table/ask.ts";
import { Button } from "../ui/button.tsx";
import { Fault } from "../ui/fault.tsx";
import { NotLoaded, useLoaded } from "../ui/lazy.tsx";
import { Page } from "../ui/page.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { FindMyGames, MyGames } from "./my-games.tsx";
import { NewGame } from "./new-game.tsx";
import "./home.css";

async function loadOffers(): Promise<{ default: Record<GameName, Offer> }> {
  const loading = Object.entries(GAMES).map(async ([name, { offer }]) => [
    name,
    (await offer()).default,
  ]);
  return { default: Object.fromEntries(await Promise.all(loading)) };
}

export default function Home(): VNode | null {
  const [game, setGame] = useState<GameName>("pickle");
  const offers = useLoaded(loadOffers);
  const { ask, fault } = useAsk();
  if (!offers) return offers === null ? <NotLoaded /> : null;
  const offer = offers[game];
  const titles = Object.fromEntries(
    Object.entries(offers).map(([name, { title }]) => [name, title]),
  );

  async function tryIt(): Promise<void> {
    const made = await ask<Created>("/games", {
      game,
      players: ["You"],
      pace: "live",
      ...offer.trial,
    });
    goToSeat(made?.seats[0] ?? null);
  }

  return (
    <Page title="" kind="home">
      <div class="pitch stack">
        <h1>Party games for friends who can’t meet</h1>
        <p class="soft">Send everyone a link, and take turns when you like. No app, no account.</p>
        <MyGames offers={offers} />
        <div class="picture stack">
          <Tabs<GameName> names={titles} current={game} pick={setGame} />
          <offer.Picture />
          <p>{offer.pitch}</p>
          <div class="buttons">
            <a class="button plain" href={`/rules/${game}`}>
              Read the rules
            </a>
            <Button look="plain" onClick={tryIt}>
              Try it now
            </Button>
          </div>
          <Fault text={fault} />
        </div>
      </div>
      <NewGame key={game} game={game} offer={offer} />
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
