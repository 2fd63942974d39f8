/** Runs in a page, and leaves there `hands`: quick ways to play, for checks that make hundreds of moves. */
export function installHands() {
  const pause = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));
  const dialog = () => [...foundry.applications.instances.values()].find((app) => app.element?.matches(".q-dialog"));

  async function until(condition, what) {
    for (let tries = 0; tries < 3000; tries += 1) {
      const result = await condition();
      if (result) return result;
      await pause(4);
    }
    throw new Error(`Still waiting for ${what}. Notifications: ${JSON.stringify(previewTable.notifications)}`);
  }

  /** Types in an input, or ticks it, and commits the change. */
  function type(input, value) {
    input[typeof value === "boolean" ? "checked" : "value"] = value;
    for (const name of ["input", "change"]) input.dispatchEvent(new Event(name, { bubbles: true }));
  }

  /** Shows each tab of a sheet in turn, and stays on the first for which `visit` gives something. */
  async function visitTabs(app, visit = (): unknown => false) {
    const panes = [...app.element.querySelectorAll("[data-pane]")].map((button) => button.dataset.pane);
    if (panes.length === 0) await visit();
    for (const pane of panes) {
      app.element.querySelector(`[data-pane="${pane}"]`).click();
      await until(() => app.element.querySelector(`[data-pane="${pane}"][aria-current]`), pane);
      if (await visit()) return;
    }
  }

  /** Clicks the button that does this, fills in the dialog if one opens, and gives the id of the new card. */
  async function press(app, action, values = {}) {
    const find = () => app.element.querySelector(`[data-do="${action}"]`);
    if (!find()) await visitTabs(app, find);
    const count = game.messages.size;
    find().click();
    await until(() => game.messages.size > count || dialog()?.rendered, action);
    const form = dialog();
    for (const [name, value] of form ? Object.entries(values) : []) {
      type(form.element.querySelector(`[name="${name}"]`), value);
      await form.render();
    }
    const targets = form?.element.querySelector(".q-dialog-targets");
    if (targets && !targets.querySelector(":checked")) {
      targets.querySelector("[type=checkbox]")?.click();
      await form.render();
    }
    form?.element.querySelector("[type=submit]").click();
    await until(() => game.messages.size > count && !dialog(), `the card of ${action}`);
    return game.messages.contents[count].id;
  }

  /** Takes every kind of offer once on each card, those of the cards that this posts included. */
  async function walk(skipped) {
    const { api } = game.system;
    const taken = new Set();
    for (;;) {
      const next = game.messages.contents
        .flatMap((message) => api.offers(message).map((offer) => ({ ...offer, message })))
        .map((offer) => ({ ...offer, name: offer.id.replace(/:.*/, "") }))
        .find(({ blocked, name, message }) => !blocked && !skipped.includes(name) && !taken.has(message.id + name));
      if (!next) return;
      taken.add(next.message.id + next.name);
      const isTaken = await api.take(next.message, next.id, { skipDialog: true });
      // A step that needs no click may have been played first. Any other refusal leaves its offer in place.
      if (!isTaken && api.offers(next.message).some(({ id }) => id === next.id))
        throw new Error(`${next.id} was offered, then refused: ${previewTable.notifications.at(-1)?.text}`);
    }
  }

  Object.assign(globalThis, {
    hands: {
      dialog,
      until,
      type,
      visitTabs,
      press,
      walk,
      /** Every die shows its best face but one, or its worst but one, so that none explodes. A d6 shows 6 or 1. */
      dice: (luck) => void (CONFIG.Dice.randomUniform = () => (luck === "high" ? 0.15 : 0.85)),
      /** Outlasts the delay with which the system redraws. Timers fire in order, so a slow machine changes nothing. */
      async drawn() {
        for (const ms of [31, 0, 0]) await pause(ms);
      },
      async open(uuid) {
        return (await fromUuid(uuid)).sheet.render(true);
      },
      async panel() {
        await game.system.api.openPanel();
        return foundry.applications.instances.get("quatuor-panel");
      },
    },
  });
}

declare global {
  const hands: any;
}
