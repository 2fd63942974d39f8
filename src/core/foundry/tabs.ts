import { emit, listen } from "./socket.ts";

/** How long another tab of the same user has to say that it leads. It also lets a previous writer finish. */
const ELECTION_MS = 1000;

/** This tab's name. Older tabs sort first. */
export const tab = `${Date.now()}:${Math.random()}`;
let leads = false;
let election: { result: Promise<boolean>; lose: () => void } | undefined;

/** One user may be logged in twice, and both tabs hear every request. Resolves true in exactly one of them. */
export function isLeadingTab(): Promise<boolean> {
  if (leads) return Promise.resolve(true);
  if (election) return election.result;
  let end: (won: boolean) => void = () => undefined;
  const result = new Promise<boolean>((resolve) => {
    end = (won) => {
      clearTimeout(timer);
      election = undefined;
      leads = won;
      if (won) emit("tab", { tab, leads });
      resolve(won);
    };
  });
  const timer = setTimeout(() => end(true), ELECTION_MS);
  election = { result, lose: () => end(false) };
  emit("tab", { tab, leads });
  return result;
}

export function watchTabs(): void {
  listen("tab", (other, sender) => {
    if (sender.id !== game.user.id || typeof other.tab !== "string") return;
    const isOlder = other.tab < tab;
    if (other.leads === true && isOlder) leads = false;
    if (leads) emit("tab", { tab, leads });
    else if (other.leads === true || isOlder) election?.lose();
  });
  void isLeadingTab();
}
