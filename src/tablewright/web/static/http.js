// Talking to the server. Hall Wi-Fi is plain HTTP, so nothing here needs a secure context.

export class Failure extends Error {
  /** `status` is 0 when no answer came. */
  constructor(status, error) {
    super(error.message);
    Object.assign(this, error, { status });
  }
}

export function newId() {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(36)).join("-");
}

export async function post(url, body, { token = "", seconds = 0 } = {}) {
  const headers = { "content-type": "application/json" };
  if (token) headers.authorization = `Bearer ${token}`;
  const patience = new AbortController();
  const timer = seconds && setTimeout(() => patience.abort(), seconds * 1000);
  let response, answer;
  try {
    const request = { method: "POST", headers, body: JSON.stringify(body), signal: patience.signal };
    response = await fetch(url, request);
    answer = await response.json();
  } catch {
    throw new Failure(0, { code: "offline", message: "The laptop cannot be reached." });
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Failure(response.status, answer.error);
  return answer;
}
