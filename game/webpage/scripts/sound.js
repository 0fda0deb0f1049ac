// Oto loads its AudioWorklet from a blob: address, which Chromium refuses to a page on a disk. A data: address loads anywhere.

if (globalThis.AudioWorklet) {
  const addModule = AudioWorklet.prototype.addModule;
  AudioWorklet.prototype.addModule = async function (address) {
    const script = await (await fetch(address)).text();
    return addModule.call(this, "data:text/javascript," + encodeURIComponent(script));
  };
}
