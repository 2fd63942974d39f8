import { areaInput } from "../core/engine/forms/controls.ts";
import { confirm, showForm } from "../core/engine/play/prompts.ts";
import { t } from "../core/engine/text.ts";
import { notify } from "../core/foundry/notifications.ts";
import { client } from "../core/ui/client.ts";
import { ANYONE } from "./anyone.ts";
import { type Result, runChecks } from "./check.ts";
import { COMMANDS, GM_COMMANDS } from "./commands.ts";
import { GM } from "./gm.ts";
import { runPlayerChecks, startLending } from "./player.ts";

const TITLE = "QUATUOR.menu.selfCheck.name";

function reportOf(results: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id }) => id);
  return [
    `Quatuor ${game.system.version}, Foundry ${game.version}, ${game.user.isGM ? "GM" : "player"}`,
    `Modules: ${modules.join(", ") || "none"}`,
    ...results.map(({ name, problem }) => (problem ? `FAIL ${name}: ${problem}` : `ok ${name}`)),
  ].join("\n");
}

/** Runs every check that this user has the rights for, then shows a report to paste into a bug. */
export async function openSelfCheck(): Promise<void> {
  if (!(await confirm(client, TITLE, "QUATUOR.selfCheck.intro"))) return;
  const { isGM } = game.user;
  notify("info", t("QUATUOR.selfCheck.running"));
  const common = await runChecks({ ...ANYONE, ...COMMANDS });
  const own = await (isGM ? runChecks({ ...GM, ...GM_COMMANDS }) : runPlayerChecks());
  const results = [...common, ...(own ?? [])];
  const count = results.filter(({ problem }) => problem).length;
  const sentences = [
    count ? t("QUATUOR.selfCheck.failed", { count }) : t("QUATUOR.selfCheck.passed", { total: results.length }),
  ];
  if (isGM) sentences.push(t("QUATUOR.selfCheck.lending"));
  if (!own) sentences.push(t("QUATUOR.selfCheck.noGm"));
  const stopLending = isGM ? startLending() : undefined;
  const report = reportOf(results);
  const copy = await showForm(client, {
    title: TITLE,
    text: sentences.join(" "),
    submit: "QUATUOR.selfCheck.copy",
    initial: { report },
    controls: () => [areaInput("report", "QUATUOR.selfCheck.report", { max: Infinity })],
  }).finally(stopLending);
  if (copy) await game.clipboard.copyPlainText(report);
}
