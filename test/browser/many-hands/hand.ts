/**
 * Runs in a page: tries `count` seeded moves as this user, and gives how many of each kind went through.
 * `declarations` are what the game's dialog may be given, and `startingPools` each actor's pools by UUID.
 */
export async function playRandomly({ seed, count, declarations, startingPools = {} }) {
  let state = seed;
  function random() {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  }
  const pick = (list) => list[Math.floor(random() * list.length)];
  const { api } = game.system;
  const actors = () => [...new Set<any>(canvas.scene.tokens.contents.flatMap((token) => token.actor ?? []))];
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
    const targets = random() < 0.8 ? [pick(others)] : [pick(others), pick(others)];
    for (const token of new Set(targets)) token?.object.setTarget(true, { releaseOthers: false });
    const secret = random() < 0.1 ? pick([{ mode: "blind" }, { mode: "gm" }, { hidden: true, difficulty: 12 }]) : {};
    return (await api.roll(actor, ref, { skipDialog: true, declare: pick(declarations), ...secret })) && "roll";
  }

  /** Reports a fault as an error of the page, which fails the test even if this tab is closed before its hand ends. */
  async function clickTwice(click, { message, id }) {
    const isAnswer = ({ system }) => system.answers === message.id && system.slot === id;
    let postsCard = false;
    const hook = Hooks.on("createChatMessage", (created) => {
      if (isAnswer(created)) postsCard = true;
    });
    const results = await Promise.all([click(), click()]);
    Hooks.off("createChatMessage", hook);

    // An answer that is withdrawn or deleted between the two clicks frees its place for the second.
    const isStanding = ({ system }) => !system.moves.some(({ name }) => name === "cancel");
    const answerers = game.messages
      .filter((each) => isAnswer(each) && isStanding(each))
      .map(({ system }) => system.actor);
    const actedTwice = postsCard ? new Set(answerers).size < answerers.length : results.every(Boolean);
    if (actedTwice) console.error(`A double click on ${id} acted twice`);
    return results.some(Boolean);
  }

  async function takeSomething() {
    const open = game.messages.contents
      .slice(-12)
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
    const isTaken = await (random() < 0.15 ? clickTwice(click, choice) : click());
    return isTaken && choice.id.replace(/:.*/, "");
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
    const hurt = pick(mine().filter(({ statuses }) => statuses.size > 0));
    if (hurt && startingPools[hurt.uuid] && random() < 0.5) return revive(hurt);
    const actor = pick(mine());
    const pool = actor && pick(actor.system.pools());
    return pool && (await api.adjust(actor, pool.path, pick([-1, 1, 1, 2]))) && "adjust";
  }

  async function turn() {
    const { combat } = game;
    if (!combat) return undefined;
    const own = combat.combatants.filter((combatant) => combatant.isOwner).map(({ id }) => id);
    await combat.rollInitiative(own);

    // These methods give the combat back whatever happens. A refusal shows only as a notification.
    const progress = () => JSON.stringify([combat.round, actors().map(({ system }) => system.marks)]);
    const before = progress();
    const told = previewTable.notifications.length;
    // The GM is asked before a round ends on open exchanges.
    const agreeing = setInterval(() => document.querySelector<HTMLElement>(".q-dialog [type=submit]")?.click(), 20);
    await (random() < 0.8 ? combat.nextTurn() : combat.previousTurn());
    clearInterval(agreeing);
    return previewTable.notifications.length === told && progress() !== before && "turn";
  }

  function chooseMove() {
    const chance = random();
    if (chance < 0.25) return rollSomething;
    if (chance < 0.75) return takeSomething;
    return chance < 0.87 ? adjustSomething : turn;
  }

  const made: Record<string, number> = {};
  for (let move = 0; move < count; move += 1) {
    const play = chooseMove();
    const kind = (await play()) || "refused";
    made[kind] = (made[kind] ?? 0) + 1;
  }
  return made;
}
