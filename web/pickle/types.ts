import type { Pickle } from "../../shared/pickle/index.ts";
import type { View } from "../../shared/protocol.ts";
import type { TableProps } from "../table/screen.ts";

export type PickleView = View<Pickle>;
export type Props = Pick<TableProps<Pickle>, "view" | "send">;
