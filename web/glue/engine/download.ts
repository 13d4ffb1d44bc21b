/** How long a small file may take, in milliseconds. */
export const patience = 15_000;

/** Fetches a file of the site, and fails unless the server has it. */
export async function download(url: URL, options?: RequestInit): Promise<Response> {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${url.pathname}.`);
  return response;
}

/** Fetches one of the schema files in a folder. */
export async function downloadSchema(folder: URL, name: string): Promise<string> {
  const response = await download(new URL(name, folder), { signal: AbortSignal.timeout(patience) });
  return response.text();
}

export async function downloadModule(url: URL): Promise<WebAssembly.Module> {
  return compileModule(await download(url));
}

/** Compiles the module as it arrives, whatever type the server gives it. */
export function compileModule(response: Response, onProgress?: (bytes: number) => void): Promise<WebAssembly.Module> {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      onProgress?.(bytes);
      stream.enqueue(chunk);
    },
  });
  const body = response.body?.pipeThrough(counter);
  return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}
