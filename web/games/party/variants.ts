import text from "#text/page/party-listing";
import type { Options } from "../../../shared/games/party/options.ts";
import type { Variant } from "../choices.tsx";

export const VARIANTS: (Variant & { option: keyof Options })[] = [
  { option: "latecomers", value: false, name: text.closed(), means: text.closedMeans() },
  { option: "physical", value: true, name: text.physical(), means: text.physicalMeans() },
  { option: "allowOn", value: true, name: text.allowOn(), means: text.allowOnMeans() },
];
