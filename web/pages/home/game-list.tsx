import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import text from "#text/page/home";
import { atScreen, linkTo } from "../../../shared/api/link.ts";
import { TITLES } from "../../../shared/games/titles.ts";
import { isolated } from "../../../shared/text/message.ts";
import { call } from "../../client/api.ts";
import { gamesPlayedHere } from "../../client/games-here.ts";
import { KEYS } from "../../client/keys.ts";
import { PATIENCE_MS } from "../../client/live.ts";
import { lastSeenOf } from "../../client/offline/last-seen.ts";
import { useRequest } from "../../client/request.ts";
import { recall } from "../../client/storage.ts";
import { type MyGame, useMyGames } from "../../game-page/my-games.tsx";
import { attentionLabel, fewNamesOf, namesOf, roleOf } from "../../game-page/people/people.ts";
import { unreadIn } from "../../game-page/talk/chat-button.tsx";
import { isInLastWeek } from "../../game-page/visit/interruptions.ts";
import { ErrorNote } from "../../ui/controls.tsx";
import { OneField } from "../../ui/text-fields.tsx";
import { moment, span } from "../../ui/time.ts";
import { PasteLink } from "../paste-link.tsx";
import { savedLinks } from "../share/saved-links.ts";

function stateOf({ view, error }: Pick<MyGame, "view" | "error">): string {
  if (!view) {
    if (!error) return text.looking();
    return error.code === "link_replaced" ? text.linkDead() : text.unreachable();
  }
  const { status, paused, asleep } = view;
  if (roleOf(view) === "gone" && status !== "over") return text.youAreOut();
  if (view.isEndless && view.deadline !== null)
    return attentionLabel(view) ?? text.nextIn({ span: span(view.deadline - view.now) });
  const state = status === "playing" ? (paused ? "paused" : asleep ? "asleep" : "waiting") : status;
  return attentionLabel(view) ?? text.state({ state, names: fewNamesOf(view, view.waitingOn) });
}

/** When it began tells a game from another with the same friends. */
function descriptionOf({ summary }: MyGame): string {
  if (!summary) return text.aGame();
  const { game, rivals, createdAt } = summary;
  const seats = rivals.map((name) => ({ name }));
  return text.gameWith({
    title: TITLES[game],
    count: rivals.length,
    names: fewNamesOf({ seats }, [...rivals.keys()]),
    begun: moment(createdAt, Date.now()),
  });
}

/** `twins` is how many games that read the same were begun before it. */
function Listed({ game, twins, isSlow }: { game: MyGame; twins: number; isSlow: boolean }): VNode {
  const { link, view, error } = game;
  const lastSeen = !view && (error?.mayPass ?? isSlow) && lastSeenOf(link)?.view;
  const known = view ?? lastSeen;
  const hasUnsentMove = !!known && !!recall(KEYS.outbox(known));
  const others =
    recall(KEYS.seatsOpened(link.id))?.filter(({ secret }) => secret !== link.secret) ?? [];
  const unread = view ? unreadIn(view) : 0;
  const isNeeded = view && attentionLabel(view);
  const address = linkTo(location.origin, link);
  return (
    <li>
      <a
        class={isNeeded ? "listed needed" : "listed"}
        href={view?.next ? atScreen(address, "result") : address}
      >
        <b>
          {lastSeen
            ? text.lastSeen({
                time: moment(lastSeen.now, Date.now()),
                state: stateOf({ view: lastSeen }).replace("● ", ""),
              })
            : stateOf(game)}
          {unread > 0 && <span class="unread"> {text.unread({ unread })}</span>}
        </b>
        <span class="small">
          {descriptionOf(game)} {twins > 0 && `(${twins + 1})`}
        </span>
        {hasUnsentMove && <span class="small">{text.unsentMove()}</span>}
        {view && isInLastWeek(view) && (
          <span class="small">{text.lastWeek({ span: span(view.expiresAt - view.now) })}</span>
        )}
      </a>
      {others.map(({ secret, name }) => (
        <a key={secret} class="link" href={linkTo(location.origin, { ...link, secret })}>
          {text.openAs({ name: isolated(name) })}
        </a>
      ))}
    </li>
  );
}

function twinsOf(game: MyGame, all: MyGame[]): number {
  const begun = ({ summary }: MyGame): number => summary?.createdAt ?? 0;
  return all.filter(
    (other) => begun(other) < begun(game) && descriptionOf(other) === descriptionOf(game),
  ).length;
}

export function MyGames(): VNode | null {
  const games = useMyGames();
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setIsSlow, PATIENCE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const played = gamesPlayedHere().map(({ id }) => id);
  const unopened = savedLinks().filter(({ id }) => !played.includes(id));
  if (games.length + unopened.length === 0) return null;
  return (
    <section class="mine stack tight">
      <h2>{text.yourGames()}</h2>
      <ul class="stack tight">
        {games.map((game) => (
          <Listed key={game.link.id} game={game} twins={twinsOf(game, games)} isSlow={isSlow} />
        ))}
        {unopened.map(({ id, seats, game }) => (
          <li key={id}>
            <a class="listed" href={`/share/${id}`}>
              <b>{text.linksFor({ names: namesOf({ seats }, [...seats.keys()]) })}</b>
              <span class="small">{TITLES[game]}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function EmailMyLinks(): VNode | null {
  const { ask, error } = useRequest();
  const [available, setAvailable] = useState(false);
  const [address, setAddress] = useState("");
  const [asked, setAsked] = useState(false);
  useEffect(() => {
    void call<{ available: boolean }>("/email").then(({ body }) => setAvailable(!!body?.available));
  }, []);
  if (!available) return null;
  const submit = async (): Promise<void> => setAsked(!!(await ask("/email/links", { address })));
  return (
    <>
      <OneField
        label={text.address()}
        action={text.mailLinks()}
        inputMode="email"
        autocomplete="email"
        text={address}
        setText={setAddress}
        submit={submit}
      />
      <p class="small" role="status">
        {asked && text.linksComing()}
      </p>
      <ErrorNote text={error} />
    </>
  );
}

export function FindMyGames(): VNode {
  return (
    <section class="stack tight">
      <h2>{text.alreadyIn()}</h2>
      <PasteLink />
      <EmailMyLinks />
    </section>
  );
}
