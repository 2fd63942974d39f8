import type { IncomingMessage } from "node:http";

const LOOPBACK = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** No other page may frame the table, or load its files as scripts or images. */
export const PRIVATE_HEADERS = {
  "Content-Security-Policy": "frame-ancestors 'none'",
  "X-Frame-Options": "DENY",
  "Cross-Origin-Resource-Policy": "same-origin",
};

export const REFUSAL = `The preview table does not answer other sites. Paste its address into a new tab.

La table d’essai ne répond pas aux autres sites. Collez son adresse dans un nouvel onglet.
`;

/**
 * False for what a page of another site asks, directly or through a DNS name of its own.
 * Another port of this computer counts as another site.
 */
export function isOwnRequest({ headers }: IncomingMessage): boolean {
  const { host = "", origin = `http://${host}`, "sec-fetch-site": site = "none" } = headers;
  return LOOPBACK.test(host) && origin === `http://${host}` && (site === "none" || site === "same-origin");
}
