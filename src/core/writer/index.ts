import { isNewerWorld } from "../migrations/guard.ts";
import { Refusal } from "../rules/refusal.ts";
import { carryOutDeed } from "./deed.ts";
import { carryOutMove, carryOutStore } from "./move.ts";
import { resendPending } from "./outbox.ts";
import { carryOutPost } from "./post.ts";
import { openRelay } from "./relay.ts";
import type { Request } from "./requests.ts";

function carryOut(request: Request, sender: User): Promise<void> {
  if (isNewerWorld()) throw new Refusal("QUATUOR.migration.newerWorld");
  switch (request.op) {
    case "post":
      return carryOutPost(request, sender);
    case "move":
      return carryOutMove(request, sender);
    case "deed":
      return carryOutDeed(request, sender);
    case "store":
      return carryOutStore(request, sender);
  }
}

export function startWriter(): void {
  openRelay(carryOut);
  void resendPending();
}
