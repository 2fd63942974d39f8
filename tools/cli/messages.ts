const en = {
  help: `Quatuor, a Foundry VTT system for Chiaroscuro, La Geste du Nadir, Prophecy and Les Chants de Loss.

Usage:
  quatuor [--port N]            Serve the preview table on this computer, without Foundry.
  quatuor --foundry [DATA_DIR]  Install the system in Foundry's user data folder, found by itself if not given.
  quatuor --version             Print the version.
  quatuor --help                Print this help.`,
  unexpected: 'Unexpected argument "{value}". See --help.',
  badPort: '--port needs a whole number from 0 to 65535, not "{value}".',
  portWithFoundry: "--port is for the preview table and does not go with --foundry.",
  portBusy: "Port {value} is in use. Choose another with --port N.",
  portForbidden: "Port {value} is reserved on this computer. Choose another with --port N.",
  serving: "The preview table is at {value} (Ctrl+C stops it).",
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
  quatuor [--port N]           Ouvre la table d’essai sur cet ordinateur, sans Foundry.
  quatuor --foundry [DOSSIER]  Installe le système dans le dossier de données de Foundry, détecté s’il est omis.
  quatuor --version            Affiche la version.
  quatuor --help               Affiche cette aide.`,
  unexpected: "Argument inattendu : « {value} ». Voir --help.",
  badPort: "--port attend un entier de 0 à 65535, et non « {value} ».",
  portWithFoundry: "--port concerne la table d’essai et ne s’emploie pas avec --foundry.",
  portBusy: "Le port {value} est déjà utilisé. Choisissez-en un autre avec --port N.",
  portForbidden: "Le port {value} est réservé sur cet ordinateur. Choisissez-en un autre avec --port N.",
  serving: "La table d’essai est à l’adresse {value} (Ctrl+C l’arrête).",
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

/** The code of a system error, such as `EACCES`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

export function reportFailure(error: unknown): void {
  console.error(error instanceof CliError ? error.message : error);
  process.exitCode = 1;
}
