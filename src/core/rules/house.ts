import { validData } from "./field-values.ts";
import { type AnyField, labelled, type Schema } from "./fields.ts";

interface HouseDeclaration<House extends object> {
  /** Each rule with its default and bounds: a number, a flag, a choice or a list. See also `house-layout.ts`. */
  fields: Schema<House>;
  /** The rules that the game itself offers as options. The others are shown as house defaults. */
  optional?: readonly (keyof NoInfer<House> & string)[];
  /** The defaults of release 1.0, where they have changed since. A world that it saved keeps playing with them. */
  former?: Partial<NoInfer<House>>;
  /** The same for the defaults that campaigns changed, which any world begun before them keeps. */
  beforeCampaigns?: Partial<NoInfer<House>>;
  /** What the first launch offers in place of the defaults. */
  suggested?: Partial<NoInfer<House>>;
  /** Throws a Refusal for what bounds cannot catch, such as a table that must rise. Its word `input` names the cell. */
  check?: (house: NoInfer<House>) => void;
}

/** A game's optional rules, and the values that its rules leave to the table. */
export interface HouseRules<House extends object> {
  /** The world setting that holds them. */
  setting: `${string}Rules`;
  /** Labelled `<GAME>.house.<key>.name`. */
  fields: Schema<House>;
  optional: readonly string[];
  defaults: Readonly<House>;
  former: Partial<House>;
  beforeCampaigns?: Partial<House> | undefined;
  suggested: Partial<House>;
  /** Throws a Refusal for rules that make no sense. */
  check(house: House): void;
}

/** The values of a game's house rules: `type House = HouseOf<typeof HOUSE>`. */
export type HouseOf<Rules> = Rules extends HouseRules<infer House> ? House : never;

export function houseRules<House extends object>(gameId: string, declared: HouseDeclaration<House>): HouseRules<House> {
  const named = Object.entries<AnyField>(declared.fields).map(([key, field]) => [
    key,
    labelled(`${gameId.toUpperCase()}.house.${key}.name`, field),
  ]);
  const fields = Object.fromEntries(named) as Schema<House>;
  return {
    setting: `${gameId}Rules`,
    fields,
    optional: declared.optional ?? [],
    defaults: validData(fields, {}),
    former: { ...declared.beforeCampaigns, ...declared.former },
    beforeCampaigns: declared.beforeCampaigns,
    suggested: declared.suggested ?? {},
    check(house) {
      validData(fields, house);
      declared.check?.(house);
    },
  };
}

/** What the GM types once for a whole campaign. Each topic has a world setting for each game. */
export const TABLE_TOPICS = ["Coin", "Gauge", "Price", "Rest"] as const;
export type TableTopic = (typeof TABLE_TOPICS)[number];

export function tableSetting(gameId: string, topic: TableTopic): `${string}Rules` {
  return `${gameId}${topic}Rules`;
}

/** One topic of a game's campaign, to read with `world.house`. Its fields keep their own labels. */
export function tableRules<Data extends object>(
  gameId: string,
  topic: TableTopic,
  fields: Schema<Data>,
): HouseRules<Data> {
  return {
    setting: tableSetting(gameId, topic),
    fields,
    optional: [],
    defaults: validData(fields, {}),
    former: {},
    suggested: {},
    check: (data) => void validData(fields, data),
  };
}
