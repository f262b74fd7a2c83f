/** Unpacks what generators/exporters/web/page.py has packed, and runs the host that is in it. */

async function unpackPage() {
  const payload = document.getElementById("payload");
  const signs = atob(payload?.textContent ?? "");
  const packed = new Uint8Array(signs.length);
  for (let at = 0; at < signs.length; at++) packed[at] = signs.charCodeAt(at);
  const inflated = () => new Response(new Response(packed).body?.pipeThrough(new DecompressionStream("deflate")));
  const lzmaSize = Number(payload?.dataset.lzma);
  const bytes = lzmaSize ? unpackLzma(packed, lzmaSize) : await inflated().arrayBuffer();
  const parts = [];
  for (let at = 0; at < bytes.byteLength;) {
    const size = new DataView(bytes).getUint32(at, true);
    parts.push(bytes.slice(at + 4, (at += 4 + size)));
  }
  const [style, script, data] = parts.splice(0, 3).map((part) => new TextDecoder().decode(part));
  Object.assign(window, { cartridge: { ...JSON.parse(data), files: parts } });
  for (const [tag, textContent] of [
    ["style", style],
    ["script", script],
  ]) {
    document.head.append(Object.assign(document.createElement(tag), { textContent }));
  }
  await openPage();
}

unpackPage().catch((error) => {
  document.body.textContent = `This game cannot start. Its file is damaged, or it needs a newer browser. (${error})`;
});
