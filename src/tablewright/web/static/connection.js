// The socket that keeps the page current. A new one is always sent everything.

import { element } from "./dom.js";
import { trouble } from "./notices.js";

const REVOKED = 4401;
const PING_EVERY = 3000;
const SILENCE_ALLOWED = 8000;

export function connect(query, receive) {
  let socket, retry;
  let heard = 0;
  let failures = 0;
  let revoked = false;

  function open() {
    clearTimeout(retry);
    if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
    const url = new URL(`live?${new URLSearchParams(query())}`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    heard = performance.now();
    socket = new WebSocket(url);
    socket.onclose = ({ code }) => (code === REVOKED ? giveUp() : lost());
    socket.onmessage = ({ data }) => {
      heard = performance.now();
      failures = 0;
      trouble("offline");
      receive(JSON.parse(data));
      document.body.dataset.live = "yes";
    };
  }

  function lost() {
    document.body.dataset.live = "no";
    trouble("offline", "Offline. This page may be out of date. Reconnecting…");
    clearTimeout(retry);
    retry = setTimeout(open, Math.min(250 * 2 ** failures++, 2000));
    // A browser hides why a socket was turned away, so ask in another way.
    if (failures % 3 === 0) fetch("log").then(({ status }) => status === 401 && giveUp(), () => {});
  }

  function giveUp() {
    revoked = true;
    clearTimeout(retry);
    document.body.dataset.live = "no";
    trouble("offline", "This link no longer works. ", element("a", { href: "/join" }, "Join with a new code."));
  }

  function say(words) {
    if (socket.readyState === WebSocket.OPEN) socket.send(words);
  }

  // A phone that slept or lost the Wi-Fi keeps a socket that looks open and hears nothing.
  function check() {
    if (revoked || document.hidden) return;
    if (performance.now() - heard > SILENCE_ALLOWED) lost();
    else say("ping");
  }

  setInterval(check, PING_EVERY);
  document.addEventListener("visibilitychange", () => document.hidden || revoked || open());
  addEventListener("online", () => revoked || open());
  addEventListener("offline", lost);
  open();
  return say;
}
