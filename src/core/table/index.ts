import { onTableChange } from "../foundry/changes.ts";
import { trackFocus } from "../foundry/focus.ts";
import { attempt } from "../foundry/i18n.ts";
import { SYSTEM } from "../foundry/system.ts";
import { activeGame, addKinds, requireGame } from "../registry.ts";
import { registerMenu } from "../settings/menu.ts";
import { acceptHotbarDrops } from "./hotbar.ts";
import { openPanel, refreshPanel } from "./panel.ts";
import { awardCard, restCard } from "./party-cards.ts";
import { requestCard } from "./request-card.ts";
import { enrichRollLinks } from "./roll-links.ts";
import { dressSidebar } from "./sidebar.ts";
import { editSkillList } from "./skill-list.ts";
import { welcome } from "./welcome.ts";

/** What the GM runs the table with, and the habits that players bring from other systems. */
export function registerTable(): void {
  addKinds([requestCard, restCard, awardCard]);
  const hidden = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM, "absent", { ...hidden, type: Array, default: [], onChange: refreshPanel });
  game.settings.register(SYSTEM, "skillLists", { ...hidden, type: Object, default: {} });
  registerMenu("panel", "fa-users", openPanel);
  registerMenu("skills", "fa-list", () => editSkillList(requireGame()));
  acceptHotbarDrops();
  enrichRollLinks();
  dressSidebar();
  trackFocus();
}

export function openTable(): void {
  onTableChange(refreshPanel);
  if (game.user.isActiveGM && !activeGame()) void attempt(welcome);
}
