const en = {
  help: `Quatuor, a Foundry VTT system for Chiaroscuro, La Geste du Nadir, Prophecy and Les Chants de Loss.

Usage:
  quatuor [--port N] [--data DIR] [--fresh]
                                Serve the preview table on this computer, without Foundry.
  quatuor --foundry [DATA_DIR]  Install the system in Foundry's user data folder, found by itself if not given.
  quatuor --version             Print the version.
  quatuor --help                Print this help.

The preview table saves your worlds as you play.
  --port N    The port to listen on: 30001 by default, 0 for any that is free.
  --data DIR  The folder that holds the worlds, created if need be. By default:
              {value}
  --fresh     Start again from the sample worlds. Nothing is deleted: the saved
              worlds move to a dated subfolder, which --data can open.

With npm, put the options after two dashes: npm start -- --fresh`,
  unexpected: 'Unexpected argument "{value}". See --help.',
  badPort: '--port needs a whole number from 0 to 65535, not "{value}".',
  notWithFoundry: "{value} is for the preview table and does not go with --foundry.",
  portBusy: "Port {value} is in use. Choose another with --port N.",
  portForbidden: "Port {value} is reserved on this computer. Choose another with --port N.",
  serving: "The preview table is at {value} (Ctrl+C stops it).",
  badData: "--data needs a folder: --data DIR.",
  savedIn: "Your worlds are saved in {value}",
  setAside: 'Starting afresh. Your earlier worlds are kept: open them with --data "{value}"',
  stopped: "The preview table has stopped. Everything is saved.",
  stoppedUnsaved:
    "The preview table has stopped without saving its latest changes to {value}. The last good save is intact.",
  diskFull:
    "There is no room to save {value}. The last good save is intact. Free some space and leave the table running: it keeps trying.",
  saveFailed:
    "Cannot save {value}. The last good save is intact. Check the folder's rights and leave the table running: it keeps trying.",
  savedAgain: "Saving works again. Everything is saved.",
  saveUnreadable:
    "The saved world {value} cannot be read, and was left as it is. Check its rights, or choose another folder with --data DIR.",
  saveDamaged:
    "The saved world {value} is damaged, and was left as it is. Move it away to start that world again, or set every world aside with --fresh.",
  saveNewer:
    "The saved world {value} comes from a newer Quatuor, and was left as it is. Update Quatuor, or choose another folder with --data DIR.",
  folderUnwritable:
    "Cannot keep worlds in {value}. Check that it is a folder, with free space and the right to write, or choose another with --data DIR.",
  folderBusy:
    "Another preview table is using {value}. Use that table or stop it, or start this one with --data DIR and --port N.",
  folderLost:
    "The folder {value} was removed, or taken by another preview table. This one stops without writing to it.",
  notBuilt: 'The built system is missing from {value}. Run "npm run build".',
  dataNotFound: "Foundry's user data folder was not found. Name it with --foundry DATA_DIR. Tried:\n{value}",
  noFolder: "The folder {value} does not exist.",
  notData: "{value} is not Foundry's user data folder, which holds Config and Data. Start Foundry once to create it.",
  badOptions: "{value} cannot be read. Name the user data folder with --foundry DATA_DIR.",
  notOurs: "{value} exists and is not an installed Quatuor. Nothing was changed: move it away first.",
  cannotWrite: "Cannot write to {value}. Check the folder's rights and free space, and close Foundry.",
  installed: "Quatuor is installed in {value}. Restart Foundry, then create a world with it.",
  linked: "{value} now links to this checkout. Restart Foundry.",
};

