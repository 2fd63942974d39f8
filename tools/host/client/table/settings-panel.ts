import { DialogV2 } from "../applications/dialog.ts";
import { h, labelled, select } from "../base/dom.ts";
import type { MenuConfig, SettingConfig } from "../base/settings.ts";
import { game } from "../base/state.ts";
import { t } from "./strings.ts";

const localize = (key = ""): string => game.i18n.localize(key);

function settingField(config: SettingConfig & { namespace: string; key: string }): HTMLElement {
  const { namespace, key, choices } = config;
  const value = game.settings.get(namespace, key);
  const onchange = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    await game.settings.set(namespace, key, input.type === "checkbox" ? input.checked : input.value);
    if (!config.requiresReload) return;
    if (await DialogV2.confirm({ window: { title: t("settings") }, content: `<p>${t("reload")}</p>` }))
      location.reload();
  };
  const common = { name: `${namespace}.${key}`, onchange };
  const options = Object.entries(choices ?? {}).map(([id, label]): [string, string] => [id, localize(label)]);
  const kind = typeof value === "boolean" ? { type: "checkbox", checked: value } : { value: String(value) };
  const control = choices ? select(common, options, value) : h("input", { ...common, ...kind });
  return labelled(localize(config.name), control, localize(config.hint));
}

function menuButton([id, { label, hint, type: Menu }]: [string, MenuConfig]): HTMLElement {
  const button = h(
    "button",
    { type: "button", "data-key": id, onclick: () => new Menu().render(true) },
    localize(label),
  );
  return h("div", { class: "table-field" }, button, h("small", {}, localize(hint)));
}

export function settingsPanel(): HTMLElement[] {
  const { isGM } = game.user;
  const menus = [...game.settings.menus].filter(([, menu]) => isGM || !menu.restricted);
  const settings = [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (isGM || scope !== "world"),
  );
  return [...settings.map(settingField), ...menus.map(menuButton)];
}
