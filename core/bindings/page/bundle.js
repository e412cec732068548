// Unpacks what the editor put into the page.

/**
 * The bytes in a script element, which are deflated and then in Base64.
 * @param {string} id
 */
export async function unpacked(id) {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; ++place) {
    bytes[place] = text.charCodeAt(place);
  }
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Each file is a line with its size and its name, and then its bytes.
 * @param {Uint8Array<ArrayBuffer>} bundle
 */
export function filesIn(bundle) {
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  const files = new Map();
  for (let start = 0; start < bundle.length;) {
    const content = bundle.indexOf("\n".charCodeAt(0), start) + 1;
    const line = new TextDecoder().decode(bundle.subarray(start, content - 1));
    start = content + parseInt(line, 10);
    files.set(line.slice(line.indexOf(" ") + 1), bundle.subarray(content, start));
  }
  return files;
}
