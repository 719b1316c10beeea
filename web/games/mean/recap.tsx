import type { Mean } from "../../../shared/games/mean/view.ts";
import type { Recap } from "../../game-page/screen.ts";
import { PlayArea } from "./play-area.tsx";

export default {
  scene: (moved) => <PlayArea view={moved} table={moved.table} />,
} satisfies Recap<Mean>;
