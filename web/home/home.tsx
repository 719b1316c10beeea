import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { listOf } from "../../shared/english.ts";
import type { GameName } from "../../shared/games.ts";
import { GAMES, type Offer } from "../games.ts";
import { Button } from "../ui/button.tsx";
import "../ui/tabs.css";
import { gamesMadeHere } from "../share/made.ts";
import { NotLoaded, useLoaded } from "../ui/lazy.tsx";
import { Page } from "../ui/page.tsx";
import { NewGame } from "./new-game.tsx";
import "./home.css";

function MadeHere(): VNode | null {
  const games = gamesMadeHere();
  if (games.length === 0) return null;
  return (
    <section class="stack tight">
      <h2>Games you made</h2>
      {games.map(({ id, seats, title }) => (
        <a key={id} class="listed" href={`/share/${id}`}>
          <b>{listOf(seats.map(({ name }) => name))}</b>
          <span class="small">{title}</span>
        </a>
      ))}
    </section>
  );
}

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
  if (!offers) return offers === null ? <NotLoaded /> : null;
  const offer = offers[game];
  return (
    <Page title="" kind="home">
      <div class="pitch stack">
        <h1>Party games for friends who can’t meet</h1>
        <p class="soft">Send everyone a link, and take turns when you like. No app, no account.</p>
        <div class="picture stack">
          <div class="tabs">
            {(Object.keys(offers) as GameName[]).map((name) => (
              <Button
                key={name}
                look="plain"
                aria-current={name === game}
                onClick={() => setGame(name)}
              >
                {offers[name].title}
              </Button>
            ))}
          </div>
          <offer.Picture />
          <p>
            {offer.pitch} <a href={`/rules/${game}`}>Read the rules</a>
          </p>
        </div>
      </div>
      <NewGame key={game} game={game} offer={offer} />
      <div class="after stack">
        <MadeHere />
        <p class="small">
          Pickle Post is unofficial, and not affiliated with the publishers of these games.
        </p>
      </div>
    </Page>
  );
}
