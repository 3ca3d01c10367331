import { locale, say } from "./sentences.js";

/** Where the hall begins, which is under a prefix behind some proxies. */
export const BASE = new URL("../", import.meta.url).href;

/** A request that did not work, with a sentence for the player. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} text
   */
  constructor(code, text) {
    super(text);
    this.code = code;
  }
}

/**
 * @param {string} path
 * @param {RequestInit} [options]
 * @throws {Refusal}
 */
export async function request(path, options) {
  const headers = new Headers(options?.headers);
  headers.set("Accept-Language", locale);
  const response = await fetch(new URL(path, BASE), { ...options, headers }).catch(() => null);
  if (response?.ok) return response;
  // What a proxy says of a server that is down is no JSON.
  const refusal = await response?.json().catch(() => null);
  throw new Refusal(refusal?.code ?? "offline", refusal?.text ?? say("noAnswer"));
}

/** @param {string} path */
export const get = async (path) => (await request(path)).json();

/**
 * @param {string} path
 * @param {object} [body]
 */
export async function post(path, body = {}, method = "POST") {
  const headers = { "Content-Type": "application/json" };
  return (await request(path, { method, headers, body: JSON.stringify(body) })).json();
}
