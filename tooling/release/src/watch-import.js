// node watch-import.mjs <entry> [peers…], copied into a project: imports the entry and lists the globals it changed.
const [entry, ...peers] = process.argv.slice(2);

function globals() {
  const prototypes = [Object, Array, String, Promise, Map, Uint8Array].map((type) => [type.name, type.prototype]);
  const owners = [...Object.entries({ globalThis, console, Error, Math, JSON, env: process.env }), ...prototypes];
  const values = owners.flatMap(([name, owner]) =>
    Object.entries(Object.getOwnPropertyDescriptors(owner)).map(([key, { value }]) => [`${name}.${key}`, value]),
  );
  const listeners = process.eventNames().map((event) => [`on ${String(event)}`, process.listenerCount(event)]);
  return new Map([...values, ...listeners]);
}

// What a peer changes is its own affair.
for (const peer of peers) await import(peer);
// Node defines some globals at their first use.
for (const name of Object.getOwnPropertyNames(globalThis))
  if (/^([A-Z]|atob|btoa)/.test(name)) Reflect.get(globalThis, name);
const before = globals();
await import(entry);
const changed = [...globals()].filter(([name, value]) => !Object.is(before.get(name), value));
// Zod, which the server uses, keeps two entries there so that its copies can share them.
console.log(JSON.stringify(changed.map(([name]) => name).filter((name) => !name.startsWith('globalThis.__zod_'))));
