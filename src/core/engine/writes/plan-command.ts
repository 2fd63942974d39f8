import { validData } from "../../rules/field-values.ts";
import { Refusal, refuseIf } from "../../rules/refusal.ts";
import { ADD_EFFECT, END_EFFECT } from "../active-effects/commands.ts";
import type { ActorCommand } from "../actors/command.ts";
import { ADD_EXPERIENCE, ADJUST, REFUND_EXPERIENCE } from "../actors/common-commands.ts";
import { IMPORT_ITEMS } from "../actors/import-items.ts";
import { UNDO_LOG_LINE, undoRefusal } from "../actors/log.ts";
import { CAP_POOLS } from "../actors/pools.ts";
import { CLEAR_STATUS, endRoundCommand } from "../actors/statuses.ts";
import { TAKE_ITEMS } from "../actors/take-items.ts";
import { ADD_ITEM } from "../adding/command.ts";
import { advanceCommand } from "../advancement/purchase.ts";
import type { GameLogic } from "../game.ts";
import { SET_GAUGE } from "../gauges/command.ts";
import { PAY, RECEIVE } from "../goods/purse.ts";
import { CLEAR_INITIATIVE, setInitiativeCommand } from "../turns/initiative-commands.ts";
import { turnCommand } from "../turns/turn-command.ts";
import { requireActor, requireOwner } from "../world.ts";
import { ActorEdit } from "./actor-edit.ts";
import type { CommandRequest } from "./requests.ts";
import type { WriteContext } from "./writer.ts";

function requireCommand(game: GameLogic | undefined, name: string): ActorCommand {
  const gameCommands = game
    ? [
        turnCommand(game.turns),
        setInitiativeCommand(game.turns),
        endRoundCommand(game.roundStatuses ?? []),
        ...(game.advancement ? [advanceCommand(game.advancement)] : []),
        ...(game.commands ?? []),
      ]
    : [];
  const commands: ActorCommand[] = [
    ADJUST,
    ADD_EXPERIENCE,
    REFUND_EXPERIENCE,
    ADD_EFFECT,
    END_EFFECT,
    CAP_POOLS,
    PAY,
    RECEIVE,
    SET_GAUGE,
    CLEAR_STATUS,
    CLEAR_INITIATIVE,
    TAKE_ITEMS,
    IMPORT_ITEMS,
    ADD_ITEM,
    ...gameCommands,
  ];
  const command = commands.find((candidate) => candidate.name === name);
  if (!command) throw new Refusal("QUATUOR.refuse.malformed");
  return command;
}

function undoLogLine({ sender }: WriteContext, edit: ActorEdit, request: CommandRequest): void {
  const receipt = edit.liveReceipt(validData(UNDO_LOG_LINE.schema, request.input).key);
  if (!receipt) throw new Refusal("QUATUOR.refuse.stale");
  refuseIf(undoRefusal(receipt, edit.receipts, sender));
  edit.reverse(receipt, request.id, sender.id);
}

function runCommand({ world, sender, time }: WriteContext, edit: ActorEdit, request: CommandRequest): void {
  const command = requireCommand(world.gameOf(edit.actor.type), request.deed);
  const { label, note = "", changes } = command.run(edit.actor, request.input, world);
  edit.apply(changes, { key: request.id, request: request.id, user: sender.id, time, card: "", label, note });
}

/** Works out a command's one write. Its receipt shows that it was done, so a repeated request changes nothing. */
export function planCommand(context: WriteContext, request: CommandRequest): ActorEdit {
  const { world, sender } = context;
  const edit = new ActorEdit(world, requireActor(world, request.actor));
  requireOwner(world, sender, request.actor);
  const isDone = edit.receipts.some((receipt) => receipt.request === request.id || receipt.undoneBy === request.id);
  if (isDone) return edit;
  if (request.deed === UNDO_LOG_LINE.name) undoLogLine(context, edit, request);
  else runCommand(context, edit, request);
  edit.requireSound();
  return edit;
}
