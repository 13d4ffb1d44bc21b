/** How long a small file may take, in milliseconds. */
export const downloadTimeout = 15_000;

/** Fetches a file of the site, and fails unless the server has it. */
export async function download(url: URL, options?: RequestInit): Promise<Response> {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${url.pathname}.`);
  return response;
}

/** Fetches a small text file, and fails if that takes too long. */
export async function downloadText(url: URL): Promise<string> {
  const response = await download(url, { signal: AbortSignal.timeout(downloadTimeout) });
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
