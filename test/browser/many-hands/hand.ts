/**
 * Runs in a page: makes `count` seeded moves as this user, and gives how many of each kind went through.
 * `declarations` are what the game's dialog may be given, and `startingPools` each actor's pools by UUID.
 */
export async function playRandomly({ seed, count, declarations, startingPools = {} }) {
  let state = seed;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const { api } = game.system;
  const actors = () => [...new Set(canvas.scene.tokens.contents.flatMap((token) => token.actor ?? []))];
  const mine = () => actors().filter((actor) => actor.isOwner);
  CONFIG.Dice.randomUniform = random;
  // Everything is still drawn; laying it out in six tabs would only slow the run.
  document.body.style.display = "none";

  async function rollSomething() {
    const actor = pick(mine());
    if (!actor) return undefined;
    const items = actor.items.filter((item) => item.system.isRollable);
    const weapons = items.filter((item) => item.type.endsWith("Weapon"));
    const ref =
      (random() < 0.5 && pick(weapons)?.id) ||
      pick([...items.map(({ id }) => id), ...actor.system.rollables().map(({ ref }) => ref)]);
    for (const token of [...game.user.targets]) token.setTarget(false);
    const others = canvas.scene.tokens.filter((token) => token.actor !== actor && !token.hidden);
    for (const token of new Set([pick(others), pick(others)].slice(random() < 0.8 ? 1 : 0)))
      token?.object.setTarget(true, { releaseOthers: false });
    const secret = random() < 0.1 ? pick([{ mode: "blind" }, { mode: "gm" }, { hidden: true, difficulty: 12 }]) : {};
    return (await api.roll(actor, ref, { skipDialog: true, declare: pick(declarations), ...secret })) && "roll";
  }

  async function takeSomething() {
    const open = game.messages.contents
      .slice(-20)
      .filter((message) => message.visible)
      .flatMap((message) =>
        api
          .offers(message)
          .filter(({ blocked }) => !blocked)
          .map(({ id }) => ({ message, id })),
      );
    const moves = open.filter(({ id }) => !["undo", "cancel", "correct"].includes(id));
    const answers = moves.filter(({ id }) => id.startsWith("answer"));
    const choice = (random() < 0.5 && pick(answers)) || (random() < 0.7 && pick(moves)) || pick(open);
    if (!choice) return rollSomething();
    const declare = choice.id === "correct" ? { modifier: Math.floor(random() * 9) - 4 } : {};
    const click = () => api.take(choice.message, choice.id, { skipDialog: true, declare });
    const results = await Promise.all(random() < 0.15 ? [click(), click()] : [click()]);
    if (results.every(Boolean) && results.length > 1 && !choice.id.includes("answer")) return "twice";
    return results.some(Boolean) && choice.id.replace(/:.*/, "");
  }

  /** Left alone, the whole cast soon dies, and the rest of the run is refusals. */
  async function revive(actor) {
    let isChanged = false;
    for (const { path, value } of actor.system.pools()) {
      const by = startingPools[actor.uuid][path] - value;
      if (by !== 0 && (await api.adjust(actor, path, by))) isChanged = true;
    }
    return isChanged && "revive";
  }

  async function adjustSomething() {
    const fallen = pick(mine().filter(({ statuses }) => ["dead", "coma", "fatal"].some((id) => statuses.has(id))));
    if (fallen && startingPools[fallen.uuid] && random() < 0.5) return revive(fallen);
    const actor = pick(mine());
    const pool = actor && pick(actor.system.pools());
    return pool && (await api.adjust(actor, pool.path, pick([-1, 1, 1, 2]))) && "adjust";
  }

  async function turn() {
    const { combat } = game;
    if (!combat) return undefined;
    const own = combat.combatants.filter((combatant) => combatant.isOwner).map(({ id }) => id);
    await combat.rollInitiative(own);
    await (random() < 0.8 ? combat.nextTurn() : combat.previousTurn());
    return "turn";
  }

  const made = {};
  for (let move = 0; move < count; move += 1) {
    const chance = random();
    const play = chance < 0.25 ? rollSomething : chance < 0.75 ? takeSomething : chance < 0.87 ? adjustSomething : turn;
    const kind = (await play()) || "refused";
    made[kind] = (made[kind] ?? 0) + 1;
  }
  return made;
}
