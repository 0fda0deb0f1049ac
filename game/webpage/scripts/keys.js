// Ebitengine keeps every key from the browser. These are kept from Ebitengine instead:
// reloading, the address bar, zoom, tabs, the developer's tools, and pasting, which comes back as an event.

function isBrowsersKey({ key, code, ctrlKey, metaKey, shiftKey, altKey }) {
  if (["F5", "F6", "F12"].includes(key) || shiftKey && key === "Insert") return true;
  if (!ctrlKey && !metaKey || ctrlKey && altKey) return false; // Windows reports AltGr as both
  const letter = /^[ -~]$/.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase(); // by its place, in other scripts
  return /^([rlv0-9+=-]|tab|pageup|pagedown)$/.test(letter) || (shiftKey || altKey) && /^[ij]$/.test(letter);
}

addEventListener("keydown", (event) => {
  if (isBrowsersKey(event)) event.stopPropagation();
}, true);

// Keys go to the canvas only while it has the focus.
addEventListener("focus", () => document.querySelector("canvas")?.focus());
