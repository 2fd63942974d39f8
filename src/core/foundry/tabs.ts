import { emit, listen } from "./socket.ts";

/** How long another tab of the same user has to say that it leads. It also lets a previous writer finish. */
const ELECTION_MS = 1000;
/** A leader that has not said goodbye may only be busy, and still writing. This outlasts its tickets. */
const TAKEOVER_MS = 8000;

/** This tab's name. Older tabs sort first. */
export const tab = `${Date.now()}:${Math.random()}`;
let leads = false;
/** The other tab that last said that it leads, until it says goodbye. */
let leader: string | undefined;
let election: { result: Promise<boolean>; end: (won: boolean) => void } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function winUnlessAnswered(): void {
  clearTimeout(timer);
  timer = setTimeout(() => election?.end(true), leader ? TAKEOVER_MS : ELECTION_MS);
}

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
  election = { result, end };
  winUnlessAnswered();
  emit("tab", { tab, leads });
  return result;
}

function onGoodbye(other: string): void {
  if (other !== leader) return;
  leader = undefined;
  if (election) winUnlessAnswered();
}

function onClaim(other: string, otherLeads: boolean): void {
  const isOlder = other < tab;
  if (otherLeads && isOlder) leads = false;
  if (leads) {
    emit("tab", { tab, leads });
    return;
  }
  if (otherLeads) leader = other;
  if (otherLeads || isOlder) election?.end(false);
}

export function watchTabs(): void {
  listen("tab", (other, sender) => {
    if (sender.id !== game.user.id || typeof other.tab !== "string") return;
    if (other.leaves === true) onGoodbye(other.tab);
    else onClaim(other.tab, other.leads === true);
  });
  window.addEventListener("pagehide", () => {
    if (leads) emit("tab", { tab, leaves: true });
    leads = false;
  });
  void isLeadingTab();
}
