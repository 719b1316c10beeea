import type { View } from "../../../shared/api/answers.ts";
import type { Daily } from "../../../shared/games/daily/view.ts";
import type { ScreenProps } from "../../game-page/contract.ts";

export type DailyView = View<Daily>;
export type Props = ScreenProps<Daily>;
export type Guess = DailyView["table"]["guesses"][number];
export type Question = Guess["question"];
export type Results = NonNullable<DailyView["table"]["results"]>;
export type Week = NonNullable<DailyView["table"]["poster"]>;
export type GuessProps = Pick<Props, "view" | "send"> & { guess: Guess; done(): void };
