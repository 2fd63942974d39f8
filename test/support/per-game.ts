/** A game's entry in a table that a test keeps. `where` names the table, for whoever adds a game. */
export function entryFor<Entry>(id: string, table: Record<string, Entry>, where: string): Entry {
  const entry = table[id];
  if (entry === undefined) throw new Error(`The game "${id}" needs an entry in ${where}`);
  return entry;
}
