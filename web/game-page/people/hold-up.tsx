import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import text from "#text/page/table";
import { Button } from "../../ui/controls.tsx";
import { useSession } from "../session.ts";
import { nameOf } from "./people.ts";

/** The way to what can be done about an empty seat, or a player whom the game is waiting for. */
export default function HoldUp(): VNode | null {
  const { view, skew, open } = useSession();
  const [, redraw] = useState(0);
  const now = Date.now() + skew;
  const lateAt = (seat: number): number => view.seats[seat]?.lateAt ?? Infinity;
  const targets =
    view.yours?.proposals.flatMap(({ kind, target }) => (kind === "remove" ? target : [])) ?? [];
  const nextLate = Math.min(...targets.map(lateAt).filter((time) => time > now));
  useEffect(() => {
    const timer = nextLate < Infinity ? setTimeout(redraw, nextLate - now, nextLate) : undefined;
    return () => clearTimeout(timer);
  }, [nextLate]);

  const vacant = view.seats.findIndex((occupant) => occupant.vacant);
  const late = targets.find((seat) => lateAt(seat) <= now);
  const label =
    vacant >= 0 && vacant !== view.you
      ? text.fillSeat({ who: nameOf(view, vacant) })
      : late !== undefined && text.isLate({ who: nameOf(view, late) });
  if (!label || view.status !== "playing") return null;
  return (
    <Button look="link" onClick={() => open("players")}>
      {label}
    </Button>
  );
}
