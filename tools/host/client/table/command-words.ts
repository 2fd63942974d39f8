import { session } from "../base/state.ts";

/** The names of Foundry's commands on documents: English, then French. */
const COMMANDS = {
  popOut: ["Pop Out Message", "Détacher le message"],
  reveal: ["Reveal To Everyone", "Révéler à tous"],
  conceal: ["Make Private", "Rendre privé"],
  exportLog: ["Export Chat Log", "Exporter les messages"],
  artwork: ["View Artwork", "Voir l’illustration"],
  ownership: ["Configure Ownership", "Configurer les droits"],
  none: ["None", "Aucun"],
  limited: ["Limited", "Limité"],
  observer: ["Observer", "Observateur"],
  owner: ["Owner", "Propriétaire"],
  exportData: ["Export Data", "Exporter les données"],
  importData: ["Import Data", "Importer des données"],
  duplicate: ["Duplicate", "Dupliquer"],
  copy: ["Copy", "Copie"],
  toggleLock: ["Toggle Edit Lock", "Verrouiller ou déverrouiller"],
} as const;

export const command = (name: keyof typeof COMMANDS): string => COMMANDS[name][session.language === "fr" ? 1 : 0];
