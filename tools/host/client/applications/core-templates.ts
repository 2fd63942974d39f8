const control = (action: string, icon: string): string =>
  `<button type="button" class="table-icon combat-control" data-action="${action}" aria-label="{{labels.${action}}}"
    data-tooltip-text="{{labels.${action}}}"><i class="fa-solid fa-${icon}" aria-hidden="true"></i></button>`;
const wide = (action: string): string =>
  `<button type="button" class="combat-control combat-control-lg" data-action="${action}">{{labels.${action}}}</button>`;

/** The stand-in's own templates, under the paths that Foundry gives to their counterparts. */
export const CORE_TEMPLATES: Record<string, string> = {
  "templates/sidebar/tabs/combat/header.hbs": `<header class="combat-tracker-header">
    {{#if (and combat user.isGM)}}${control("rollAll", "users")}${control("rollNPC", "users-gear")}{{/if}}
    <strong class="encounter-title">{{labels.title}}</strong></header>`,
  "templates/sidebar/tabs/combat/tracker.hbs": `<ol class="combat-tracker plain">{{#each turns}}
    <li class="combatant {{css}}" data-combatant-id="{{id}}"><strong>{{name}}</strong> {{initiative}}</li>{{/each}}</ol>`,
  "templates/sidebar/tabs/combat/footer.hbs": `<nav class="combat-controls" aria-label="{{labels.controls}}">
    {{#if combat}}{{#if user.isGM}}{{#if combat.started}}
      ${control("previousRound", "backward-step")}${control("previousTurn", "arrow-left")}${wide("endCombat")}
      ${control("nextTurn", "arrow-right")}${control("nextRound", "forward-step")}
    {{else}}${wide("startCombat")}{{/if}}
    {{else if control}}${control("previousTurn", "arrow-left")}${wide("nextTurn")}{{/if}}{{/if}}</nav>`,
};
