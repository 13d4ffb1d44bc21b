import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type * as library from "../web/glue/library/cfnplay";

export type Subject = "cfnplay" | "peer";

/** Finds all that is wrong with a template. */
export type Check = (template: string) => unknown;

export const peerFolder = resolve("bench/node_modules/@aws/cloudformation-validate");

/** Loads a validator and starts its engine. */
export async function start(subject: Subject, dist: string): Promise<Check> {
  if (subject === "cfnplay") {
    const { createEngine }: typeof library = await import(pathToFileURL(join(dist, "cfnplay.js")).href);
    const engine = await createEngine();
    return (template) => engine.check({ template });
  }
  const { CompositeEngine, TemplateContent } = createRequire(import.meta.url)(peerFolder);
  const engine = new CompositeEngine();
  return (template) =>
    engine.validateTemplate(new TemplateContent(template), { detailLevel: "STANDARD", severityLevel: "WARN" });
}
