import { asSources, deepClone, equals, isPlain, type Data } from "../../shared/objects.ts";
import { isEmpty } from "../base/utils.ts";

/** The cleaned values of the keys that an update names, less those that stay the same unless `all`. */
export function effectiveChanges(changes: Data, before: Data, after: Data, all: boolean, lists: string[] = []): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const name = key.replace(/^[-=]=/, "");
    const [old, now] = [before[name], after[name]];
    if (!all && equals(old, now)) continue;
    if (lists.includes(key)) {
      diff[key] = asSources(value).map((entry) => {
        const [stored, cleaned] = [old, now].map((list) => asSources(list).find(({ _id }) => _id === entry._id));
        return stored && cleaned ? { ...effectiveChanges(entry, stored, cleaned, all), _id: entry._id } : cleaned;
      });
    } else if (now === undefined) {
      if (key.startsWith("-=")) diff[key] = null;
    } else if (key !== name) diff[`==${name}`] = now;
    else if (isPlain(value) && isPlain(old) && isPlain(now)) {
      const inner = effectiveChanges(value, old, now, all);
      if (!isEmpty(inner)) diff[key] = inner;
    } else diff[key] = now;
  }
  return deepClone(diff);
}
