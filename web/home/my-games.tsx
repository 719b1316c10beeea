import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listOf } from "../../shared/english.ts";
import type { GameName } from "../../shared/games.ts";
import { linkTo } from "../../shared/link.ts";
import type { View } from "../../shared/protocol.ts";
import { useMyGames } from "../affairs/my-games.ts";
import { gamesPlayedHere } from "../device.ts";
import type { Offer } from "../games.ts";
import { PasteLink } from "../pages/paste-link.tsx";
import { gamesMadeHere } from "../share/made.ts";
import { useAsk } from "../table/ask.ts";
import { callOn, namesOf, rivalsOf } from "../table/screen.ts";
import { Fault } from "../ui/fault.tsx";
import { OneField } from "../ui/one-field.tsx";

function stateOf(view: View): string {
  if (view.status !== "playing") return view.status === "over" ? "Finished" : "Waiting for players";
  return callOn(view) ?? (view.paused ? "Paused" : `Waiting for ${namesOf(view, view.waitingOn)}`);
}

export function MyGames({ offers }: { offers: Record<GameName, Offer> }): VNode | null {
  const games = useMyGames();
  const played = gamesPlayedHere().map(({ id }) => id);
  const unopened = gamesMadeHere().filter(({ id }) => !played.includes(id));
  if (games.length + unopened.length === 0) return null;
  return (
    <section class="mine stack tight">
      <h2>Your games</h2>
      {games.map(({ link, view }) => (
        <a
          key={link.id}
          class={callOn(view) ? "listed needed" : "listed"}
          href={linkTo(location.origin, link)}
        >
          <b>{stateOf(view)}</b>
          <span class="small">
            {offers[view.game].title} with {rivalsOf(view)}
          </span>
        </a>
      ))}
      {unopened.map(({ id, seats, title }) => (
        <a key={id} class="listed" href={`/share/${id}`}>
          <b>Links for {listOf(seats.map(({ name }) => name))}</b>
          <span class="small">{title}</span>
        </a>
      ))}
    </section>
  );
}

function EmailMyLinks(): VNode | null {
  const { ask, fault } = useAsk();
  const [available, setAvailable] = useState(false);
  const [address, setAddress] = useState("");
  const [asked, setAsked] = useState(false);
  useEffect(
    () =>
      void ask<{ available: boolean }>("/email", {}, "GET").then((site) =>
        setAvailable(!!site?.available),
      ),
    [],
  );
  if (!available) return null;
  const submit = async (): Promise<void> => setAsked(!!(await ask("/email/links", { address })));
  return (
    <>
      <OneField
        label="Your email address"
        action="Email me my links"
        inputMode="email"
        autocomplete="email"
        text={address}
        setText={setAddress}
        submit={submit}
      />
      <p class="small" role="status">
        {asked && "If that address gets mail about any games, their links are on the way."}
      </p>
      <Fault text={fault} />
    </>
  );
}

export function FindMyGames(): VNode {
  return (
    <section class="stack tight">
      <h2>Already in a game?</h2>
      <PasteLink />
      <EmailMyLinks />
    </section>
  );
}
