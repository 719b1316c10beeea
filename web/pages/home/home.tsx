import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import text from "#text/page/home";
import type { Created } from "../../../shared/api/answers.ts";
import { PACES, type Pace } from "../../../shared/base/time.ts";
import { type GameName, TITLES } from "../../../shared/games/titles.ts";
import { capital } from "../../../shared/text/formatters.ts";
import { KEYS } from "../../client/keys.ts";
import { useRequest } from "../../client/request.ts";
import { goToSeat } from "../../client/seat.ts";
import { recall, remember } from "../../client/storage.ts";
import { GAMES } from "../../games/list.ts";
import { Button, ErrorNote } from "../../ui/controls.tsx";
import { Languages } from "../../ui/languages.tsx";
import { useLoaded } from "../../ui/lazy.tsx";
import { goTo, Page } from "../../ui/page.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { ownNameProblem } from "../names.ts";
import { FindMyGames, MyGames } from "./game-list.tsx";
import { useSetUp, type Way } from "./set-up.ts";
import "./home.css";

/** Bots answer at once, and no clock hurries a newcomer. */
const UNHURRIED: Pace = { ...PACES.live, voteSeconds: PACES.relaxed.voteSeconds };

export default function Home(): VNode {
  const [{ game }, change] = useSetUp();
  const name = recall(KEYS.myName) ?? "";
  const intro = useLoaded(GAMES[game].intro);
  const [nameProblem, setNameProblem] = useState<string | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const { ask, error } = useRequest();

  function goOn(way: Way): void {
    const found = ownNameProblem(name);
    setNameProblem(found);
    if (found) field.current?.focus();
    else goTo(`/new/${way}`);
  }

  async function tryIt(): Promise<void> {
    const { tryOut } = (await GAMES[game].listing()).default;
    const players = [ownNameProblem(name) ? text.guest() : name];
    const request = { game, players, pace: UNHURRIED, ...tryOut };
    const created = await ask<Created>("/games", request);
    goToSeat(created?.seats[0] ?? null);
  }

  return (
    <Page title="" kind="home">
      <div class="pitch stack tight">
        <MyGames />
        <h1>{text.headline()}</h1>
        <Tabs<GameName> names={TITLES} current={game} pick={(game) => change({ game })} />
        <div class="felt showcase">
          {intro && <intro.Picture />}
          {intro && <p>{capital(intro.pitch)}</p>}
        </div>
      </div>
      <div class="way-in stack tight">
        <input
          ref={field}
          class="field"
          dir="auto"
          aria-label={text.yourName()}
          placeholder={text.yourName()}
          aria-invalid={!!nameProblem}
          autocomplete="given-name"
          autocapitalize="words"
          value={name}
          onInput={(event) => {
            remember(KEYS.myName, event.currentTarget.value);
            setNameProblem(null);
          }}
        />
        <ErrorNote text={nameProblem ?? error} />
        <div class="buttons even">
          <Button onClick={() => goOn("invite")}>{text.invite()}</Button>
          <Button look="gold" onClick={() => goOn("links")}>
            {text.links()}
          </Button>
        </div>
        <div class="links">
          <Button look="link" onClick={tryIt}>
            {text.tryIt()}
          </Button>
          <a class="link" href={`/rules/${game}`}>
            {text.rules()}
          </a>
        </div>
        <p class="small centre">{text.promise()}</p>
      </div>
      <div class="after stack">
        <Languages />
        <FindMyGames />
        <p class="small">
          {text.unofficial()} <a href="/privacy">{text.privacy()}</a>
        </p>
      </div>
    </Page>
  );
}
