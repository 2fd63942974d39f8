import { session } from "../base/state.ts";

/** What the preview table says of itself: English, then French. */
const SENTENCES = {
  about: [
    "A stand-in for Foundry VTT, with no map, to try the system without a licence.",
    "Une doublure de Foundry VTT, sans carte, pour essayer le système sans licence.",
  ],
  games: ["Games", "Jeux"],
  open: ["Open {name}’s sheet", "Ouvrir la fiche : {name}"],
  create: ["Create a character", "Créer un personnage"],
  tipRoll: [
    "On a sheet, click a skill: you see your chances before you roll.",
    "Sur une fiche, cliquez sur une compétence : vos chances s’affichent avant le jet.",
  ],
  tipFight: [
    "For a fight, click the shield of a few tokens in the Actors tab.",
    "Pour un combat, cliquez sur le bouclier de quelques jetons dans l’onglet Acteurs.",
  ],
  tipTarget: [
    "To attack, target a token in the Actors tab, then click a weapon.",
    "Pour attaquer, ciblez un jeton dans l’onglet Acteurs, puis cliquez sur une arme.",
  ],
  tipUsers: [
    "Be the GM or a player with the User menu, or both in two browser tabs.",
    "Soyez MJ ou joueur avec le menu Utilisateur, ou les deux dans deux onglets.",
  ],
  tipPortrait: [
    "Drop a picture on a sheet’s portrait, or click the portrait.",
    "Déposez une image sur le portrait d’une fiche, ou cliquez dessus.",
  ],
  tipExport: [
    "Export Data, at the top of a sheet, takes a character to Foundry.",
    "« Exporter les données », en haut d’une fiche, l’emporte vers Foundry.",
  ],
  savedIn: ["Saved as you play, in {folder}", "Tout est enregistré au fil du jeu, dans {folder}"],
  notKept: ["Nothing is kept once the server stops.", "Rien n’est conservé à l’arrêt du serveur."],
  lost: [
    "The preview table has stopped, and takes no more changes. Start it again, then reload.",
    "La table d’essai est arrêtée et ne prend plus aucune modification. Relancez-la, puis rechargez la page.",
  ],
  reload: ["Reload", "Recharger"],
  diskFull: [
    "Your latest changes are not saved: there is no room for {file}. Free some space and leave the table running: it keeps trying.",
    "Vos dernières modifications ne sont pas enregistrées : la place manque pour {file}. Libérez de l’espace sans arrêter la table : elle réessaie toute seule.",
  ],
  saveFailed: [
    "Your latest changes are not saved: {file} cannot be written ({code}). Check the folder’s rights and leave the table running: it keeps trying.",
    "Vos dernières modifications ne sont pas enregistrées : impossible d’écrire {file} ({code}). Vérifiez les droits du dossier sans arrêter la table : elle réessaie toute seule.",
  ],
  savedAgain: [
    "Saving works again. Everything is saved.",
    "L’enregistrement fonctionne de nouveau. Tout est enregistré.",
  ],
  imageTooLarge: [
    "“{name}” is too large. Choose a picture of {most} MB at most.",
    "« {name} » est trop lourd. Choisissez une image de {most} Mo au plus.",
  ],
  notAnImage: [
    "“{name}” is not a picture that can be read. Choose a PNG, JPEG, WebP, GIF or AVIF file of {most} MB at most.",
    "« {name} » n’est pas une image lisible. Choisissez un fichier PNG, JPEG, WebP, GIF ou AVIF de {most} Mo au plus.",
  ],
  oneImage: ["Drop one picture at a time.", "Déposez une seule image à la fois."],
  notYourPortrait: ["You may not change this portrait.", "Vous ne pouvez pas changer ce portrait."],
  dropWhere: [
    "Drop a picture on a sheet’s portrait. For an exported character, use Import Data at the top of a sheet.",
    "Une image se dépose sur le portrait d’une fiche. Pour un personnage exporté, utilisez « Importer des données », en haut d’une fiche.",
  ],
  exported: [
    "{name} is exported. In Foundry, create one of the same type, right-click it and choose Import Data.",
    "Export terminé : {name}. Dans Foundry, créez une fiche du même type, puis faites un clic droit sur son nom : « Importer des données ».",
  ],
  importWarning: [
    "The file replaces all the data of {name}, for good. To keep both, import it into a new sheet.",
    "Le fichier remplace définitivement toute la fiche « {name} ». Pour garder les deux, importez-le dans une nouvelle fiche.",
  ],
  exportedFile: ["Exported file (.json)", "Fichier exporté (.json)"],
  imported: ["{name} is imported.", "Import terminé : {name}."],
  home: ["Open the table", "Ouvrir la table"],
} as const;

export function say(id: keyof typeof SENTENCES, values: Record<string, string | number> = {}): string {
  const sentence = SENTENCES[id][session.language === "fr" ? 1 : 0];
  return sentence.replace(/\{(\w+)\}/g, (_placeholder, name: string) => String(values[name]));
}
