import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../../../shared/api/answers.ts";
import { linkTo } from "../../../shared/api/link.ts";
import { TITLES } from "../../../shared/games/titles.ts";
import { useRequest } from "../../client/request.ts";
import { gamesPlayedHere } from "../../client/storage.ts";
import { useMyGames } from "../../game-page/my-games.ts";
import { attentionLabel, namesOf, rivalsOf } from "../../game-page/screen.ts";
import { listOf } from "../../ui/english.ts";
import { ErrorNote } from "../../ui/error-note.tsx";
import { OneField } from "../../ui/one-field.tsx";
import { PasteLink } from "../paste-link.tsx";
import { gamesMadeHere } from "../share/made.ts";

function stateOf(view: View): string {
  if (view.status !== "playing") return view.status === "over" ? "Finished" : "Waiting for players";
  return (
    attentionLabel(view) ??
    (view.paused ? "Paused" : `Waiting for ${namesOf(view, view.waitingOn)}`)
  );
}

export function MyGames(): VNode | null {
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
          class={attentionLabel(view) ? "listed needed" : "listed"}
          href={linkTo(location.origin, link)}
        >
          <b>{stateOf(view)}</b>
          <span class="small">
            {TITLES[view.game]} with {rivalsOf(view)}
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
  const { ask, fault } = useRequest();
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
      <ErrorNote text={fault} />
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
