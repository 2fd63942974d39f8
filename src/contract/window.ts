import { areaInput } from "../core/forms/controls.ts";
import { ask } from "../core/forms/dialog.ts";
import { notify, t } from "../core/foundry/i18n.ts";
import { ANYONE } from "./anyone.ts";
import { type Result, runChecks } from "./check.ts";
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
  if (!(await ask({ title: TITLE, text: "QUATUOR.selfCheck.intro", initial: {}, controls: () => [] }))) return;
  const { isGM } = game.user;
  notify("info", t("QUATUOR.selfCheck.running"));
  const common = await runChecks(ANYONE);
  const own = await (isGM ? runChecks(GM) : runPlayerChecks());
  const results = [...common, ...(own ?? [])];
  const count = results.filter(({ problem }) => problem).length;
  const text = [
    count ? t("QUATUOR.selfCheck.failed", { count }) : t("QUATUOR.selfCheck.passed", { total: results.length }),
    isGM ? t("QUATUOR.selfCheck.lending") : own ? "" : t("QUATUOR.selfCheck.noGm"),
  ].join(" ");
  const stopLending = isGM ? startLending() : undefined;
  const report = reportOf(results);
  const copy = await ask({
    title: TITLE,
    text,
    submit: "QUATUOR.selfCheck.copy",
    initial: { report },
    controls: () => [areaInput("report", "QUATUOR.selfCheck.report", { max: Infinity })],
  }).finally(stopLending);
  if (copy) await game.clipboard.copyPlainText(report);
}
