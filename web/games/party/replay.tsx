import type { VNode } from "preact";
import type { Frame } from "../../../shared/games/party/frame.ts";
import type { ReplayProps } from "../../game-page/screen.ts";
import { Tallies } from "../../game-page/tallies.tsx";
import { RowList } from "./waiting-step.tsx";

export default function Table({ view, frame }: ReplayProps<Frame>): VNode {
  return (
    <>
      <RowList deck={{ seats: view.seats, table: frame }} placed={frame.placed} />
      <Tallies view={view} counts={frame.scores} />
    </>
  );
}
