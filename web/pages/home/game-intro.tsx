import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import text from "#text/page/home";
import { TITLES } from "../../../shared/games/titles.ts";
import { capital } from "../../../shared/text/formatters.ts";
import { KEYS } from "../../client/keys.ts";
import { recall, remember } from "../../client/storage.ts";
import { GAMES } from "../../games/list.ts";
import { LISTINGS } from "../../games/listings.ts";
import { Button, ErrorNote } from "../../ui/controls.tsx";
import { useLoaded } from "../../ui/lazy.tsx";
import { goTo, Page } from "../../ui/page.tsx";
import { ownNameProblem } from "../names.ts";
import { useSetUp, type Way } from "./set-up.ts";
import { TryIt } from "./try-it.tsx";
import "./home.css";

/** The game that was picked on the home page, and the ways to start it. */
export function GameIntro(): VNode {
  const [{ game }] = useSetUp();
  const name = recall(KEYS.myName) ?? "";
  const intro = useLoaded(GAMES[game].intro);
  const listing = useLoaded(LISTINGS[game]);
  const [nameProblem, setNameProblem] = useState<string | null>(null);
  const field = useRef<HTMLInputElement>(null);

  function goOn(way: Way): void {
    const found = ownNameProblem(name);
    setNameProblem(found);
    if (found) field.current?.focus();
    else goTo(`/new/${way}`);
  }

  return (
    <Page title={TITLES[game]} kind="home">
      <div class="pitch stack tight">
        <h1>{TITLES[game]}</h1>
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
        <ErrorNote text={nameProblem} />
        <div class="buttons even">
          <Button onClick={() => goOn("invite")}>{text.invite()}</Button>
          <Button look="gold" onClick={() => goOn("links")}>
            {text.links()}
          </Button>
        </div>
        <div class="links">
          {listing?.tryOut && <TryIt game={game} look="link" />}
          <a class="link" href={`/rules/${game}`}>
            {text.rules()}
          </a>
        </div>
      </div>
    </Page>
  );
}
