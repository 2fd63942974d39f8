import { carryOutDeed } from "./deed.ts";
import { carryOutMove, carryOutStore } from "./move.ts";
import { resendPending } from "./outbox.ts";
import { carryOutPost } from "./post.ts";
import { openRelay } from "./relay.ts";
import type { Request } from "./requests.ts";

function carryOut(request: Request, sender: User): Promise<void> {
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
