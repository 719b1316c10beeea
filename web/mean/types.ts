import type { Mean } from "../../shared/mean/index.ts";
import type { View } from "../../shared/protocol.ts";
import type { TableProps } from "../table/screen.ts";

export type MeanView = View<Mean>;
export type Props = Pick<TableProps<Mean>, "view" | "send">;
