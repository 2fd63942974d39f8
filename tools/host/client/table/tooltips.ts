import { h } from "../base/dom.ts";
import { game } from "../base/state.ts";
import { cleanHTML } from "../base/utils.ts";

/** Shows `data-tooltip-text` as text, and `data-tooltip` or `data-tooltip-html` as HTML, under the pointer. */
export function showTooltips(): void {
  const tooltip = h("aside", { id: "tooltip", role: "tooltip", hidden: true });
  let timer: number | undefined;
  document.body.append(tooltip);

  function show(target: HTMLElement): void {
    const { tooltipText, tooltipHtml, tooltip: key = "" } = target.dataset;
    if (tooltipText !== undefined || !(tooltipHtml ?? key)) tooltip.textContent = tooltipText ?? target.ariaLabel;
    else tooltip.innerHTML = cleanHTML(tooltipHtml ?? game.i18n.localize(key));
    tooltip.hidden = !tooltip.textContent || !target.isConnected;
    const { left, width, top, bottom } = target.getBoundingClientRect();
    const x = Math.min(left + (width - tooltip.offsetWidth) / 2, innerWidth - tooltip.offsetWidth - 4);
    const y = bottom + tooltip.offsetHeight + 8 < innerHeight ? bottom + 4 : top - tooltip.offsetHeight - 4;
    tooltip.style.translate = `${Math.max(x, 4)}px ${y}px`;
  }

  function hide(): void {
    clearTimeout(timer);
    tooltip.hidden = true;
  }

  document.addEventListener("pointerdown", hide);
  document.addEventListener("pointerover", ({ target }) => {
    hide();
    const owner = (target as Element).closest<HTMLElement>("[data-tooltip-text], [data-tooltip-html], [data-tooltip]");
    if (owner) timer = window.setTimeout(() => show(owner), 500);
  });
}
