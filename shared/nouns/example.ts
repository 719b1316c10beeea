/** A row that shows the idea before there is a game, and so before a view has brought any nouns. */
export const EXAMPLE = { Pickle: ["🥒"], Sandwich: ["🥪"], Backpack: ["🎒"], Dream: ["💭"] };
