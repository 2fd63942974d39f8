import { session } from "../base/state.ts";

/** The names of Foundry's commands on documents: English, then French. */
const COMMANDS = {
  popOut: ["Pop Out Message", "Détacher le message"],
  reveal: ["Reveal To Everyone", "Révéler à tous"],
  conceal: ["Make Private", "Rendre privé"],
  exportLog: ["Export Chat Log", "Exporter les messages"],
} as const;

export const command = (name: keyof typeof COMMANDS): string => COMMANDS[name][session.language === "fr" ? 1 : 0];
