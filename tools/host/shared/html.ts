const words = (text: string): string[] => text.trim().split(/\s+/);

/** What survives Foundry's HTML cleaning, besides `data-*` and `aria-*` attributes. */
export const ALLOWED_TAGS = words(`
  a abbr article aside b blockquote br button caption cite code col colgroup dd del details div dl dt em fieldset
  figcaption figure footer h1 h2 h3 h4 h5 h6 header hr i img input ins label legend li main mark meter nav ol optgroup
  option output p pre progress q s section select small span strong sub summary sup table tbody td textarea tfoot th
  thead time tr u ul`);

export const ALLOWED_ATTRIBUTES = words(`
  alt checked class colspan disabled draggable for height hidden href id lang max min name open placeholder readonly
  required role rowspan scope selected src step style tabindex title type value width`);
