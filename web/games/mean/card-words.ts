import { grammar } from "#grammar";
import meanCards from "#text/meanCards";
import { wordingWith } from "../../../shared/text/wording.ts";

/** Puts the names of MEAN!'s cards into words. */
export const named = wordingWith(grammar, { meanCards });
