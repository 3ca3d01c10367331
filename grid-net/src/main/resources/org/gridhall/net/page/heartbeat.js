// Runs as a worker: a hidden tab's own timers are slowed so much that its player would seem gone.

const PING_MILLIS = 2000;

setInterval(() => postMessage(null), PING_MILLIS);
