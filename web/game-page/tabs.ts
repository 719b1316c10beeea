/** The parts of the menu, and the replay, which is opened as they are. */
export type Tab = "game" | "chat" | "alerts" | "players" | "rules" | "replay";
