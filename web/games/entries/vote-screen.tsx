import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import text from "#text/page/entries";
import { LAUGH } from "../../../shared/api/answers.ts";
import type { Vote } from "../../../shared/games/entries/votes.ts";
import { randomId } from "../../client/api.ts";
import { Screen } from "../../game-page/screen.tsx";
import { useGameRequest } from "../../game-page/session.ts";
import { Answers, Button, ErrorNote, useDoubleTap } from "../../ui/controls.tsx";
import { said } from "../nouns/cards.tsx";
import { listOf } from "../nouns/joke-line.tsx";
import type { Draft } from "./draft.ts";
import { EntryLine } from "./entry.tsx";
import type { EntriesView } from "./types.ts";
import "./vote-screen.css";

type Marks = { picks: number[]; laughs: number[] };

function toggled(all: number[], n: number): number[] {
  return all.includes(n) ? all.filter((other) => other !== n) : [...all, n];
}

/** Sends each tap as it is made, one at a time, so that it counts even if the step then closes. */
function useCounting(step: number): { count(marks: Marks): void; error: string } {
  const { act, error } = useGameRequest();
  const { current: line } = useRef({ sent: Promise.resolve(), latest: {} });
  function count(marks: Marks): void {
    const move = { type: "vote", step, ...marks, unfinished: true };
    line.latest = move;
    line.sent = line.sent.then(async () => {
      if (line.latest === move) await act("/moves", { id: randomId(), move });
    });
  }
  return { count, error };
}

type Props = {
  view: EntriesView;
  draft: Draft;
  send(vote: Vote, label: string): void;
  hint?: string;
  /** How many entries to show at a time, if not all. */
  perPage?: number;
  children?: ComponentChildren;
};

/** Nobody knows whose is whose until the votes are in. */
export function VoteScreen(props: Props): VNode {
  const { view, draft, send, hint = text.pickHint(), perPage = view.table.entries.length } = props;
  const { step, entries, picks: most, picked, laughed, end, choice } = view.table;
  const { picks = picked ?? [], laughs = laughed } = draft;
  const { count, error } = useCounting(step);
  const isDoubleTap = useDoubleTap();
  const [isOneTooMany, setIsOneTooMany] = useState(false);
  const [from, setFrom] = useState(0);
  const shown = entries.slice(from, from + perPage);
  const more = entries.length - from - shown.length;

  function mark(more: Partial<Marks>): void {
    const marks = { picks, laughs, ...more };
    setIsOneTooMany(marks.picks.length > most);
    if (marks.picks.length > most) return;
    draft.change(marks);
    count(marks);
  }
  const star = (n: number): void =>
    mark({ picks: most === 1 ? toggled(picks, n).slice(-1) : toggled(picks, n) });

  const isOnlyYours = entries.every(({ yours }) => yours);
  const label = isOnlyYours
    ? text.carryOn()
    : text.vote({ count: picks.length, thenPlay: !!end && !choice });
  const foot = (
    <>
      <ErrorNote text={error} />
      {most > 1 && (
        <p class={isOneTooMany ? "note hint" : "centre small"} role="status">
          {text.picksUsed({ count: picks.length, most, isOneTooMany })}
        </p>
      )}
      <Answers about={step}>
        {from > 0 && (
          <Button look="plain back" onClick={() => setFrom(from - perPage)}>
            {text.back()}
          </Button>
        )}
        <Button
          look={(picks.length && !more) || isOnlyYours ? "main" : "plain"}
          onClick={() => send({ type: "vote", step, picks, laughs }, text.yourVote())}
        >
          {label}
        </Button>
        {more > 0 && (
          <Button onClick={() => setFrom(from + perPage)}>
            {text.more({ count: Math.min(more, perPage) })}
          </Button>
        )}
      </Answers>
    </>
  );
  return (
    <Screen
      name={`from-${from} pick`}
      title={isOnlyYours ? text.onlyYours() : text.pickTitle({ most })}
      hint={isOnlyYours ? text.onlyYoursHint() : hint}
      foot={foot}
      mayBeLong
    >
      {props.children}
      <ul class={`${listOf(shown.length)} ballot`} aria-label={text.entries()}>
        {shown.map((entry) => {
          const { n, yours, judged } = entry;
          const [isPicked, sentence] = [picks.includes(n), said(judged)];
          return (
            <EntryLine
              key={n}
              view={view}
              entry={entry}
              look={yours ? "own" : isPicked ? "picked" : ""}
            >
              {yours ? (
                <b>{text.yours()}</b>
              ) : (
                <>
                  <button
                    type="button"
                    class="icon laugh"
                    aria-label={text.laughAt({ sentence })}
                    aria-pressed={laughs.includes(n)}
                    onClick={() =>
                      isDoubleTap(`laugh ${n}`) || mark({ laughs: toggled(laughs, n) })
                    }
                  >
                    <i>{LAUGH}</i>
                  </button>
                  <button
                    type="button"
                    class="star"
                    aria-label={text.pick({ sentence })}
                    aria-pressed={isPicked}
                    onClick={() => isDoubleTap(`star ${n}`) || star(n)}
                  >
                    {isPicked ? "★" : "☆"}
                  </button>
                </>
              )}
            </EntryLine>
          );
        })}
      </ul>
    </Screen>
  );
}
