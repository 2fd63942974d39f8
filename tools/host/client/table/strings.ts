import type { Data } from "../../shared/objects.ts";
import { session } from "../base/state.ts";

/** The preview table's own words: English, then French. */
const STRINGS = {
  title: ["Preview table", "Table d’essai"],
  about: [
    "A stand-in for Foundry VTT, to try the system. Open a sheet from the Actors tab and click a skill. Nothing is kept once the server stops.",
    "Une doublure de Foundry VTT, pour essayer le système. Ouvrez une fiche dans l’onglet Acteurs et cliquez sur une compétence. Rien n’est conservé à l’arrêt du serveur.",
  ],
  lost: ["The server has stopped. Start it again and reload.", "Le serveur s’est arrêté. Relancez-le puis rechargez."],
  world: ["World", "Monde"],
  emptyWorld: ["Empty world", "Monde vide"],
  user: ["User", "Utilisateur"],
  gm: ["GM", "MJ"],
  player: ["Player", "Joueur"],
  language: ["Language", "Langue"],
  theme: ["Theme", "Thème"],
  light: ["Light", "Clair"],
  dark: ["Dark", "Sombre"],
  generation: ["Plays", "Imite"],
  newTab: ["Open in another tab", "Ouvrir dans un autre onglet"],
  sidebar: ["Sidebar", "Barre latérale"],
  hotbar: ["Hotbar", "Barre de macros"],
  chat: ["Chat", "Messages"],
  combat: ["Combat", "Combat"],
  actors: ["Actors", "Acteurs"],
  items: ["Items", "Objets"],
  compendium: ["Compendia", "Compendiums"],
  settings: ["Settings", "Paramètres"],
  tokens: ["Tokens", "Pions"],
  nothing: ["Nothing here yet.", "Rien pour l’instant."],
  createActor: ["Create actor", "Créer un acteur"],
  createItem: ["Create item", "Créer un objet"],
  create: ["Create", "Créer"],
  placeLinked: ["Place a linked token", "Poser un pion lié"],
  placeUnlinked: ["Place an unlinked token", "Poser un pion non lié"],
  target: ["Target", "Cibler"],
  select: ["Select", "Sélectionner"],
  hide: ["Hide", "Cacher"],
  metres: ["Position in metres", "Position en mètres"],
  inCombat: ["In combat", "En combat"],
  owner: ["Owner", "Propriétaire"],
  nobody: ["Nobody", "Personne"],
  import: ["Import", "Importer"],
  remove: ["Delete", "Supprimer"],
  confirmDelete: ["Delete this for good?", "Supprimer définitivement\u00a0?"],
  mode: ["Message mode", "Mode des messages"],
  message: ["Message", "Message"],
  flush: ["Clear the chat", "Vider les messages"],
  deleteMessage: ["Delete message", "Supprimer le message"],
  rolledPrivately: ["rolled dice in private", "a lancé des dés en privé"],
  whisperTo: ["To:", "À\u00a0:"],
  reload: ["This change needs a reload. Reload now?", "Ce changement demande un rechargement. Recharger\u00a0?"],
  notAllowed: ["You may not view this sheet.", "Vous ne pouvez pas voir cette fiche."],
  round: ["Round", "Tour"],
  notStarted: ["Not started", "Pas commencé"],
  noCombat: ["No combat", "Aucun combat"],
  rollAll: ["Roll all", "Lancer pour tous"],
  rollNPC: ["Roll NPCs", "Lancer pour les PNJ"],
  startCombat: ["Begin combat", "Commencer le combat"],
  endCombat: ["End combat", "Finir le combat"],
  confirmEnd: ["End this combat?", "Finir ce combat\u00a0?"],
  nextTurn: ["Next turn", "Action suivante"],
  previousTurn: ["Previous turn", "Action précédente"],
  nextRound: ["Next round", "Tour suivant"],
  previousRound: ["Previous round", "Tour précédent"],
  close: ["Close window", "Fermer la fenêtre"],
  yes: ["Yes", "Oui"],
  no: ["No", "Non"],
  confirm: ["Confirm", "Valider"],
  save: ["Save", "Enregistrer"],
  edit: ["Edit", "Modifier"],
  name: ["Name", "Nom"],
  type: ["Type", "Type"],
  text: ["Text", "Texte"],
  image: ["Image", "Image"],
  path: ["Path", "Chemin"],
  key: ["Attribute key", "Clé de l’attribut"],
  value: ["Value", "Valeur"],
  suspended: ["Suspended", "Suspendu"],
  "CHAT.RollPublic": ["Public roll", "Jet public"],
  "CHAT.RollPrivate": ["Private GM roll", "Jet privé au MJ"],
  "CHAT.RollBlind": ["Blind GM roll", "Jet aveugle au MJ"],
  "CHAT.RollSelf": ["Self roll", "Jet pour soi"],
  "CHAT.InCharacter": ["In character", "En personnage"],
} as const;

export type Word = keyof typeof STRINGS;
export const t = (word: Word): string => STRINGS[word][session.language === "fr" ? 1 : 0];

/** The keys of Foundry's own that a system may be handed. */
export function coreTranslations(): Data {
  const keys = (Object.keys(STRINGS) as Word[]).filter((key) => key.includes("."));
  return Object.fromEntries(keys.map((key) => [key, t(key)]));
}

export const seatName = (seat: string): string =>
  seat.replace(/^(gm|player)(\d*)$/, (_seat, kind: "gm" | "player", number: string) => `${t(kind)} ${number}`.trim());
