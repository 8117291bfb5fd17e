export async function compile(deflatedBase64: string): Promise<WebAssembly.Module> {
  const characters = atob(deflatedBase64);
  const deflated = new Uint8Array(characters.length);
  for (let index = 0; index < deflated.length; index++) deflated[index] = characters.charCodeAt(index);
  const inflated = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  return WebAssembly.compile(await new Response(inflated).arrayBuffer());
}
