import type { View } from "../../../shared/api/answers.ts";
import type { Party } from "../../../shared/games/party/view.ts";
import type { ScreenProps } from "../../game-page/contract.ts";

export type PartyView = View<Party>;
export type Props = ScreenProps<Party>;
