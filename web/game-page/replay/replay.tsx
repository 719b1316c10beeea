import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { applyPatch, type Operation } from "rfc6902";
import text from "#text/page/replay";
import type { ReplayEntry, View } from "../../../shared/api/answers.ts";
import { copyOf } from "../../../shared/base/json.ts";
import { isOnlooker } from "../../../shared/base/seats.ts";
import { useBackButton } from "../../ui/back-button.ts";
import { Button, ErrorNote } from "../../ui/controls.tsx";
import { NotLoaded, useLoaded } from "../../ui/lazy.tsx";
import { moment } from "../../ui/time.ts";
import { useLog } from "../log.ts";
import { nameOf } from "../people/people.ts";
import { Screen } from "../screen.tsx";
import { useSession } from "../session.ts";
import "./replay.css";

const SHORTEST_MS = 1200;
const MS_A_LETTER = 25;

/** The public table as it stood after some events. */
type Moment = { frame: object; at: number; events: ReplayEntry[] };

/** One moment for each time that something happened, from where the log's patches begin. */
function momentsIn(log: ReplayEntry[]): Moment[] {
  const moments: Moment[] = [];
  const whole: { table?: object } = {};
  let events: ReplayEntry[] = [];
  for (const [index, event] of log.entries()) {
    events.push(event);
    if (!event.patch && log[index + 1]?.at === event.at) continue;
    if (event.patch) applyPatch(whole, copyOf(event.patch) as Operation[]);
    if (whole.table) moments.push({ frame: copyOf(whole.table), at: event.at, events });
    events = [];
  }
  return moments;
}

export default function AlbumOrReplay(): VNode | null {
  const { album } = useSession().code;
  const Album = useLoaded(album);
  if (!album) return <Replay />;
  return Album === null ? <NotLoaded /> : Album ? <Album /> : null;
}

/** The game so far, a move at a time, with only what was public. */
function Replay(): VNode {
  const { view, code, open } = useSession();
  const { events, isWhole, error } = useLog("replay");
  const scenes = useLoaded(code.scenes);
  const moments = useMemo(() => momentsIn(events), [events]);
  const [index, setIndex] = useState(0);
  const [wantsToPlay, setWantsToPlay] = useState(false);

  useBackButton(() => open(null));
  const shown = moments[index];
  const last = moments.length - 1;
  const isPlaying = wantsToPlay && index < last;

  useEffect(() => {
    if (!isPlaying) return;
    const letters = shown?.events.map(({ text }) => text).join().length ?? 0;
    const timer = setTimeout(setIndex, SHORTEST_MS + letters * MS_A_LETTER, index + 1);
    return () => clearTimeout(timer);
  }, [isPlaying, index]);

  function goTo(to: number): void {
    setWantsToPlay(false);
    setIndex(Math.max(0, Math.min(last, to)));
  }

  function playOrPause(): void {
    if (index === last) setIndex(0);
    setWantsToPlay(!isPlaying);
  }

  const unrecorded = events.slice(0, (moments[0]?.events[0]?.n ?? 1) - 1);
  const beginsLate = index === 0 && unrecorded.some(({ source }) => source === "game");
  const position = shown && {
    number: index + 1,
    count: last + 1,
    time: moment(shown.at, view.now),
  };
  const hint = beginsLate
    ? text.beginsLate()
    : position
      ? text.position(position)
      : isWhole && text.nothing();
  const foot = (
    <>
      <ErrorNote text={error && (error.message ?? text.notLoaded())} />
      {last > 0 && (
        <>
          <input
            type="range"
            class="timeline"
            aria-label={text.move()}
            min={1}
            max={moments.length}
            value={index + 1}
            onInput={(event) => goTo(event.currentTarget.valueAsNumber - 1)}
          />
          <div class="buttons">
            <Button look="plain" onClick={() => goTo(index - 1)}>
              {text.back()}
            </Button>
            <Button onClick={playOrPause}>{isPlaying ? text.pause() : text.play()}</Button>
            <Button look="plain" onClick={() => goTo(index + 1)}>
              {text.next()}
            </Button>
          </div>
        </>
      )}
      <Button look="link" onClick={() => open(null)}>
        {text.close()}
      </Button>
    </>
  );
  return (
    <Screen name="replay" title={text.title()} hint={hint} foot={foot} untimed mayBeLong>
      {scenes === null && <NotLoaded />}
      {shown && scenes?.replay?.(view, shown.frame, shown.events)}
      <ol class="captions" aria-live="polite">
        {shown?.events.map(({ n, text }) => (
          <li key={n}>{text}</li>
        ))}
      </ol>
    </Screen>
  );
}

/** A number for each player, at one moment of a replay. */
export function Tallies({ view, counts }: { view: View; counts: number[] }): VNode {
  return (
    <ul class="cluster tallies" translate={false}>
      {counts.map(
        (count, seat) =>
          !isOnlooker(view.seats[seat]?.role) && (
            <li key={seat}>
              {nameOf(view, seat)} <b>{count}</b>
            </li>
          ),
      )}
    </ul>
  );
}
