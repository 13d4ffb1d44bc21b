import { execFileSync } from "node:child_process";
import type { LaunchOptions } from "@playwright/test";

/** How to start the system's Chromium or Chrome. */
export function launchOptions(): LaunchOptions {
  const found = execFileSync("tools/find-browser", { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  // Chromium refuses to start as root with its sandbox on.
  return { executablePath: found.trim(), chromiumSandbox: process.getuid?.() !== 0 };
}
