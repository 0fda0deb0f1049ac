// The game follows this script as pieces of text, which pack.go writes.

const pieces = [];
let bytesTaken = 0;

const digitValues = new Uint8Array(128);
[...packed.digits].forEach((digit, value) => digitValues[digit.charCodeAt(0)] = value);

// fromText reads six bytes from each seven digits.
function fromText(text) {
  const bytes = new DataView(new ArrayBuffer(Math.ceil(text.length / 7) * 6)), base = packed.digits.length;
  for (let from = 0, to = 0; from < text.length; to += 6) {
    let value = 0;
    for (const end = from + 7; from < end; from++) value = value * base + digitValues[text.charCodeAt(from)];
    bytes.setUint16(to, value / 2 ** 32);
    bytes.setUint32(to + 2, value);
  }
  return new Uint8Array(bytes.buffer);
}

// takePiece is called by the script after each piece.
function takePiece() {
  const holder = document.currentScript.previousElementSibling;
  holder.remove();
  if (stopped) return;
  const piece = fromText(holder.text).subarray(0, packed.bytes - bytesTaken);
  pieces.push(piece);
  bytesTaken += piece.length;
  showProgress();
  if (bytesTaken === packed.bytes) start().catch(showCrash);
}

// Chromium gives a page no sign of a dropped connection, which therefore looks like a slow one.
let stallTimer;

function showProgress() {
  const stallMilliseconds = 5000;
  element("progress").hidden = false;
  element("progress").value = bytesTaken / packed.bytes;
  element("text").textContent = "Loading\u2026";
  element("ways").hidden = element("to-title").hidden = true;
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => {
    if (stopped || bytesTaken === packed.bytes) return;
    element("text").textContent = "The download is slow, or has been cut off. If the bar stands still, check your connection and try again.";
    element("ways").hidden = false;
  }, stallMilliseconds);
}

async function start() {
  element("progress").removeAttribute("value");
  element("text").textContent = "Starting\u2026";
  const go = new Go();
  let wasm;
  try {
    wasm = await new Response(new Blob(pieces.splice(0)).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch {
    return showStop("The page is damaged", "Something changed this file on its way here. Download it again, or ask for another copy.");
  }
  const [{ instance }] = await Promise.all([WebAssembly.instantiate(wasm, go.importObject), mountFiles()]);
  wasm = null;
  go.exit = (status) => showCrash(`it ended with status ${status}`);
  await go.run(instance);
}

function showCrash(cause) {
  showStop("The game has crashed", `The cause: ${String(cause).slice(0, 300)}. The browser's console may say more.\n` +
    "Try again: your progress is kept. If it keeps happening, update the browser, or use the downloaded game.");
}

function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

if (!globalThis.WebAssembly) {
  showStop("No WebAssembly", "Backpaw needs WebAssembly, which this browser lacks or has turned off, as some do in their strictest security mode. " +
    "Allow it for this page, or use a recent Chrome, Edge or Firefox.");
} else if (!globalThis.DecompressionStream) {
  showStop("This browser is too old", "It has no DecompressionStream, with which Backpaw unpacks itself. Update it, or use a recent Chrome, Edge or Firefox.");
} else if (!hasWebGL()) {
  showStop("No WebGL", "Backpaw draws with WebGL 2, which this browser lacks or has turned off. " +
    "Turn on graphics acceleration in the browser's settings and restart it, or use another browser or the downloaded game.");
} else {
  showProgress();
}

document.addEventListener("readystatechange", () => {
  if (bytesTaken < packed.bytes) {
    showStop("The page is cut short", `Only ${Math.floor(100 * bytesTaken / packed.bytes)}% of the game arrived. ` +
      "Check your connection and try again. If this is a saved file, download it again.");
  }
});

// A fault that Go can't report, such as running out of memory, would leave the last frame standing.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) showCrash(error);
});
