import type { Seat } from "./seat.ts";

/**
 * What the module's releases differ in: `5` asks through `diceSoNiceMessageProcessed` and waits for ever on a message
 * that is not rolling; `6` asks through `diceSoNiceMessagePreProcess`; `latest` also reads the `skip` flag.
 */
export type Release = "5" | "6" | "latest";

/** Each throw in that tab goes to `thrown`, as its faces or as "blank". A message's dice roll until `landDice()`. */
export function mockDiceSoNice({ page }: Seat, release: Release): Promise<void> {
  return page.evaluate((release) => {
    const thrown: unknown[] = [];
    const facesOf = (roll) => roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
    const landDice = () => {
      for (const message of game.messages.filter((each) => each._dice3danimating)) {
        delete message._dice3danimating;
        Hooks.callAll("diceSoNiceRollComplete", message.id);
      }
    };
    Object.assign(globalThis, { thrown, landDice });
    game.dice3d = {
      showForRoll: async (roll, _user, _everyone, _readers, blind) => blind || thrown.push(facesOf(roll)),
      waitFor3DAnimationByMessageID: (id) =>
        new Promise((resolve) => {
          if (release === "latest" && !game.messages.get(id)._dice3danimating) resolve(true);
          Hooks.on("diceSoNiceRollComplete", (landed) => landed === id && resolve(true));
        }),
    };
    Hooks.on("createChatMessage", (message) => {
      if (release === "latest" && message.flags["dice-so-nice"]?.skip) return;
      const decision = { willTrigger3DRoll: message.isRoll };
      if (release !== "5") Hooks.callAll("diceSoNiceMessagePreProcess", message.id, decision);
      const decided = decision.willTrigger3DRoll;
      Hooks.callAll("diceSoNiceMessageProcessed", message.id, decision);
      if (release !== "5" && decided !== decision.willTrigger3DRoll) console.error("This hook is for observation only");
      if (!decision.willTrigger3DRoll) return;
      message._dice3danimating = true;
      thrown.push(message.isContentVisible ? message.rolls.flatMap(facesOf) : "blank");
    });
  }, release);
}
