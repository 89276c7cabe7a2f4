// The connection to voiceplay. It mends itself, and every state that it brings is whole.

const RETRY = 700; // milliseconds
const STALE_AFTER = 3000; // milliseconds out of sight, after which a phone may have slept

let socket, retry, hiddenAt;
let hello = {};
let deliver = () => {};

export function open(receiver) {
  deliver = receiver;
  addEventListener("hashchange", greet);
  addEventListener("online", () => hello.token && connect());
  document.addEventListener("visibilitychange", () => {
    // A socket can look open long after the network has dropped it.
    if (document.hidden) hiddenAt = Date.now();
    else if (hello.token && Date.now() - hiddenAt > STALE_AFTER) connect();
  });
  greet();
}

export function join(code) {
  hello = { code };
  connect();
}

export function send(type, facts = {}) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, ...facts }));
}

export const press = (name, value = "", player = "") => send("press", { name, value, player });

/** Secrets come after the # of the address, and leave it at once: a TV shows its address bar. */
function greet() {
  const given = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  const token = given.get("table") ?? sessionStorage.token ?? localStorage.token;
  hello = given.has("key") ? { key: given.get("key") } : { token };
  connect();
}

function connect() {
  clearTimeout(retry);
  hangUp();
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = () => send("hello", hello);
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = () => {
    retry = setTimeout(connect, RETRY);
    deliver({ type: "offline" });
  };
}

function hangUp() {
  if (!socket) return;
  socket.onclose = socket.onmessage = null;
  socket.close();
}

function receive(message) {
  if (message.type === "welcome") remember(message);
  if (message.type !== "refused") return deliver(message);
  if (["flood", "request"].includes(message.reason)) return; // the token is still good
  if (hello.key && localStorage.token) return greet(); // its own QR code, scanned again
  for (const storage of [sessionStorage, localStorage]) {
    if (storage.token === hello.token) delete storage.token;
  }
  hello = {};
  hangUp();
  deliver(message);
}

/** A seat outlives its tab. The table's token does not, so a shared computer forgets it. */
function remember({ token, seat }) {
  hello = { token };
  sessionStorage.token = token;
  if (seat) localStorage.token = token;
}
