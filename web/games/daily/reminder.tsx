import type { VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/daily-later";
import { TITLES } from "../../../shared/games/titles.ts";
import { groupLinkOf } from "../../game-page/people/sharing.ts";
import { useSession } from "../../game-page/session.ts";
import { download } from "../../ui/download.ts";
import { calendarFor } from "./calendar.ts";

const USUAL_TIME = "18:00";

/** It holds the group link, since calendars get shared. */
export default function Reminder(): VNode {
  const { view } = useSession();
  const [time, setTime] = useState(USUAL_TIME);
  const [hasAsked, setHasAsked] = useState(false);
  function save(event: Event): void {
    event.preventDefault();
    const words = { title: `🥒 ${TITLES[view.game]}`, description: text.reminderText() };
    const file = calendarFor({ id: view.id, link: groupLinkOf(view), time, ...words }, new Date());
    download(new File([file], "daily-pickle.ics", { type: "text/calendar" }));
    setHasAsked(true);
  }
  return (
    <>
      <h3>{text.inCalendar()}</h3>
      <form class="buttons" onSubmit={save}>
        <input
          type="time"
          class="field"
          required
          aria-label={text.remindAt()}
          value={time}
          onInput={(event) => setTime(event.currentTarget.value)}
        />
        <button type="submit" class="button plain">
          {text.remindMe()}
        </button>
      </form>
      <p class="small" role="status">
        {hasAsked ? text.openTheFile() : text.holdsGroupLink()}
      </p>
    </>
  );
}
