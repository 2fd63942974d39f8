import { cardKind, t } from "../../../core/engine/index.ts";
import { TIME } from "./types.ts";

/** It changes nothing by itself: the engine ends the effects that last until then, and names them. */
export const timeCard = cardKind(TIME, {
  view: ({ data }) => ({ title: t(`NADIR.time.${data.period}.name`) }),
});
