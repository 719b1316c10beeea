import text from "#text/page/daily-intro";
import type { Intro } from "../../game-page/contract.ts";
import { Example } from "../nouns/example.tsx";

export default {
  Picture: Example,
  points: [text.play(), text.judge(), text.week()],
  pitch: text.pitch(),
} satisfies Intro;
