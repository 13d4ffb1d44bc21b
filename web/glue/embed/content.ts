// Turns what an author wrote in and on <cfn-playground> into a link's fragment.

/** Takes the indentation that all lines share, and the blank lines at both ends, off a text. */
function dedent(text: string): string {
  const lines = text
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split(/\r?\n/);
  const margin = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return lines.map((line) => `${line.slice(margin)}\n`).join("");
}

/** Reads UTF-8, or UTF-16 that starts with a byte order mark. */
function decode(bytes: Uint8Array): string {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0];
  return new TextDecoder(encoding).decode(bytes);
}

/** The template at a URL, or else in a <pre>. There may be neither. */
async function templateOf(element: Element, source: string | null, pre: string): Promise<string | undefined> {
  if (source) {
    const response = await fetch(source);
    if (!response.ok) throw new Error(`the server answered ${response.status} for ${source}`);
    return decode(new Uint8Array(await response.arrayBuffer()));
  }
  // Highlighters put line numbers in a <pre> of their own, and some end lines with <br>.
  const block = (element.querySelector(`${pre} code`) ?? element.querySelector(pre))?.cloneNode(true) as
    | Element
    | undefined;
  if (!block) return undefined;
  for (const lineBreak of block.querySelectorAll("br")) lineBreak.replaceWith("\n");
  return dedent(block.textContent);
}

/** The <pre> of the deployed version, which is marked itself or lies within something that is. */
const deployedPre = "pre:is([data-before], [data-before] *)";

function objectIn(element: Element, attribute: string): Record<string, object> {
  try {
    const value = JSON.parse(element.getAttribute(attribute) || "{}");
    if (value.constructor === Object) return value;
  } catch {}
  throw new Error(`its ${attribute} attribute is not a JSON object`);
}

/** The files of a project, besides its root template. */
function projectOf(element: Element) {
  const blocks = [...element.querySelectorAll<HTMLElement>("pre[data-file]")];
  return {
    path: element.getAttribute("path"),
    files: Object.fromEntries(blocks.map((block) => [block.dataset.file, dedent(block.textContent)])),
    included: blocks.filter((block) => block.hasAttribute("data-included")).map((block) => block.dataset.file),
  };
}

export async function fragmentOf(element: Element): Promise<string> {
  const stack = objectIn(element, "stack");
  const template = await templateOf(element, element.getAttribute("src"), `pre:not(${deployedPre}, [data-file])`);
  if (template === undefined) throw new Error("it needs a <pre> or a src");
  const deployedStack = element.hasAttribute("before-stack") ? objectIn(element, "before-stack") : undefined;
  const deployed = await templateOf(element, element.getAttribute("before-src"), deployedPre);
  const deployedFiles = element.hasAttribute("before-files") ? objectIn(element, "before-files") : undefined;
  const isUpdate = (deployed ?? deployedStack ?? deployedFiles) !== undefined;
  const json = JSON.stringify({
    template,
    ...projectOf(element),
    before: isUpdate ? { template: deployed ?? template, stack: deployedStack, files: deployedFiles } : undefined,
    stack: { ...stack, parameters: { ...stack.parameters, ...objectIn(element, "parameters") } },
    regions: element.getAttribute("regions")?.match(/[^\s,]+/g),
    plan: element.hasAttribute("plan"),
    pane: element.getAttribute("pane"),
  });
  const packed = new Response(new Blob([json]).stream().pipeThrough(new CompressionStream("deflate-raw")));
  const bytes = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return `v1=${btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}
