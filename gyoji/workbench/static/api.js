// Calls to the server.

const STOPPED =
  "The server is not answering. Your work is kept in this browser, and File still downloads it. " +
  "Run `gyoji serve` again to go on.";

/**
 * The server's answer. A refusal is thrown, with a message for the reader.
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function call(path, body, signal) {
  const headers = { "content-type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(body), signal };
  const response = await fetch(`/api/${path}`, request).catch(() => {
    throw new Error(STOPPED);
  });
  const answer = await response.json();
  if (response.ok) return answer;
  /** @type {{cause: string, line: number | null}[]} */
  const errors = answer.errors;
  throw new Error(errors.map((it) => (it.line ? `Line ${it.line}: ` : "") + it.cause).join("\n"));
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
