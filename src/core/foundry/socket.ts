import { SYSTEM } from "../engine/system.ts";
import { isObject } from "../rules/json.ts";

type Listener = (packet: Record<string, unknown>, sender: User) => void;

const CHANNEL = `system.${SYSTEM}`;

export function emit(topic: string, packet: object): void {
  game.socket.emit(CHANNEL, { ...packet, topic });
}

/** The sender is the one that the server names, never one that the packet claims. */
export function listen(topic: string, listener: Listener): void {
  game.socket.on(CHANNEL, (packet: unknown, senderId: unknown) => {
    const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
    if (sender && isObject(packet) && packet.topic === topic) listener(packet, sender);
  });
}
