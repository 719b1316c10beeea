import text from "#text/page/entries-rules";
import type { Variant } from "../variants.tsx";

export const WORD_VARIANTS: Variant<"physical" | "allowOn">[] = [
  { option: "physical", value: true, name: text.physical(), means: text.physicalMeans() },
  { option: "allowOn", value: true, name: text.allowOn(), means: text.allowOnMeans() },
];