const fr: typeof en = {
  help: `Quatuor, un système Foundry VTT pour Chiaroscuro, La Geste du Nadir, Prophecy et Les Chants de Loss.

Utilisation :
  quatuor [--port N] [--data DOSSIER] [--fresh]
                               Ouvre la table d’essai sur cet ordinateur, sans Foundry.
  quatuor --foundry [DOSSIER]  Installe le système dans le dossier de données de Foundry, détecté s’il est omis.
  quatuor --version            Affiche la version.
  quatuor --help               Affiche cette aide.

La table d’essai enregistre vos mondes au fil du jeu.
  --port N        Le port d’écoute : 30001 par défaut, 0 pour un port libre.
  --data DOSSIER  Le dossier des mondes, créé au besoin. Par défaut :
                  {value}
  --fresh         Repart des mondes d’exemple. Rien n’est supprimé : les mondes
                  enregistrés vont dans un sous-dossier daté, que --data peut ouvrir.

Avec npm, placez les options après deux tirets : npm start -- --fresh`,
  unexpected: "Argument inattendu : « {value} ». Voir --help.",
  badPort: "--port attend un entier de 0 à 65535, et non « {value} ».",
  notWithFoundry: "{value} concerne la table d’essai et ne s’emploie pas avec --foundry.",
  portBusy: "Le port {value} est déjà utilisé. Choisissez-en un autre avec --port N.",
  portForbidden: "Le port {value} est réservé sur cet ordinateur. Choisissez-en un autre avec --port N.",
  serving: "La table d’essai est à l’adresse {value} (Ctrl+C l’arrête).",
  badData: "--data attend un dossier : --data DOSSIER.",
  savedIn: "Vos mondes sont enregistrés dans {value}",
  setAside: 'Nouveau départ. Vos anciens mondes sont conservés : ouvrez-les avec --data "{value}"',
  stopped: "La table d’essai est arrêtée. Tout est enregistré.",
  stoppedUnsaved:
    "La table d’essai s’est arrêtée sans enregistrer ses dernières modifications dans {value}. La sauvegarde précédente est intacte.",
  diskFull:
    "La place manque pour enregistrer {value}. La sauvegarde précédente est intacte. Libérez de l’espace sans arrêter la table : elle réessaie toute seule.",
  saveFailed:
    "Impossible d’enregistrer {value}. La sauvegarde précédente est intacte. Vérifiez les droits du dossier sans arrêter la table : elle réessaie toute seule.",
  savedAgain: "L’enregistrement fonctionne de nouveau. Tout est enregistré.",
  saveUnreadable:
    "Le monde enregistré {value} est illisible et n’a pas été modifié. Vérifiez ses droits, ou choisissez un autre dossier avec --data DOSSIER.",
  saveDamaged:
    "Le monde enregistré {value} est endommagé et n’a pas été modifié. Déplacez-le pour recommencer ce monde, ou mettez tous les mondes de côté avec --fresh.",
  saveNewer:
    "Le monde enregistré {value} vient d’un Quatuor plus récent et n’a pas été modifié. Mettez Quatuor à jour, ou choisissez un autre dossier avec --data DOSSIER.",
  folderUnwritable:
    "Impossible d’enregistrer les mondes dans {value}. Vérifiez qu’il s’agit d’un dossier, avec de l’espace libre et le droit d’écrire, ou choisissez-en un autre avec --data DOSSIER.",
  folderBusy:
    "Une autre table d’essai utilise {value}. Servez-vous de celle-là ou arrêtez-la, ou lancez celle-ci avec --data DOSSIER et --port N.",
  folderLost:
    "Le dossier {value} a été supprimé, ou pris par une autre table d’essai. Celle-ci s’arrête sans y écrire.",
  notBuilt: "Le système compilé est absent de {value}. Lancez « npm run build ».",
  dataNotFound:
    "Le dossier de données de Foundry est introuvable. Indiquez-le avec --foundry DOSSIER. Emplacements essayés :\n{value}",
  noFolder: "Le dossier {value} n’existe pas.",
  notData:
    "{value} n’est pas le dossier de données de Foundry, qui contient Config et Data. Lancez Foundry une fois pour le créer.",
  badOptions: "{value} est illisible. Indiquez le dossier de données avec --foundry DOSSIER.",
  notOurs: "{value} existe et n’est pas une installation de Quatuor. Rien n’a été modifié : déplacez-le d’abord.",
  cannotWrite: "Impossible d’écrire dans {value}. Vérifiez les droits et l’espace libre, puis fermez Foundry.",
  installed: "Quatuor est installé dans {value}. Redémarrez Foundry, puis créez un monde avec ce système.",
  linked: "{value} pointe désormais vers ce dépôt. Redémarrez Foundry.",
};

export type MessageId = keyof typeof en;

/** A message in the user's language. Windows sets none of the variables, so the system's locale comes last. */
export function say(id: MessageId, value: string | number = "", env = process.env): string {
  const locale =
    [env.LC_ALL, env.LC_MESSAGES, env.LANG].find(Boolean) ?? Intl.DateTimeFormat().resolvedOptions().locale;
  return (/^fr(?![a-z])/i.test(locale) ? fr : en)[id].replace("{value}", () => String(value));
}

/** Something the user can put right, told without a stack trace. */
export class CliError extends Error {
  constructor(
    readonly id: MessageId,
    value?: string | number,
  ) {
    super(say(id, value));
  }
}

export function reportFailure(error: unknown): void {
  console.error(error instanceof CliError ? error.message : error);
  process.exitCode = 1;
}
