import type { View } from "../../../shared/api/answers.ts";
import type { Party } from "../../../shared/games/party/view.ts";
import type { ScreenProps } from "../../game-page/contract.ts";

export type PartyView = View<Party>;
export type Props = ScreenProps<Party>;
export type ShownEntry = PartyView["table"]["entries"][number];
export type Results = NonNullable<PartyView["table"]["results"]>;
export type Revealed = Results["entries"][number];
export type EntryEvent = PartyView["news"][number] & { type: "entry" };

/** A part of the step that a player can go back to. */
export type Again = "results" | "vote" | "play";
