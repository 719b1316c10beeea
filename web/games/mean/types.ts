import type { View } from "../../../shared/api/answers.ts";
import type { Mean } from "../../../shared/games/mean/view.ts";
import type { StepsProps } from "../../game-page/screen.ts";

export type MeanView = View<Mean>;
export type MeanEvent = MeanView["news"][number];
export type Props = StepsProps<Mean>;
