/** The parts of the menu. */
export type Tab = "game" | "chat" | "alerts" | "players" | "rules";
