// Counts what Cloudflare bills for storage, from inside the runtime and without the app's help.

const counts = { written: 0, read: 0 };
const cursors = [];
let isInstalled = false;

function spyOn(object, method, spy) {
  const prototype = Object.getPrototypeOf(object);
  const original = prototype[method];
  prototype[method] = function (...args) {
    return spy(() => original.apply(this, args));
  };
}

function adding(name) {
  return (call) => {
    counts[name]++;
    return call();
  };
}

/** From now on, counts for every object in this isolate. Any one's storage will do to begin. */
export function installMeter(storage) {
  if (isInstalled) return;
  isInstalled = true;
  spyOn(storage.sql, "exec", (call) => cursors[cursors.push(call()) - 1]);
  // These report no rows, and are billed as one each.
  for (const method of ["put", "delete"]) spyOn(storage.kv, method, adding("written"));
  spyOn(storage.kv, "get", adding("read"));
  spyOn(storage, "setAlarm", adding("written"));
}

/** The rows since the last reading. */
export function readMeter() {
  for (const { rowsWritten, rowsRead } of cursors.splice(0)) {
    counts.written += rowsWritten;
    counts.read += rowsRead;
  }
  const reading = { ...counts };
  Object.assign(counts, { written: 0, read: 0 });
  return reading;
}
