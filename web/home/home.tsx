import type { VNode } from "preact";
import { listOf } from "../../shared/english.ts";
import { GAMES } from "../games.ts";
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

export default function Home(): VNode | null {
  const game = "pickle";
  const offer = useLoaded(GAMES[game].offer);
  if (!offer) return offer === null ? <NotLoaded /> : null;
  return (
    <Page title="" kind="home">
      <div class="pitch stack">
        <h1>Party games for friends who can’t meet</h1>
        <p class="soft">Send everyone a link, and take turns when you like. No app, no account.</p>
        <div class="picture stack">
          <h2>{offer.title}</h2>
          <offer.Picture />
          <p>
            {offer.pitch} <a href={`/rules/${game}`}>Read the rules</a>
          </p>
        </div>
      </div>
      <NewGame game={game} offer={offer} />
      <div class="after stack">
        <MadeHere />
        <p class="small">
          Pickle Post is unofficial, and not affiliated with the publishers of these games.
        </p>
      </div>
    </Page>
  );
}
