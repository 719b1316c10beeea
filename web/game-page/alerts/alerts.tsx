import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import text from "#text/page/alerts";
import type { Notices } from "../../../shared/api/answers.ts";
import { type Answer, callGame } from "../../client/api.ts";
import { KEYS } from "../../client/keys.ts";
import { timeZone } from "../../client/push.ts";
import { useRemembered } from "../../client/storage.ts";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { Button, ErrorNote, Tick } from "../../ui/controls.tsx";
import { useLoaded } from "../../ui/lazy.tsx";
import { useGameRequest, useSession } from "../session.ts";
import { type ChannelProps, Email, GroupChat, Push } from "./channels.tsx";
import { PinSetting } from "./pin.tsx";

const USUAL_QUIET = { from: "22:00", to: "08:00" };

function Preferences({ notices, change }: ChannelProps): VNode {
  const { quietHours, everyCard } = notices;
  const { isEndless } = useSession().view;
  const prefer = (preferences: Partial<Notices>): unknown =>
    change("/notices", { ...preferences, timeZone: timeZone() }, "PUT");
  return (
    <>
      <h3>{text.when()}</h3>
      {(everyCard || !isEndless) && (
        <Tick checked={everyCard} set={(everyCard) => prefer({ everyCard })}>
          {text.everyCard()}
        </Tick>
      )}
      <Tick
        checked={!!quietHours}
        set={(isOn) => prefer({ quietHours: isOn ? USUAL_QUIET : null })}
      >
        {text.quiet()}
      </Tick>
      {quietHours && (
        <div class="buttons">
          {(["from", "to"] as const).map((end) => (
            <label key={end} class="small">
              {end === "from" ? text.from() : text.until()}
              <input
                type="time"
                class="field"
                defaultValue={quietHours[end]}
                onChange={({ currentTarget: { value } }) =>
                  value && prefer({ quietHours: { ...quietHours, [end]: value } })
                }
              />
            </label>
          ))}
        </div>
      )}
    </>
  );
}

/** How this player is told that the game needs them, and how they get back in. */
export default function Alerts(): VNode {
  const { link, view, code } = useSession();
  const Reminder = useLoaded(code.reminder);
  const [loaded, setLoaded] = useState<Answer<Notices>>();
  const notices = loaded?.body;
  const [confirmed, setConfirmed] = useRemembered(KEYS.email);
  const [tested, setTested] = useState(false);
  const [polls, setPolls] = useState(0);
  // Answers can overtake each other.
  const latestRequest = useRef(0);
  const { ask, error } = useGameRequest();
  // A confirmation or a failure arrives as a new view.
  useEffect(() => {
    const mine = ++latestRequest.current;
    void callGame<Notices>(link, "/notices").then((answer) => {
      if (mine === latestRequest.current) setLoaded(answer);
    });
  }, [view, polls]);
  // Another tab may confirm the address or unsubscribe it.
  useEffect(() => {
    const refresh = ({ key }: StorageEvent): void => {
      if (key === KEYS.email) setPolls((count) => count + 1);
    };
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  // Without a socket, the end of a test would not show.
  useEffect(() => {
    const timer = notices?.sending.length ? setTimeout(setPolls, 2000, polls + 1) : undefined;
    return () => clearTimeout(timer);
  }, [notices]);
  if (!notices)
    return <ErrorNote text={loaded?.error && (loaded.error.message ?? text.notLoaded())} />;

  async function change(path: string, body: object, method: string): Promise<Notices | null> {
    const before = latestRequest.current;
    const answer = await ask<Notices>(path, body, method);
    if (!answer) return null;
    setTested(path === "/notices/test");
    if (before === latestRequest.current++) setLoaded({ body: answer });
    else setPolls((count) => count + 1);
    return answer;
  }
  async function erase(): Promise<void> {
    if (await change("/notices", confirmed ?? {}, "DELETE")) setConfirmed(null);
  }
  const props = { notices, tested, change };
  const isOn = notices.email?.confirmed || notices.push.endpoints.length > 0;
  return (
    <>
      {!view.next && <PinSetting />}
      <ErrorNote text={error} />
      {notices.canEmail &&
        (notices.isTooFastForMail ? (
          <p class="small">{text.tooFastForMail()}</p>
        ) : (
          <Email {...props} />
        ))}
      <Push {...props} />
      {isOn && <Preferences {...props} />}
      {(isOn || notices.webhook?.failure) && (
        <Button look="plain" onClick={() => change("/notices/test", {}, "POST")}>
          {text.test()}
        </Button>
      )}
      {Reminder && view.status !== "over" && <Reminder />}
      <GroupChat {...props} />
      {(isOn || notices.email || notices.unsubscribed || confirmed) && (
        <ConfirmButton
          label={text.erase()}
          yes={text.yesErase()}
          warning={text.eraseWarning()}
          onConfirm={erase}
        />
      )}
    </>
  );
}
