import type { View } from "../../../shared/api/answers.ts";
import type { Mean } from "../../../shared/games/mean/view.ts";
import type { TableProps } from "../../game-page/screen.ts";

export type MeanView = View<Mean>;
export type Props = Pick<TableProps<Mean>, "view" | "send">;
